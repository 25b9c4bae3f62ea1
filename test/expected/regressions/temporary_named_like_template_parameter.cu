// No local may have the name of a template parameter, even an unused one.
// cutidy: -O1
// launch: kernel=k<1>
template <int div_w> __global__ void k(int *out, int w) {
  int t = threadIdx.x;
  const int div_w_2 = t / w;
  out[t] = div_w_2 + 1;
  out[t + 1024] = div_w_2 + 2;
}
