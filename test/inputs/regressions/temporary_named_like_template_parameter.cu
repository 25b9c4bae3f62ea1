// No local may have the name of a template parameter, even an unused one.
// cutidy: -O1
// launch: kernel=k<1>
template <int div_w> __global__ void k(int *out, int w) {
  int t = threadIdx.x;
  out[t] = t / w + 1;
  out[t + 1024] = t / w + 2;
}
