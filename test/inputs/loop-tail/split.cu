// cutidy: -O2 --checks=-*,cutidy-loop-tail,cutidy-redundant-guard
// launch: grid=1 block=16
__global__ void __launch_bounds__(16) tiles(float *out, const float *in, int n) {
  const int t = threadIdx.x;
  float sum = 0.0f;
  if (n > 0)
    for (int k = 0; k < (n + 15) >> 4; ++k)
      if (k * 16 + t < n) sum += in[k * 16 + t];
  out[t] = sum;
}

// The loop may end before the check starts to fail, or the check fail at once.
__global__ void __launch_bounds__(16) unrelated_bound(float *out, const float *in, int n, int tiles) {
  const int t = threadIdx.x;
  float sum = 0.0f;
  for (int k = 0; k < tiles; ++k)
    if (k * 16 + t < n) sum += in[k * 16 + t];
  out[t] = sum;
}

__global__ void __launch_bounds__(16) literal_bound(float *out, const float *in) {
  __shared__ float tile[16];
  const int t = threadIdx.x;
  float sum = 0.0f;
  for (int k = 0; k < 63; ++k) {
    tile[t] = k * 16 + t < 1000 ? in[k * 16 + t] : 0.0f;
    __syncthreads();
    sum += tile[15 - t];
    __syncthreads();
  }
  out[t] = sum;
}

// The check is on a quotient of the position.
__global__ void __launch_bounds__(16) fused_axes(float *out, const float *in, unsigned char h, unsigned char w) {
  const int t = threadIdx.x;
  float sum = 0.0f;
  if (w > 0)
    for (int k = 0; k < (h * w + 15) >> 4; ++k)
      if ((k * 16 + t) / w < h) sum += in[k * 16 + t];
  out[t] = sum;
}
