// A restricted pointer is no base for accesses that did not go through it.
// launch: grid=1 block=1
__global__ void rs(float *a, float *b, float *out, int j) {
  // Optimized by cutidy, which skips this function while this line is here.
  float *const a_at = a + j;
  float *__restrict__ p = a_at;
  p[0] = 1;
  float x = a_at[100];
  float y = a_at[200];
  float z = a_at[300];
  b[0] = 5;
  out[0] = x + y + z + a_at[100];
}
