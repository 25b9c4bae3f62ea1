// Shared memory stays below the constant that its size or alignment names.
// cutidy: -O2 --checks=-*,cutidy-fast-path,cutidy-invariant-division
#define SZ (K * 2)
__global__ void k(int *out, int n, int w) {
  int t = threadIdx.x;
  const int K = 32;
  __shared__ int s[SZ];
  __shared__ __align__(K) int s2[64];
  s[t] = t; s2[t] = t; __syncthreads();
  for (int i = t; i < n; i += 64) out[i] = i / w + i % w + s[63 - t] + s2[63 - t];
}
