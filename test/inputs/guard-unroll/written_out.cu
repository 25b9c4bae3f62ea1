// cutidy: -O2 --checks=-*,cutidy-guard-unroll,cutidy-duplicate-guard
// launch: grid=1 block=32
__global__ void runs_of_six(float *out, const float *in) {
  const int t = threadIdx.x;
  float sum = 0.0f;
  for (int k = 0; k < 6; ++k)
    if (t * 6 + k < 100) sum += in[t * 6 + k];
  out[t] = sum;
}

__global__ void nest(int *out) {
  const int t = threadIdx.x;
  for (int i = 0; i < 2; ++i)
    for (int j = 0; j < 2; ++j)
      if (t * 4 + i * 2 + j < 60) out[t * 4 + i * 2 + j] = i - j;
}
