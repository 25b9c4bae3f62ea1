// Eight bytes are enough for two floats, but not for four or for two doubles.
// cutidy: -O2 --checks=-*,cutidy-vector-access --assume-aligned=8
// launch: grid=1 block=32 in=+2
__global__ void floats(float *out, const float *in) {
  const int t = threadIdx.x;
  out[t] = in[4 * t] + in[4 * t + 1] + in[4 * t + 2] + in[4 * t + 3];
}

__global__ void doubles(double *out, const double *in) {
  const int t = threadIdx.x;
  out[t] = in[2 * t] + in[2 * t + 1];
}
