// A restricted pointer is no base for accesses that did not go through it.
// launch: grid=1 block=1
__global__ void rs(float *a, float *b, float *out, int j) {
  float *__restrict__ p = a + j;
  p[0] = 1;
  float x = a[100 + j];
  float y = a[200 + j];
  float z = a[150 + j + 150];
  b[0] = 5;
  out[0] = x + y + z + a[50 + j + 50];
}
