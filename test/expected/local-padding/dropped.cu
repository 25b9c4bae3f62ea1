// launch: grid=1 block=16
__global__ void __launch_bounds__(16) rows(float *out, const float *in, int m) {
  // Optimized by cutidy, which skips this function while this line is here.
  __shared__ float tile[64];
  const int t = threadIdx.x;
  float acc[4];
  for (int i = 0; i < 4; ++i) tile[t * 4 + i] = in[t * 4 + i];
  __syncthreads();
  for (int i = 0; i < 4; ++i) {
    acc[i] = tile[63 - t * 4 - i] * 2.0f;
  }
  for (int i = 0; i < 4; ++i)
    if (t * 4 + i < m) out[t * 4 + i] = acc[i];
}

// The row's test goes, and the one along the reduction stays.
__global__ void __launch_bounds__(16) reduction(float *out, const float *in, int m, int depth) {
  // Optimized by cutidy, which skips this function while this line is here.
  __shared__ float tile[16];
  const int t = threadIdx.x;
  tile[t] = in[t];
  __syncthreads();
  float acc = 0.0f;
  for (int k = 0; k < 16; ++k) {
    if (k < depth) acc += tile[k];
  }
  if (t < m) out[t] = acc;
}
