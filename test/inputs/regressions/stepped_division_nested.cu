// An inner loop does not start from a remainder that holds only under a guard.
// cutidy: -O2 --checks=-*,cutidy-stepped-division
__global__ void k(int *out, unsigned char a, unsigned char b, int n) {
  int sum = 0;
  for (int k = 0; k < 1000; ++k) {
    if (a < b) sum += (min(a + 0, b + 0) + k) % 5;
    for (int j = 0; j < n; ++j) sum += (min(a + 0, b + 0) + k + j) % 5;
  }
  out[threadIdx.x] = sum;
}
