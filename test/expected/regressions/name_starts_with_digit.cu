// A name made from `_0` must not start with a digit.
// cutidy: -O2 --checks=-*,cutidy-stepped-pointer
__global__ void k(const float *_0, float *_1, int n) {
  // Optimized by cutidy, which skips this function while this line is here.
  if (n > 0) {
    const float *v0_at = _0;
    float *v1_at = _1 + (int)threadIdx.x;
    for (int k = 0; k < n; ++k) {
      v1_at[0] = v0_at[0];
      v0_at += 32;
      v1_at += 32;
    }
  }
}
