// cutidy: -O2 --checks=-*,cutidy-guard-unroll,cutidy-duplicate-guard
// launch: grid=1 block=32
__global__ void runs_of_six(float *out, const float *in) {
  // Optimized by cutidy, which skips this function while this line is here.
  const int t = threadIdx.x;
  float sum = 0.0f;
  if (t * 6 < 100) {
    sum += in[t * 6];
    sum += in[t * 6 + 1];
    sum += in[t * 6 + 2];
    sum += in[t * 6 + 3];
  }
  if (t * 6 + 4 < 100) {
    sum += in[t * 6 + 4];
    sum += in[t * 6 + 5];
  }
  out[t] = sum;
}

__global__ void nest(int *out) {
  // Optimized by cutidy, which skips this function while this line is here.
  const int t = threadIdx.x;
  if (t * 4 < 60) {
    out[t * 4] = 0;
    out[t * 4 + 1] = -1;
    out[t * 4 + 2] = 1;
    out[t * 4 + 2 + 1] = 0;
  }
}
