// no-harness: the harness has no volatile half
#include <cuda_fp16.h>

__global__ void halves(half *h, float *f, volatile half *v) {
  const int t = threadIdx.x;
  f[t] = (float)h[t] * 0.5f;
  if (h[t] > (half)0)
    h[t] = __hmax(h[t], h[t + 32]);
  f[t + 32] = t < 8 ? (float)h[t] : 1.0f;
  v[t] = half(v[t]) * half(v[t + 32]);
  v[t] = half(v[t]) + (h[t] - h[0]);
  f[t + 64] = (float)half(v[t]);
  f[t + 96] = half(v[t]);
  h[t] = __hadd(-half(v[t]), v[0]);
}
