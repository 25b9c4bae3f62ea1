// cutidy: -O1
// launch: grid=2 block=32 rows=50 length=70
// launch: grid=2 block=32 rows=50 length=36
// launch: grid=1 block=32 length=9
extern "C" __global__ void __launch_bounds__(32) row_total(float* __restrict__ total, float* __restrict__ table, long long rows, long long length) {
  const long long global_x = (long long)blockIdx.x * 32 + threadIdx.x;
  if (global_x < rows) {
    total[global_x] = 0.000000e+00f;
    for (long long chunk = 0; chunk < ((length + (long long)3) >> (long long)2); ++chunk) {
      for (int lane = 0; lane < 4; ++lane) {
        if (chunk * 4 + lane < length) {
          total[global_x] = total[global_x] + table[global_x * length + chunk * 4 + lane];
        }
      }
    }
  }
}
