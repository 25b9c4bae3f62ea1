// nvcc must not warn of a division helper that goes unused.
// cutidy: -O2 --checks=-*,cutidy-fast-path,cutidy-invariant-division
__global__ void k(int *out, int n, int w) {
  for (int i = threadIdx.x; i < n; i += 64) out[i] = i / w + i % w;
}
