// An empty loop is never written out, however often it runs.
// cutidy: -O2
__global__ void k(int *out) {
  for (long long i = 0; i < 100000000000LL; ++i) {}
  out[threadIdx.x] = 0;
}
