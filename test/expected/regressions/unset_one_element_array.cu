// An array of one element is as unset as a variable, so its guard stays behind a
// test that the loop runs.
// cutidy: -O1
// launch: grid=1 block=1
__global__ void k(const int *p, float *o, int n) {
  int c[1];
  if (n > 0) c[0] = p[1];
  if (n > 0 && c[0] > 0) {
    for (int k = 0; k < n; ++k) {
      o[k] = 2;
    }
  }
}
