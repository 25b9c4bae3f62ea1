// The loop's `w` hides the extent that the stride equals.
// cutidy: -O2 --checks=-*,cutidy-fast-path,cutidy-fused-index
__global__ void k(float *out, const float *in, int w, int h, int sh, int sw, int n) {
  int i = blockIdx.x * 256 + threadIdx.x;
  if (i < n) out[i / w * sh + i % w * sw] = in[i];
  for (int w = 0; w < 2; ++w) out[(n + i) * sh + w * sw] += 1.0f;
}
