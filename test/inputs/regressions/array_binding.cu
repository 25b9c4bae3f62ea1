// The initializer of a binding to an array runs like any other.
// finding: none
__global__ void k(int *out) {
  int pairs[2][2] = {{1, 2}, {3, 4}};
  int next = 0;
  auto [x, y] = pairs[next++];
  if (next == 0) return;
  out[threadIdx.x] = x + y;
}
