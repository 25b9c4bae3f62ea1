// A comment stays on the line of a guard that gains braces.
// cutidy: -O1
__global__ void f(int *out, int n) {
  int t = threadIdx.x;
  for (int k = 0; k < n; ++k)
    if (t < 2000) // NOLINT(cutidy-redundant-guard)
      out[k * 1024 + t] = 0;
}
__global__ void st3(float *out, int n) {
  int t = threadIdx.x;
  if (t < 2000) // NOLINT(cutidy-redundant-guard)
    out[t * n + 3 * t + n] = out[t * n + 3 * t + n + 1] + out[t * n + 3 * t + n + 2];
}
