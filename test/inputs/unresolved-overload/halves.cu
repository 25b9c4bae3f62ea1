// no-harness: the harness has no volatile half
#include <cuda_fp16.h>

__global__ void halves(half *h, float *f, volatile half *v) {
  const int t = threadIdx.x;
  f[t] = h[t] * 0.5f;
  if (h[t] > 0)
    h[t] = max(h[t], h[t + 32]);
  f[t + 32] = t < 8 ? h[t] : 1.0f;
  v[t] = v[t] * v[t + 32];
  v[t] += h[t] - h[0];
  f[t + 64] = (float)v[t];
  f[t + 96] = v[t];
  h[t] = __hadd(-v[t], v[0]);
}
