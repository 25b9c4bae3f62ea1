// `m >>= 1` would be a signed shift.
// cutidy: -O1
__global__ void k(const int *mask, int *o) {
  long long t = threadIdx.x;
  int bits = 0;
  for (int m = mask[t]; m != 0; m = (unsigned)m >> 1) bits += m & 1;
  o[t] = bits;
}
