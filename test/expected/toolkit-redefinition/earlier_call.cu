// A call that comes before the helper means the toolkit's function.
// no-harness: only names change
#include <cuda_fp16.h>

__device__ half toolkits(half x) { return hsin(x); }
__device__ half own_hsin(half x) { return x; }

__global__ void earlier_call(half *h) { h[0] = own_hsin(toolkits(h[0])); }
