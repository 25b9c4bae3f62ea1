// A new guard does not hide a suppressed statement inside it.
__global__ void acc(const float *__restrict__ in, float *__restrict__ out, int n, int m) {
  int t = threadIdx.x;
  out[t] = 0;
  for (int r = 0; r < (m & 1); ++r)
    for (int k = 0; k < n; ++k)
      out[t] += in[k * 32 + t]; // NOLINT(cutidy-memory-accumulator)
}
