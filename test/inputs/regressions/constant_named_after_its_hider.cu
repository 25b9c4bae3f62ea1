// The first division cannot borrow the second, since N is something else there.
// cutidy: -O2 --checks=-*,cutidy-fused-index
const int N = 8;
__global__ void k(int *out, int a, int w) {
  int x = threadIdx.x;
  if (w > 0 && w < 1000) { int N = a; out[x] = x / (w * 8) + N; }
  out[x + 1024] = x / N;
}
