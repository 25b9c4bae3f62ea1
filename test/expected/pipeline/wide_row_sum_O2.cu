// cutidy: -O2
// launch: grid=2 block=32 rows=50 length=70
// launch: grid=1 block=32 length=9
extern "C" __global__ void __launch_bounds__(32) row_total(float* __restrict__ total, float* __restrict__ table, long long rows, long long length) {
  // Optimized by cutidy, which skips this function while this line is here.
  const long long global_x = (long long)blockIdx.x * 32 + threadIdx.x;
  if (global_x < rows) {
    float acc = 0.000000e+00f;
    if ((length >> 2) > 0) {
      float *table_at = table +
          (long long)((unsigned long long)global_x * (unsigned long long)length);
      for (long long chunk = 0; chunk < (length >> 2); ++chunk) {
        for (int lane = 0; lane < 4; ++lane) {
          acc = acc + table_at[lane];
        }
        table_at += 4;
      }
    }
    #pragma unroll 1
    for (long long chunk = (length >> 2) > 0 ? length >> 2 : 0LL; chunk < ((length + 3) >> 2);
        ++chunk) {
      for (int lane = 0; lane < 4; ++lane) {
        if (chunk * 4 + lane < length) {
          acc = acc + table[global_x * length + chunk * 4 + lane];
        }
      }
    }
    total[global_x] = acc;
  }
}
