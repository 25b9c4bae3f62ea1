// With -DUSE_TOOLKIT both calls must reach the toolkit's functions.
// no-harness: only names change
#include <cuda_bf16.h>

#ifndef USE_TOOLKIT
static __device__ half hrcp(half x) { return 1.0f / __half2float(x); }
#endif

__global__ void conditional(half *h, nv_bfloat16 *b) {
  h[threadIdx.x] = hrcp(h[threadIdx.x]);
  b[threadIdx.x] = hrcp(b[threadIdx.x]);
}
