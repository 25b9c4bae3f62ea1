// The callee is inlined, so a second call would declare its register twice.
// cutidy: -O2 --checks=-*,cutidy-fast-path,cutidy-invariant-division
__device__ __forceinline__ void setup() { asm volatile(".reg .pred ready;"); }
__global__ void k(int *out, int n, int w) {
  setup();
  for (int i = threadIdx.x; i < n; i += 64) out[i] = i / w + i % w;
}
