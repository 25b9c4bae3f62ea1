// A pointer to restricted pointers cannot become a pointer to plain ones.
// cutidy: -O2 --checks=-cutidy-fast-path
// no-harness: the buffers hold pointers
__global__ void k(float *__restrict__ *out, float **in, long long n, long long pitch) {
  for (long long k = 0; k < n; ++k) out[k * pitch + threadIdx.x] = in[k * pitch];
}
