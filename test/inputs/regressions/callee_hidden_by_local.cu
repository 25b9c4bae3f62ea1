// A call cannot move past a local that has the function's name.
// cutidy: -O2
__global__ void k(const float *in, float *o, int n, int w, int h) {
  int i = blockIdx.x * 256 + threadIdx.x;
  int lo = max(i / w - 1, 0);
  float max = -1e30f;
  for (int k = 0; k < n; ++k) max = fmaxf(max, in[(lo + k) / h + k % w]);
  o[i] = max;
}
__global__ void lanes(const float *in, float *o, int n) {
  int t = threadIdx.x;
  int2 a = make_int2(min(t, n), t);
  int min = 3;
  o[t] = in[a.x] + in[a.y] + min;
}
