#ifndef CUTIDY_DIVISION
#define CUTIDY_DIVISION
// Exact x / d and x % d for x >= 0 and d > 0. r is cutidy_reciprocal(d).
inline __device__ unsigned cutidy_reciprocal(int d) {
  float inverse = __uint2float_ru(d);
#ifdef __CUDA_ARCH__
  asm("rcp.approx.ftz.f32 %0, %0;" : "+f"(inverse));
#else
  inverse = 1.0f / inverse;
#endif
  // Just under 2^32 / d, then one Newton step.
  unsigned r = __float2uint_rz(__uint_as_float(__float_as_uint(inverse) + 0x0ffffffeu));
  return r + __umulhi(r, (0u - d) * r);
}
inline __device__ int cutidy_div(int x, int d, unsigned r) {
  unsigned q = __umulhi(x, r);
  return x + q * (0u - d) >= (unsigned)d ? q + 1 : q;
}
inline __device__ int cutidy_mod(int x, int d, unsigned r) {
  unsigned m = x + __umulhi(x, r) * (0u - d);
  return m >= (unsigned)d ? m - d : m;
}
inline __device__ int cutidy_div(int x, int d) { return cutidy_div(x, d, cutidy_reciprocal(d)); }
inline __device__ int cutidy_mod(int x, int d) { return cutidy_mod(x, d, cutidy_reciprocal(d)); }
#endif

// cutidy: -O2
// launch: grid=2 block=64 rows=3 columns=20
// launch: grid=1 block=64
extern "C" __global__ void __launch_bounds__(64) add_row_bias(float* __restrict__ result, float* __restrict__ image, float* __restrict__ bias, int rows, int columns) {
  // Optimized by cutidy, which skips this function while this line is here.
  // Fast path: sizes are positive.
  if (columns > 0) {
    const int global_x = (int)blockIdx.x * 64 + (int)threadIdx.x;
    const int div_columns = cutidy_div(global_x, columns);
    if (div_columns < rows) {
      result[global_x] = image[global_x] + bias[div_columns];
    }
  } else {
    const int global_x = (int)blockIdx.x * 64 + (int)threadIdx.x;
    const int div_columns = global_x / columns;
    if ((0 <= columns ? div_columns : div_columns - 1) < rows) {
      if (global_x < rows * columns) {
        result[global_x] = image[div_columns * columns + global_x % columns] + bias[div_columns];
      }
    }
  }
}
