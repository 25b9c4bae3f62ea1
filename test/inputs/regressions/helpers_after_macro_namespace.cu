// The division helpers go after a namespace that a macro closes.
// cutidy: -O2 --checks=-*,cutidy-fast-path,cutidy-invariant-division
#define BEGIN_NS namespace a {
#define END_NS }
BEGIN_NS
__device__ int one() { return 1; }
END_NS
__global__ void k(int *out, int n, int w) {
  for (int i = threadIdx.x; i < n; i += 64) out[i] = i / w + i % w;
}
