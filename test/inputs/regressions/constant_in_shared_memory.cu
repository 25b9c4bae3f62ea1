// Both names stand for the start of dynamic shared memory.
// cutidy: -O2
extern __shared__ const int first;
__global__ void k(int *out) {
  extern __shared__ int all[];
  if (first > 0) { all[0] = 0; __syncthreads(); if (first > 0) out[0] = 1; }
}
