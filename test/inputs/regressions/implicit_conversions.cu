// A changed statement means the same, whatever types it mixes.
// cutidy: -O1
#include <cstdint>
__global__ void k(char *data, char want, int mask, float *o, int64_t size, int64_t stride, unsigned x) {
  if (data[blockDim.x * blockIdx.x + threadIdx.x] != want)
    data[blockDim.x * blockIdx.x + threadIdx.x] = __shfl_up_sync(mask, 1, blockDim.x * blockIdx.x + threadIdx.x);
  const int64_t c0 = 1LL + ((int64_t)blockIdx.y * (int64_t)blockDim.y + (int64_t)threadIdx.y);
  const int64_t c1 = 1LL + ((int64_t)blockIdx.x * (int64_t)blockDim.x + (int64_t)threadIdx.x);
  if (c0 < size - 1LL && c1 < size - 1LL)
    o[(c0 + 1LL) * stride + c1 * stride] = 0;
  if (x >= 0x80000000UL)
    o[0] = 1;
}
