// A declaration that has `alignas` in its middle does not stop the rules.
// cutidy: -O1
__global__ void k(float *p, int n) {
  __shared__ alignas(64) float a[1];
  a[0] = 1;
  if ((int)threadIdx.x < n) {
    if ((int)threadIdx.x < n) p[threadIdx.x] = a[0];
  }
}
