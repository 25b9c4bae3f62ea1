// Nothing in this header puts a type in doubt, so each guard goes.
// cutidy: -O1
#include "everyday_header.h"

template <int Lanes = WARP_SIZE> __device__ float mean(float sum) { return sum / Lanes; }

__global__ void constants(float *out, const float *in, int n) {
  if (n > 0) {
    out[threadIdx.x] = taps[1] * Stages + shifted(first(in)) + mean(in[1]);
  }
}

__global__ void macro(float *out, int n) {
  out[1024] = CEIL_DIV(7, 4);
  if (n > 0) {
    out[threadIdx.x] = 1.0f;
  }
}

__global__ void lambda(float *out, int n) {
  auto twice = [](float x) { return x + x; };
  if (n > 0) {
    out[threadIdx.x] = twice(1.0f);
  }
}
