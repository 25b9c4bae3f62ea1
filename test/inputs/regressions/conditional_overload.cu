// With -DCOUNT the call goes to another overload, so its argument gets no cast.
// cutidy: -O1
__device__ int g(long long x) { return x > 5; }
#ifdef COUNT
__device__ int n;
__device__ int g(int x) { return atomicAdd(&n, x); }
#endif
__global__ void k(int *out, int x) {
  out[threadIdx.x % 1024] = g(x);
}
