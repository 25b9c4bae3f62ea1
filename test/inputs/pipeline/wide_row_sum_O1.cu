// cutidy: -O1
// launch: grid=2 block=32 rows=50 length=70
// launch: grid=2 block=32 rows=50 length=36
// launch: grid=1 block=32 length=9
extern "C" __global__ void __launch_bounds__(32) row_total(float* __restrict__ total, float* __restrict__ table, long long rows, long long length) {
  if (((((long long)blockIdx.x) * (long long)32) + ((long long)threadIdx.x)) < rows) {
    total[((((long long)blockIdx.x) * (long long)32) + ((long long)threadIdx.x))] = 0.000000e+00f;
  }
  for (long long chunk = 0; chunk < ((length + (long long)3) >> (long long)2); ++chunk) {
    for (long long lane = 0; lane < (long long)4; ++lane) {
      if (((((long long)blockIdx.x) * (long long)32) + ((long long)threadIdx.x)) < rows) {
        if (((chunk * (long long)4) + lane) < length) {
          total[((((long long)blockIdx.x) * (long long)32) + ((long long)threadIdx.x))] = (total[((((long long)blockIdx.x) * (long long)32) + ((long long)threadIdx.x))] + table[(((((((long long)blockIdx.x) * (long long)32) + ((long long)threadIdx.x)) * length) + (chunk * (long long)4)) + lane)]);
        }
      }
    }
  }
}
