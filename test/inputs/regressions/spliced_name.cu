// The assertion names wide, across two lines.
// cutidy: -O1
__global__ void k(long long *out) {
  long long wide = threadIdx.x;
  static_assert(sizeof(wi\
de) == 8, "");
  out[wide] = wide;
}
