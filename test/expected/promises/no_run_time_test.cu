// The promises stand in for all that the fast path would test.
// cutidy: -O2 '--assume=w > 0 && w < 1000' --checks=-*,cutidy-fast-path,cutidy-floor-correction,cutidy-wide-index
// launch: grid=1 block=32 w=5
// finding: floor-correction
__global__ void rows(long long *out, long long w) {
  // Optimized by cutidy, which skips this function while this line is here.
  // It is right only where these promises hold: --assume='w > 0 && w < 1000'
  const int t = (int)threadIdx.x;
  out[t] = t / (int)w;
}
