// The copies are what lets these compile.
// cutidy: -O1
// no-harness: the host's half has no volatile operators
#include <cuda_fp16.h>
__global__ void k(half *out, volatile half *in) {
  int t = threadIdx.x;
  out[t % 1024] = half(in[t]) + half(in[t + 16]);
}
