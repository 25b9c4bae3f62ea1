// With -D these variables have other types and qualifiers.
// cutidy: -O1
#ifdef RUNTIME
__device__ volatile int flag;
#else
const int flag = 1;
#endif
#ifdef WIDE
__device__ long long n;
#else
__device__ int n;
#endif
__global__ void k(int *out) {
  if (flag > 0) { __syncthreads(); if (flag > 0) out[0] = 1; }
  if (n <= 2147483647) out[1] = 1;
}
