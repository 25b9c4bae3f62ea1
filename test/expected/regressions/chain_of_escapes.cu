// Each round frees one more variable of its address, and all are made.
// cutidy: -O1
__device__ void set(int *p) { *p = 1; }
__global__ void f(int *out) {
  int v7 = 0;
  out[threadIdx.x] = v7;
}
