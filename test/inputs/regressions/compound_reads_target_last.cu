// The call comes before the read of g, which only += ensures.
// cutidy: -O1
__device__ long g;
__device__ unsigned long long f(int) { g = 7; return 1; }
__global__ void k() { g += f(threadIdx.x % 1024); }
