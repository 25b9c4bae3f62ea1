// nvcc's host pass has no `__half` here.
// cutidy: -O1
// no-harness: the host takes the other branch
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 530
#include <cuda_fp16.h>
#else
struct half {
  __device__ half(float);
};
#endif

__global__ void k(half *out, const float *in) { out[threadIdx.x % 1024] = (half)in[0]; }
