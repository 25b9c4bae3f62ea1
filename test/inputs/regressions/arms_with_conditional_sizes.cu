// With -D the two arrays can differ in size, so the arms are not the same.
// cutidy: -O1
#ifndef N
#define N 4
#endif
#ifndef M
#define M 4
#endif
__global__ void k(int *out, int c, int i) {
  if (c) { int a[N]; a[i] = 1; out[0] = a[out[1]]; } else { int a[M]; a[i] = 1; out[0] = a[out[1]]; }
}
