// Without its guard, the sum would go to an element that is stored.
// cutidy: -O2 --checks=-*,cutidy-local-padding
__global__ void k(float *out, float x) {
  int t = threadIdx.x;
  float acc[40];
  for (int j = 0; j < 40; ++j) acc[j] = 0;
  for (int j = 0; j < 4; ++j)
    if (t < 32) acc[(t + 32 * j) / 32] += x;
  out[1024 + t] = acc[4];
  for (int j = 0; j < 4; ++j)
    if (t < 32) out[t * 4 + j] = acc[j];
}
