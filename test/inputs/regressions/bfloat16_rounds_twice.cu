// Going through float rounds twice, so the cast stays.
// cutidy: -O1
// no-harness: the harness has no bfloat16
#include <cuda_bf16.h>
__global__ void k(__nv_bfloat16 *o, int i) {
  if (i >= 0) o[0] = (float)max(i, 0);
}
