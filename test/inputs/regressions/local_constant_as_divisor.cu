// A local constant needs no reciprocal.
// cutidy: -O2 --checks=-*,cutidy-fast-path,cutidy-invariant-division
#define LANES 32
__global__ void k(float *out, int n, int w) {
  const int K = 4;
  static const int L = 3;
  const bool on = true;
  __shared__ float s[K];
  for (int i = 0; i < n; ++i) { __syncthreads(); if (on) out[i * K + L] = i / w + s[i % K]; }
}
