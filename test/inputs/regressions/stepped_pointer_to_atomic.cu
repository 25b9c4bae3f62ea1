// A pointer whose element's address is taken must not become const.
// cutidy: -O2 --checks=-*,cutidy-stepped-pointer
__global__ void k(int *out, int n) {
  for (int k = 0; k < n; ++k)
    atomicAdd(&out[k * 32LL + threadIdx.x], 1);
}
