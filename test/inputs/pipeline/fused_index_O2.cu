// cutidy: -O2
// launch: grid=2 block=64 rows=3 columns=20
// launch: grid=1 block=64
extern "C" __global__ void __launch_bounds__(64) add_row_bias(float* __restrict__ result, float* __restrict__ image, float* __restrict__ bias, int rows, int columns) {
  if ((((0 <= columns) && (0 <= (((((int)blockIdx.x) * 64) + ((int)threadIdx.x)) % columns))) ? (((((int)blockIdx.x) * 64) + ((int)threadIdx.x)) / columns) : ((((((int)blockIdx.x) * 64) + ((int)threadIdx.x)) / columns) - 1)) < rows) {
    if (((((int)blockIdx.x) * 64) + ((int)threadIdx.x)) < (rows * columns)) {
      if (((((int)blockIdx.x) * 64) + ((int)threadIdx.x)) < (columns * rows)) {
        result[((((int)blockIdx.x) * 64) + ((int)threadIdx.x))] = (image[(((((((int)blockIdx.x) * 64) + ((int)threadIdx.x)) / columns) * columns) + (((((int)blockIdx.x) * 64) + ((int)threadIdx.x)) % columns))] + bias[(((((int)blockIdx.x) * 64) + ((int)threadIdx.x)) / columns)]);
      }
    }
  }
}
