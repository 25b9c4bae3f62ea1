// no-harness: only names change
#include <cuda_fp16.h>

#define DEFINE_UNARY(name, via) \
  static inline __device__ half name(half x) { return __float2half(via(__half2float(x))); }
DEFINE_UNARY(own_hsqrt, sqrtf)
DEFINE_UNARY(herf, erff)
#define ROOT_OF_ERF(x) own_hsqrt(herf(x))

__global__ void helper(half *h) {
  h[threadIdx.x] = own_hsqrt(ROOT_OF_ERF(h[threadIdx.x]));
}
