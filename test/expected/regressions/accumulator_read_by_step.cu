// An inner loop's step reads the element, so the register starts from it.
// cutidy: -O2 --checks=-cutidy-fast-path
// no-harness: the loop's step comes from memory
__global__ void k(int *__restrict__ step, float *__restrict__ o, const float *__restrict__ in, int n, int m) {
  // Optimized by cutidy, which skips this function while this line is here.
  int i = threadIdx.x;
  float s = 0;
  if (n > 0) {
    int acc = step[i];
    for (int k = 0; k < n; ++k) {
      for (int j = 0; j < m; j += acc) {
        s += in[j];
      }
      acc = k + 1;
    }
    step[i] = acc;
  }
  o[i] = s;
}
