// A restrict pointer's promise covers its block, which must not grow.
// cutidy: -O1
__global__ void k(float *a, float *b, bool apart) {
  if (apart) { float *__restrict__ p = a; float *__restrict__ q = b; p[0] = 1; q[0] = 2; p[1] = p[0]; }
  else { float *p = a; float *q = b; p[0] = 1; q[0] = 2; p[1] = p[0]; }
}
__global__ void merged(float *a, int c) {
  if (c) {
    {
      float *__restrict__ p = a;
      p[0] = 1;
    }
    a[1] = a[0];
  }
}
