// PTX may declare a register only once, so the call cannot be copied.
// cutidy: -O2 --checks=-*,cutidy-fast-path,cutidy-invariant-division
struct Registers {
  __device__ static void declare() { asm volatile(".reg .u32 kept;"); }
};

__global__ void k(float *out, const float *in, int n, int w) {
  Registers::declare();
  for (int i = threadIdx.x; i < n; i += 256) out[i] = in[i / w * 77 + i % w];
}
