// Where the loop does not run, x has no value to test.
// cutidy: -O1
__global__ void k(const int *p, float *o, int n) {
  int x;
  if (n > 0) x = p[0];
  for (int k = 0; k < n; ++k)
    if (x > 0) o[k] = 1;
}
