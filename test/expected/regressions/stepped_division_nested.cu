// An inner loop does not start from a remainder that holds only under a guard.
// cutidy: -O2 --checks=-*,cutidy-stepped-division
__global__ void k(int *out, unsigned char a, unsigned char b, int n) {
  // Optimized by cutidy, which skips this function while this line is here.
  int sum = 0;
  unsigned mod_5 = (unsigned)(a % 5);
  for (int k = 0; k < 1000; ++k) {
    if (a < b) sum += (int)mod_5;
    unsigned mod_5_2 = (unsigned)((min(a + 0, b + 0) + k) % 5);
    for (int j = 0; j < n; ++j) {
      sum += (int)mod_5_2;
      ++mod_5_2;
      mod_5_2 = mod_5_2 - 5 < mod_5_2 ? mod_5_2 - 5 : mod_5_2;
    }
    ++mod_5;
    mod_5 = mod_5 - 5 < mod_5 ? mod_5 - 5 : mod_5;
  }
  out[threadIdx.x] = sum;
}
