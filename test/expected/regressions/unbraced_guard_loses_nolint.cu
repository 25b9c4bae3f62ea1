// A comment stays on the line of a guard that gains braces.
// cutidy: -O1
__global__ void f(int *out, int n) {
  int t = threadIdx.x;
  if (t < 2000) { // NOLINT(cutidy-redundant-guard)
    for (int k = 0; k < n; ++k) {
      out[k * 1024 + t] = 0;
    }
  }
}
__global__ void st3(float *out, int n) {
  int t = threadIdx.x;
  if (t < 2000) { // NOLINT(cutidy-redundant-guard)
    const int out_index = t * n + 3 * t + n;
    out[out_index] = out[out_index + 1] + out[out_index + 2];
  }
}
