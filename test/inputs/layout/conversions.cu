// A changed statement keeps its implicit conversions implicit.
// cutidy: -O1 --checks=-*,cutidy-redundant-guard
// launch: grid=1 block=32 n=5
__global__ void mixed(float *out, const signed char *bytes, unsigned wide, long long step, int n) {
  if (n < 1) return;
  const int t = threadIdx.x;
  out[t] = n > 0 ? bytes[t] * 0.5f + (wide >> 28) : 0.0f;
  out[t + 32] = n > 0 ? t - (wide & 1) < 3 : 0;
  out[t + 64] = n > 0 ? (step & 7) * t - (t - 1) / -2 : 0;
}
