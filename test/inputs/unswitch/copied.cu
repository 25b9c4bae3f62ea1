// launch: grid=1 block=64 rounds=3
// launch: grid=1 block=64 rounds=0
__global__ void uniform_with_barrier(float *out, const float *in, int rounds, int bias) {
  __shared__ float tile[64];
  float sum = 0.0f;
  for (int i = 0; i < rounds; ++i) {
    tile[threadIdx.x] = in[i * 64 + threadIdx.x];
    __syncthreads();
    if (bias > 0) sum += tile[0];
    sum += tile[63 - threadIdx.x];
    __syncthreads();
  }
  out[threadIdx.x] = sum;
}

__global__ void bound_with_else(int *out, int rounds, int n) {
  const int t = threadIdx.x;
  for (int i = 0; i < rounds; ++i) {
    if (t < n) out[i * 64 + t] = i;
    else out[i * 64 + t] = -1;
  }
}
