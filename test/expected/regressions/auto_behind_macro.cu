// The cast gives x its type.
// cutidy: -O1
#define LET auto
__global__ void k(long long *out) {
  LET x = (long long)threadIdx.x;
  x <<= 40;
  out[threadIdx.x] = x;
}
