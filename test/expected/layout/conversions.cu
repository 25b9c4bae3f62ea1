// A changed statement keeps its implicit conversions implicit.
// cutidy: -O1 --checks=-*,cutidy-redundant-guard
// launch: grid=1 block=32 n=5
__global__ void mixed(float *out, const signed char *bytes, unsigned wide, long long step, int n) {
  if (n < 1) return;
  const int t = threadIdx.x;
  out[t] = bytes[t] * 0.5f + (wide >> 28);
  out[t + 32] = t - (wide & 1) < 3;
  out[t + 64] = (step & 7) * t - (t - 1) / -2;
}
