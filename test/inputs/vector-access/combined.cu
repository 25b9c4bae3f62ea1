// cutidy: -O2 --checks=-*,cutidy-vector-access --assume-aligned=16
// launch: grid=1 block=32
__global__ void short_loop(float *__restrict__ out, const float *__restrict__ in) {
  const int t = threadIdx.x;
  for (int j = 0; j < 4; ++j) out[t * 4 + j] = in[t * 4 + j] * 2.0f;
}

__global__ void pair_in_any_order(double *out, const double *in) {
  const int t = threadIdx.x;
  const double im = in[2 * t + 1];
  const double re = in[2 * t];
  out[t] = re * im;
}

__global__ void gather(int4 *out, const int *in) {
  const int t = threadIdx.x;
  out[t] = make_int4(in[t * 4 % 64], in[(t * 4 + 1) % 64], in[(t * 4 + 2) % 64], in[(t * 4 + 3) % 64]);
}
