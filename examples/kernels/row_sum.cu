// Sums each row of a matrix. One bound is tested three times, in two spellings,
// and the sum is kept in global memory. Launch: ceil(rows / 128) blocks of 128.
extern "C" __global__ void __launch_bounds__(128) row_sum(float* __restrict__ sum, const float* __restrict__ x, int rows, int cols) {
  if (((((int)blockIdx.x) * 128) + ((int)threadIdx.x)) < rows) {
    sum[((((int)blockIdx.x) * 128) + ((int)threadIdx.x))] = 0.000000e+00f;
  }
  for (int k = 0; k < cols; ++k) {
    if (((((int)blockIdx.x) * 128) + ((int)threadIdx.x)) < rows) {
      if ((((int)threadIdx.x) + (((int)blockIdx.x) * 128)) <= (rows - 1)) {
        sum[((((int)blockIdx.x) * 128) + ((int)threadIdx.x))] = (sum[((((int)blockIdx.x) * 128) + ((int)threadIdx.x))] + x[((((((int)blockIdx.x) * 128) + ((int)threadIdx.x)) * cols) + k)]);
      }
    }
  }
}
