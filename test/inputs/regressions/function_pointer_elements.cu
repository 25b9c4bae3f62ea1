// A pointer to function pointers is not spelled by adding a star.
// cutidy: -O2 --checks=-cutidy-fast-path
// no-harness: the arguments are function pointers
__global__ void k(void (**f)(), void (**g)(), long long n) {
  for (long long k = 0; k < n; ++k) f[k * 3 + threadIdx.x] = g[k];
}

// Nor can a pointer to pointers to arrays.
__global__ void rows(float (**__restrict__ out)[4], float (**__restrict__ in)[4], long long n, long long pitch) {
  for (long long k = 0; k < n; ++k)
    out[k * pitch + threadIdx.x] = in[k * pitch];
}
