// A new local must not hide what a header's macro names.
// cutidy: -O2 --checks=-*,cutidy-repeated-index
#include "name_in_header_macro.h"

__global__ void k(int *out, int a, int b) {
  out[threadIdx.x] = (int)threadIdx.x / a * b + a * 7;
  out[threadIdx.x + 1024] = ((int)threadIdx.x / a * b + a * 7) * 2;
  out[threadIdx.x + 2048] = ((int)threadIdx.x / a * b + a * 7) * 3;
  out[threadIdx.x + 3072] = BIAS;
}
