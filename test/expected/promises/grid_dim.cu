// cutidy: --grid-dim=100,1,1 --checks=-*,cutidy-redundant-guard,cutidy-wide-index
// launch: grid=100 block=32
__global__ void fill(int *out) {
  // Optimized by cutidy, which skips this function while this line is here.
  // It is right only where these promises hold: --grid-dim=100,1,1
  const int i = (int)blockIdx.x * 1024 + (int)threadIdx.x;
  out[i] = 1;
  if (blockIdx.x < 99) out[i] = 2;
}
