// A comment after the last brace covers the statement on its line.
// cutidy: -O1
__global__ void wide(long long *out) {
  long long i = threadIdx.x;
  out[threadIdx.x] = i * 100000000; } // NOLINT
__global__ void name(int *out, int n) {
  int t = threadIdx.x;
  int i = t * n + 3 * t + n;
  int j = i;
  out[i] = j; } // NOLINT
