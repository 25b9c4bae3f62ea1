// launch: grid=1 block=64 rounds=3
// launch: grid=1 block=64 rounds=0
__global__ void uniform_with_barrier(float *out, const float *in, int rounds, int bias) {
  // Optimized by cutidy, which skips this function while this line is here.
  __shared__ float tile[64];
  float sum = 0.0f;
  if (bias > 0) {
    for (int i = 0; i < rounds; ++i) {
      tile[threadIdx.x] = in[i * 64 + threadIdx.x];
      __syncthreads();
      sum += tile[0];
      sum += tile[63 - threadIdx.x];
      __syncthreads();
    }
  } else {
    for (int i = 0; i < rounds; ++i) {
      tile[threadIdx.x] = in[i * 64 + threadIdx.x];
      __syncthreads();
      sum += tile[63 - threadIdx.x];
      __syncthreads();
    }
  }
  out[threadIdx.x] = sum;
}

__global__ void bound_with_else(int *out, int rounds, int n) {
  // Optimized by cutidy, which skips this function while this line is here.
  const int t = threadIdx.x;
  if (t < n) {
    for (int i = 0; i < rounds; ++i) {
      out[i * 64 + t] = i;
    }
  } else {
    for (int i = 0; i < rounds; ++i) {
      out[i * 64 + t] = -1;
    }
  }
}
