// Literal indices need no shared pointer.
// cutidy: -O2 --checks=-*,cutidy-shared-base
__global__ void k(float *out, const float *in, int n) {
  out[threadIdx.x] = in[n] + in[1] + in[2] + in[3] + in[4];
}
