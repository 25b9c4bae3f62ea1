// The address of an element is not that of its copy in a vector.
// cutidy: -O2 --assume-aligned=16 --checks=-*,cutidy-vector-access
__global__ void k(int *out, const int *in) {
  int t = threadIdx.x;
  out[t] = in[t * 2] + in[t * 2 + 1] + __ldg(&in[t * 2] + 2);
}
