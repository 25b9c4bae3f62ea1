// cutidy: -O1
// launch: grid=1
__global__ void before_the_region(int *out, int n, int m) {
  if (n > 1) {
    out[0] = 1;
  }
#ifdef TRACE
  out[1] = m;
#endif
}
