// Each round frees one more variable of its address, and all are made.
// cutidy: -O1
__device__ void set(int *p) { *p = 1; }
__global__ void f(int *out) {
  int v0 = 0;
  int v1 = 0;
  int v2 = 0;
  int v3 = 0;
  int v4 = 0;
  int v5 = 0;
  int v6 = 0;
  int v7 = 0;
  if (v0 > 0) set(&v1);
  if (v1 > 0) set(&v2);
  if (v2 > 0) set(&v3);
  if (v3 > 0) set(&v4);
  if (v4 > 0) set(&v5);
  if (v5 > 0) set(&v6);
  if (v6 > 0) set(&v7);
  out[threadIdx.x] = v7;
}
