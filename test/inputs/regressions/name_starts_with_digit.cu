// A name made from `_0` must not start with a digit.
// cutidy: -O2 --checks=-*,cutidy-stepped-pointer
__global__ void k(const float *_0, float *_1, int n) {
  for (int k = 0; k < n; ++k) _1[k * 32LL + threadIdx.x] = _0[k * 32];
}
