// The file's macros must not break the division helpers.
// cutidy: -O2 --checks=-*,cutidy-fast-path,cutidy-invariant-division
#define m 64
__global__ void k(int *out, int n, int w) {
  for (int i = threadIdx.x; i < n; i += m) out[i] = i / w + i % w;
}
