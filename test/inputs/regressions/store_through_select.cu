// The store may be to `a.x`, so the inner guard stays.
// cutidy: -O1
__global__ void k(int *out, int c) {
  int2 a = make_int2(out[0], 0);
  int2 b = make_int2(out[1], 0);
  if (a.x > 0) {
    (c ? a : b).x = -1;
    if (a.x > 0) out[2] = 1;
  }
}
