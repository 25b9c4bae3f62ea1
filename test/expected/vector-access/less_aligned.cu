// Eight bytes are enough for two floats, but not for four or for two doubles.
// cutidy: -O2 --checks=-*,cutidy-vector-access --assume-aligned=8
// launch: grid=1 block=32 in=+2
__global__ void floats(float *out, const float *in) {
  // Optimized by cutidy, which skips this function while this line is here.
  // It is right only where these promises hold: --assume-aligned=8
  const int t = threadIdx.x;
  const float2 in_vec = *(const float2 *)(in + 4 * t);
  const float2 in_vec_2 = *(const float2 *)(in + (4 * t + 2));
  out[t] = in_vec.x + in_vec.y + in_vec_2.x + in_vec_2.y;
}

__global__ void doubles(double *out, const double *in) {
  const int t = threadIdx.x;
  out[t] = in[2 * t] + in[2 * t + 1];
}
