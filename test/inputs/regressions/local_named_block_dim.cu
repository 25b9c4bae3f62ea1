// A fast path could not test the block's shape here.
// cutidy: -O2
__global__ void __launch_bounds__(16) k(float *out, const float *in, int blockDim) {
  __shared__ float tile[16];
  int x = threadIdx.x, y = threadIdx.y;
  tile[threadIdx.y * 4 + threadIdx.x] = in[y * blockDim + x];
  __syncthreads();
  float acc = 0;
  for (int k = 0; k < 64; ++k)
    acc += tile[(k + threadIdx.x / 4 * k + threadIdx.y / 4 * blockDim) % 16];
  out[y * blockDim + x] = acc;
}
