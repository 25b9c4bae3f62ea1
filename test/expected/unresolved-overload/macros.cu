// An argument is converted if it is used once, or only compared and chosen.
// no-harness: the harness has no volatile half
#include <cuda_fp16.h>

#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define TIMES(a, b) ((a) * (b))

__global__ void macros(float *f, half *h, volatile half *v) {
  f[0] = MAX((float)h[0], 0.5f);
  f[1] = MAX((float)h[1] * 0.5f, f[2]);
  h[2] = TIMES(half(v[0]), (half)2);
}
