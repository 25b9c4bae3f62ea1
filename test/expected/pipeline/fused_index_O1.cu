// cutidy: -O1
// launch: grid=2 block=64 rows=3 columns=20
// launch: grid=1 block=64
extern "C" __global__ void __launch_bounds__(64) add_row_bias(float* __restrict__ result, float* __restrict__ image, float* __restrict__ bias, int rows, int columns) {
  const int global_x = (int)blockIdx.x * 64 + (int)threadIdx.x;
  const int div_columns = global_x / columns;
  if ((0 <= columns ? div_columns : div_columns - 1) < rows) {
    if (global_x < rows * columns) {
      result[global_x] = image[div_columns * columns + global_x % columns] + bias[div_columns];
    }
  }
}
