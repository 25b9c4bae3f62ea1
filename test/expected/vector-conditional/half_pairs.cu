// no-harness: the input does not compile, and the lanes are only copied
#include <cuda_bf16.h>

__global__ void half_pairs(const ushort2 *masks, half2 *h, nv_bfloat162 *b) {
  const int t = threadIdx.x;
  const ushort2 m = masks[t];
  const half2 if_true = h[t];
  const __half if_false = __float2half(0.0f);
  h[t] = __halves2half2(m.x ? if_true.x : if_false, m.y ? if_true.y : if_false);
  const nv_bfloat162 if_true_2 = b[t];
  const __nv_bfloat162 if_false_2 = __hneg2(b[t]);
  b[t] = __halves2bfloat162(m.x ? if_true_2.x : if_false_2.x, m.y ? if_true_2.y : if_false_2.y);
}
