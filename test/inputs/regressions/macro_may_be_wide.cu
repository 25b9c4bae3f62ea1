// With -D, N can need 64 bits or be a sum, so the counter and the parentheses stay.
// cutidy: -O1
#ifndef N
#define N 4096
#endif
__global__ void k(float *out, int x) {
  for (long long i = 0; i < N; ++i) out[i] = 0;
  out[threadIdx.x % 1024] = (N) * x;
}
