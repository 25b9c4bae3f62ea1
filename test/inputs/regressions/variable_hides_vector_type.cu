// The parameter hides the type that a vector access would need.
// cutidy: -O2 --assume-aligned=16 --checks=-*,cutidy-vector-access
__global__ void k(int *__restrict__ out, const int *__restrict__ in, int int4) {
  int t = threadIdx.x;
  for (int j = 0; j < 4; ++j) out[t * 4 + j] = in[t * 4 + j] + int4;
}
