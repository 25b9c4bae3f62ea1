// Scalar stores stay coalesced only if neighbours keep neighbouring elements.
// cutidy: -O2 --checks=-*,cutidy-thread-coarsening --block-dim=256 --assume-aligned=16
// launch: grid=2 block=256 out=+0 in=+0
__global__ void scale(float *__restrict__ out, const float *__restrict__ in) {
  // Optimized by cutidy, which skips this function while this line is here.
  // It is right only where these promises hold: --block-dim=256,1,1 --assume-aligned=16
  // Each of these threads does the work of four.
  if (threadIdx.x < 64) {
    const float in_value = in[(int)blockIdx.x * 256 + (int)threadIdx.x];
    const float in_value_2 = in[(int)blockIdx.x * 256 + (int)threadIdx.x + 64];
    const float in_value_3 = in[(int)blockIdx.x * 256 + (int)threadIdx.x + 128];
    const float in_value_4 = in[(int)blockIdx.x * 256 + (int)threadIdx.x + 192];
    out[(int)blockIdx.x * 256 + (int)threadIdx.x] = in_value * 2.0f;
    out[(int)blockIdx.x * 256 + (int)threadIdx.x + 64] = in_value_2 * 2.0f;
    out[(int)blockIdx.x * 256 + (int)threadIdx.x + 128] = in_value_3 * 2.0f;
    out[(int)blockIdx.x * 256 + (int)threadIdx.x + 192] = in_value_4 * 2.0f;
  }
}
