// The division helpers go before all of the kernel's declaration.
// cutidy: -O2 --checks=-*,cutidy-fast-path,cutidy-invariant-division
#ifdef C_LINKAGE
extern "C"
#endif
__global__ void k(int *out, int n, int w) {
  for (int i = threadIdx.x; i < n; i += 64) out[i] = i / w + i % w;
}
