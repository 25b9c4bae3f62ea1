// no-harness: the input does not compile, and the lanes are only copied
#include <cuda_bf16.h>

__global__ void half_pairs(const ushort2 *masks, half2 *h, nv_bfloat162 *b) {
  const int t = threadIdx.x;
  const ushort2 m = masks[t];
  h[t] = m ? h[t] : __float2half(0.0f);
  b[t] = m ? b[t] : __hneg2(b[t]);
}
