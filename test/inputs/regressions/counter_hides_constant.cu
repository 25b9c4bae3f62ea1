// The loop's N hides the constant, so `a` cannot be written out inside it.
// cutidy: -O2 --checks=-*,cutidy-fast-path,cutidy-invariant-division
const int N = 7;
__global__ void k(int *out, int n, int w) {
  int a = threadIdx.x * N;
  for (int N = 0; N < n; ++N) out[N * 1024 + threadIdx.x] = a + N / w;
}
