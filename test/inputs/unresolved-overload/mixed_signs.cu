// The toolkit has these overloads.
// finding: none
__global__ void mixed_signs(unsigned *out, double *reals, int n, short s) {
  out[threadIdx.x] = min(threadIdx.x, n) + max(s, 3);
  reals[threadIdx.x] = max(reals[threadIdx.x], 0.5f);
}
