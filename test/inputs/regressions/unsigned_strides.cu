// The test of unsigned strides must not overflow.
// cutidy: -O2 --checks=-*,cutidy-fast-path,cutidy-fused-index
__global__ void k(float *out, unsigned w, unsigned h, unsigned s0, unsigned s1, unsigned s2, unsigned n) {
  unsigned i = blockIdx.x * 256 + threadIdx.x;
  if (i < n) out[i / w / h * s0 + i / w % h * s1 + i % w * s2] = 1;
}
