#include <cstdint>

__global__ void min_max(const int64_t *in, int64_t *out, float *reals, int n) {
  const int t = threadIdx.x;
  const int64_t floored = in[t] < -5 ? -5 : in[t];
  out[2 * t] = floored < n ? floored : n;
  out[2 * t + 1] = t - 8 > in[t] ? t - 8 : in[t];
  reals[t] = fmaxf(reals[t], 0.0f);
}
