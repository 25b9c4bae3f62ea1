// WIDTH means something else in each scope.
// cutidy: -O1
#define WIDTH sizeof(T)
__global__ void k(int *out) {
  typedef char T;
  if (WIDTH == 1) { typedef int T; if (WIDTH == 1) out[0] = 1; }
}
