// An inner loop's step reads the element, so the register starts from it.
// cutidy: -O2 --checks=-cutidy-fast-path
// no-harness: the loop's step comes from memory
__global__ void k(int *__restrict__ step, float *__restrict__ o, const float *__restrict__ in, int n, int m) {
  int i = threadIdx.x;
  float s = 0;
  for (int k = 0; k < n; ++k) {
    for (int j = 0; j < m; j += step[i]) s += in[j];
    step[i] = k + 1;
  }
  o[i] = s;
}
