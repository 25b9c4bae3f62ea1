// A product that the prover cannot hold may still overflow, so the loop must run for it to be
// computed.
// cutidy: -O1 --checks=-*,cutidy-invariant-guard
__global__ void k(int *out, int x, int n, int m) {
  const int d = x & 3;
  if (m > 0 && d * d * d * d * d * d * d * n > 9) {
    for (int i = 0; i < m; ++i) {
      out[i] = 1;
    }
  }
}
