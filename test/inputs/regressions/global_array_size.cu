// The size of a global array can change with -D, so it proves no access in bounds.
// cutidy: -O2 --checks=-*,cutidy-local-padding
#ifndef N
#define N 1024
#endif
__device__ float table[N];
__global__ void k(float *out, int n) {
  int t = threadIdx.x;
  float a = 0;
  if (t < n) a = table[t];
  out[1024 + t] = 0;
  if (t < n) out[t] = a;
}
