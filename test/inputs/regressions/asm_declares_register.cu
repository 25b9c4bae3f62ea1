// A copy of this asm would declare its register twice.
// cutidy: -O2 --checks=-*,cutidy-fast-path,cutidy-invariant-division
__global__ void k(int *out, int n, int w) {
  asm volatile(".reg .pred p;");
  for (int i = threadIdx.x; i < n; i += 64) out[i] = i / w + i % w;
}
