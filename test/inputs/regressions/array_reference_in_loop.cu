// A reference declared in the loop is a new place in every iteration.
// cutidy: -O2 --checks=-cutidy-fast-path
__global__ void k(float *o, int n) {
  float a[32] = {}, b[32] = {};
  int t = threadIdx.x;
  for (int k = 0; k < n; ++k) {
    float (&r)[32] = (k & 1) ? a : b;
    r[t] += k;
  }
  o[t] = a[t] + b[t];
}
