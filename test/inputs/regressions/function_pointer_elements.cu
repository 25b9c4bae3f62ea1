// A pointer to function pointers is not spelled by adding a star.
// cutidy: -O2 --checks=-cutidy-fast-path
// no-harness: the arguments are function pointers
__global__ void k(void (**f)(), void (**g)(), long long n) {
  for (long long k = 0; k < n; ++k) f[k * 3 + threadIdx.x] = g[k];
}
