// Without its guard, a thread would branch on a variable that it never set.
// cutidy: -O2 --checks=-*,cutidy-local-padding
__global__ void k(float *out, const float *in, const int *mask, int m) {
  int row = threadIdx.x;
  bool on;
  float acc = 0;
  if (row < m) on = mask[row] > 0;
  __syncthreads();
  if (row < m) { if (on) acc += 1.0f; }
  __syncthreads();
  if (row < m) out[row] = acc;
}
__global__ void k2(float *out, const float *in, const int *mask, int m) {
  int row = threadIdx.x * 4;
  int on[4];
  float acc[4];
  for (int i = 0; i < 4; ++i) { acc[i] = 0; if (row + i < m) on[i] = mask[row + i]; }
  for (int i = 0; i < 4; ++i) if (row + i < m) { if (on[i] > 0) acc[i] += 1.0f; }
  for (int i = 0; i < 4; ++i) if (row + i < m) out[row + i] = acc[i];
}
