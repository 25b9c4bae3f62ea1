// With -DUSE_TOOLKIT the call must still reach the toolkit's function.
// no-harness: only names change
#include <cuda_fp16.h>

#ifndef USE_TOOLKIT
#define hrcp own_hrcp
static __device__ half hrcp(half x) { return __float2half(1.0f / __half2float(x)); }
#endif

__global__ void conditional(half *h) { h[threadIdx.x] = hrcp(h[threadIdx.x]); }
