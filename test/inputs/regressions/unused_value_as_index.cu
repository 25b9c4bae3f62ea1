// A value that is never stored still matters if it picks an address.
// cutidy: -O2 --checks=-*,cutidy-local-padding,cutidy-dead-element
__global__ void k(float *out, const float *lut, const float *in, int n) {
  __shared__ float tile[1024];
  int t = threadIdx.x;
  if (t < n) tile[t] = in[t];
  __syncthreads();
  float a = 0;
  if (t < n) a = tile[t];
  float b = lut[(int)a];
  if (t < n) out[t] = b;
}
__global__ void k_dead_index(float *out, const float *lut, float x) {
  float a[16], b[16];
  for (int j = 0; j < 16; ++j) a[j] = x;
  for (int j = 0; j < 16; ++j) { b[j] = lut[(int)a[j]]; out[j + 1] = 0; }
  out[0] = b[0];
}
