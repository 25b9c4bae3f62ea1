// A changed statement means the same, whatever types it mixes.
// cutidy: -O1
#include <cstdint>
__global__ void k(char *data, char want, int mask, float *o, int64_t size, int64_t stride, unsigned x) {
  const unsigned global_x = blockDim.x * blockIdx.x + threadIdx.x;
  if (data[global_x] != want)
    data[global_x] = (char)__shfl_up_sync((unsigned)mask, 1, global_x);
  const int c0 = 1 + ((int)blockIdx.y * (int)blockDim.y + (int)threadIdx.y);
  const int64_t c1 = 1LL + ((int64_t)blockIdx.x * (int64_t)blockDim.x + (int64_t)threadIdx.x);
  if (c0 < (long long)size - 1 && c1 < (long long)size - 1)
    o[(long long)(c0 + 1) * stride + c1 * stride] = 0;
  if (x >= 2147483648u)
    o[0] = 1;
}
