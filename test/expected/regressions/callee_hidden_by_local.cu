// A call cannot move past a local that has the function's name.
// cutidy: -O2
__global__ void k(const float *in, float *o, int n, int w, int h) {
  // Optimized by cutidy, which skips this function while this line is here.
  // Fast path: sizes are positive.
  if (h > 0 && w > 0 && n > 0 && blockIdx.x < 8388608) {
    int i = blockIdx.x * 256 + threadIdx.x;
    int lo = max(i / w - 1, 0);
    float max = -1e30f;
    unsigned mod_w = 0;
    for (int k = 0; k < n; ++k) {
      max = fmaxf(max, in[(lo + k) / h + (int)mod_w]);
      ++mod_w;
      mod_w = mod_w - w < mod_w ? mod_w - w : mod_w;
    }
    o[i] = max;
  } else {
    int i = blockIdx.x * 256 + threadIdx.x;
    int lo = max(i / w - 1, 0);
    float max = -1e30f;
    for (int k = 0; k < n; ++k) max = fmaxf(max, in[(lo + k) / h + k % w]);
    o[i] = max;
  }
}
__global__ void lanes(const float *in, float *o, int n) {
  int t = threadIdx.x;
  int2 a = make_int2(min(t, n), t);
  int min = 3;
  o[t] = in[a.x] + in[t] + min;
}
