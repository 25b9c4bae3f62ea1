// A pointer whose element's address is taken must not become const.
// cutidy: -O2 --checks=-*,cutidy-stepped-pointer
__global__ void k(int *out, int n) {
  // Optimized by cutidy, which skips this function while this line is here.
  if (n > 0) {
    int *out_at = out + (int)threadIdx.x;
    for (int k = 0; k < n; ++k) {
      atomicAdd(&out_at[0], 1);
      out_at += 32;
    }
  }
}
