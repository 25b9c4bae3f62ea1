// One index has a simpler value under the guard than outside it.
// cutidy: -O2 --checks=-*,cutidy-stepped-pointer
__global__ void k(const float *__restrict__ in, float *__restrict__ out, int n, int w) {
  float s = 0;
  for (int k = 0; k < n; ++k) {
    if (k >= 8 && k < 16) s += in[(long long)(k % 8)];
    s += in[(long long)(k % 8)];
    if (s > 100.0f) break;
  }
  out[threadIdx.x] = s;
}
