// The loop's first test cannot be made before the counter is declared.
// cutidy: -O2 --checks=-*,cutidy-memory-accumulator
// no-harness: the input is undefined
__global__ void k(float *__restrict__ out, const float *__restrict__ in, int n) {
  for (int i = i; i < n; ++i) out[0] += in[i];
}
