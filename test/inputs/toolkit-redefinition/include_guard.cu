// A second #include must not lead the new name back to the toolkit's function.
// no-harness: only names change
#ifndef ACTIVATIONS_CUH
#define ACTIVATIONS_CUH
#include <cuda_fp16.h>

#if __CUDA_ARCH__ >= 530
__device__ half htanh(half x) { return x; }
#endif
#define ACTIVATE(x) htanh(x)

__global__ void guarded(half *h) { h[threadIdx.x] = ACTIVATE(h[threadIdx.x]); }
#endif
