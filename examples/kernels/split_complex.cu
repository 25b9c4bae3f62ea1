// Splits complex numbers into two planes. The stores stand under copies of one
// guard, and a nested guard follows from it. Launch: ceil(n / 64) blocks of 64.
extern "C" __global__ void __launch_bounds__(64) split_complex(float* __restrict__ re, float* __restrict__ im, const float* __restrict__ z, int n) {
  if (((((int)blockIdx.x) * 64) + ((int)threadIdx.x)) < n) {
    if ((((int)blockIdx.x) * 64) < n) {
      re[((((int)blockIdx.x) * 64) + ((int)threadIdx.x))] = z[((((int)blockIdx.x) * 128) + (((int)threadIdx.x) * 2))];
    }
  }
  if (((((int)blockIdx.x) * 64) + ((int)threadIdx.x)) < n) {
    im[((((int)blockIdx.x) * 64) + ((int)threadIdx.x))] = z[(((((int)blockIdx.x) * 128) + (((int)threadIdx.x) * 2)) + 1)];
  }
}
