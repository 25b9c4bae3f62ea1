// cutidy: --block-dim=32,2,1 --checks=-*,cutidy-redundant-guard
// launch: grid=2 block=32,2
__global__ void fill(int *out) {
  // Optimized by cutidy, which skips this function while this line is here.
  // It is right only where these promises hold: --block-dim=32,2,1
  out[threadIdx.y * 32 + threadIdx.x] = 1;
  if (threadIdx.x < 31) out[64 + threadIdx.x] = 2;
}
