// cutidy: -O2 --checks=-*,cutidy-divergent-barrier,cutidy-late-widening,cutidy-unswitch,cutidy-fast-path
// finding: none
__global__ void reports(long long *out, int n) {
  out[0] = n * n; // NOLINT(cutidy-late-widening)
  if (threadIdx.x < 32)
    __syncthreads(); // NOLINT(cutidy-divergent-barrier)
}

__global__ void loop_stays_whole(int *out, int rounds, int mode) {
  for (int i = 0; i < rounds; ++i) {
    if (mode > 0) out[i] = 1; // NOLINT(cutidy-unswitch)
    out[i + rounds] = 2;
  }
}
