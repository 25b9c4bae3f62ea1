// In a loop that never runs every value is proved to fit, which must not lead to a remainder by 0.
// cutidy: -O2 --checks=-*,cutidy-invariant-division,cutidy-shared-base
__global__ void k(long long *a) {
  // Optimized by cutidy, which skips this function while this line is here.
  const int id = (long long)(int)blockIdx.x + (long long)(int)threadIdx.x;
  for (long long i = 0; i < (100 & 3); ++i)
    (a + (int)i)[0] = a[(id + 1) * 2] + a[(id + 2) * 2] + a[(id + 3) * 2];
  a[0] = 1;
}
