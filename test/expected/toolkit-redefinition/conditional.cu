// With -DUSE_TOOLKIT both calls must reach the toolkit's functions.
// no-harness: only names change
#include <cuda_bf16.h>

#define own_hrcp hrcp // unless it is defined below
#ifndef USE_TOOLKIT
#undef own_hrcp
static __device__ half own_hrcp(half x) { return 1.0f / __half2float(x); }
#endif

__global__ void conditional(half *h, nv_bfloat16 *b) {
  h[threadIdx.x] = own_hrcp(h[threadIdx.x]);
  b[threadIdx.x] = hrcp(b[threadIdx.x]);
}
