// cutidy: -O2 --checks=-*,cutidy-fast-path,cutidy-vector-access
// launch: grid=1 block=32
// finding: fast-path
__global__ void dot(float *out, const float *a, const float *b) {
  const int t = threadIdx.x;
  out[t] = a[t * 4] * b[t * 4] + a[t * 4 + 1] * b[t * 4 + 1] + a[t * 4 + 2] * b[t * 4 + 2] +
           a[t * 4 + 3] * b[t * 4 + 3];
}
