// The steady part and the tail declare the same variables, so what is known of
// the first's must end with it.
// launch: grid=1 block=32
__global__ void __launch_bounds__(32) k(float *out, const float *in) {
  // Optimized by cutidy, which skips this function while this line is here.
  int t = threadIdx.x;
  int b = blockIdx.y;
  {
    int i = (b - b) * 32 + t;
    int j = i * 2;
    __syncthreads();
    out[j] = in[j];
  }
  #pragma unroll 1
  for (int k = b + 1; k < b + 4; ++k) {
    int i = (k - b) * 32 + t;
    int j = i * 2;
    __syncthreads();
    if (i * 2 < 80) out[j] = in[j];
  }
}
