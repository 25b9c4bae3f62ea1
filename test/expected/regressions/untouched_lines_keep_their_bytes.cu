// Directives, blank lines and two statements on a line stay as they are beside a change.
// cutidy: -O1
__global__ void k(int *out, int n) {
#ifdef A
  out[1] = 1;
#endif
  out[0] = 1;
}
__global__ void k2(int *out, int n) {
  out[1] = 1; out[2] = 2;
  out[0] = 1;
  out[3] = 1;
}
