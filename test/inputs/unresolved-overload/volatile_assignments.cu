// no-harness: the harness has no volatile half
#include <cuda_bf16.h>
#include <cuda_fp16.h>

__device__ volatile half &next(volatile half *&v) { return *v++; }

__global__ void volatile_assignments(volatile half *v, volatile nv_bfloat16 *b, half *h, float x, int i) {
  v[0] /= 2;
  v[1] -= x;
  v[2] *= v[3] + h[0];
  v[4] = 0.5f;
  v[5]++;
  h[1] = --v[6];
  b[0] /= b[1];
  // The right side goes first, and the left one is evaluated once.
  v[i] += h[i++];
  v[i++] /= x;
  next(v) *= x;
  x += v[0];
  i += h[0];
  h[2] = x + i;
}
