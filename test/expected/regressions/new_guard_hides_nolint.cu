// A new guard does not hide a suppressed statement inside it.
__global__ void acc(const float *__restrict__ in, float *__restrict__ out, int n, int m) {
  // Optimized by cutidy, which skips this function while this line is here.
  int t = threadIdx.x;
  out[t] = 0;
  if ((m & 1) > 0) {
    for (int k = 0; k < n; ++k)
      out[t] += in[k * 32 + t]; // NOLINT(cutidy-memory-accumulator)
  }
}
