// The volatile index is read once.
// cutidy: -O1
__global__ void k(int *out, volatile int *v) {
  out[*v] += threadIdx.x / 1024;
}
