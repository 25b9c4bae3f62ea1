// Where the loop does not run, x has no value to test.
// cutidy: -O1
// launch: grid=1 block=1
__global__ void k(const float *p, float *o, int n) {
  float x;
  if (n > 0) x = p[0];
  if (n > 0 && x > 0) {
    for (int k = 0; k < n; ++k) {
      o[k] = 1;
    }
  }
  o[n > 0 ? n : 0] = 2;
}
