// The guard may be all that keeps the reference's read in bounds.
// cutidy: -O2
// no-harness: there is no kernel
__device__ void f(const float &v, int i, int n, float *o) {
  float acc = 0;
  if (i < n) acc += v;
  o[0] = 1;
  if (i < n) o[i + 1] = acc;
}
