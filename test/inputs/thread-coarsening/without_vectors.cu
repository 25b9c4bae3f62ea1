// Scalar stores stay coalesced only if neighbours keep neighbouring elements.
// cutidy: -O2 --checks=-*,cutidy-thread-coarsening --block-dim=256 --assume-aligned=16
// launch: grid=2 block=256 out=+0 in=+0
__global__ void scale(float *__restrict__ out, const float *__restrict__ in) {
  out[(int)blockIdx.x * 256 + (int)threadIdx.x] = in[(int)blockIdx.x * 256 + (int)threadIdx.x] * 2.0f;
}
