// A new local must not hide what a header's macro names.
// cutidy: -O2 --checks=-*,cutidy-repeated-index
#include "name_in_header_macro.h"

__global__ void k(int *out) {
  const unsigned offset_2 = threadIdx.x / blockDim.y * gridDim.x + blockDim.x * 7;
  out[threadIdx.x] = (int)offset_2;
  out[threadIdx.x + 1024] = (int)(offset_2 * 2);
  out[threadIdx.x + 2048] = (int)(offset_2 * 3);
  out[threadIdx.x + 3072] = BIAS;
}
