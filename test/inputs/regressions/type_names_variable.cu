// A variable that a type or an assertion names keeps its type.
// cutidy: -O1
__global__ void k(long long *out) {
  long long i = threadIdx.x;
  __typeof__(i) big = 1;
  big <<= 40;
  out[i] = big;
}
__global__ void k_static_assert(long long *out) {
  long long i = threadIdx.x;
  static_assert(sizeof(i) == 8, "");
  out[i] = 1;
}
