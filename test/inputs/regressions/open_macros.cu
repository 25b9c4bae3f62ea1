// Under other flags, TRACE and HOOK may name any variable.
// finding: none
#include "open_macros.h"

__global__ void from_header(float *out) {
  int warp = threadIdx.x / 32;
  TRACE();
  if (warp < 32) out[threadIdx.x] = 1;
}

__global__ void from_flag(float *out) {
  int limit = 4096;
#ifdef HOOK
  HOOK;
#endif
  if (threadIdx.x < limit) out[threadIdx.x] = 1;
}
