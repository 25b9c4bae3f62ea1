// These macros come with CUDA and the C library, but differ between targets.
// finding: none
// toolkit: it includes nv/target
#include <cuda_fp16.h>
#include <limits.h>
#include <nv/target>

__global__ void architecture(int *out) {
  int stages = 1;
  NV_IF_ELSE_TARGET(NV_PROVIDES_SM_90, (out[1] = 0;), (stages = 2;))
  if (stages == 1) out[0] = 1;
}

__global__ void sign_of_char(int *out, int c) {
  if (c >= -5 && c < 0)
    if (c >= CHAR_MIN) out[0] = 1;
}
