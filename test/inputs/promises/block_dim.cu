// cutidy: --block-dim=32,2,1 --checks=-*,cutidy-redundant-guard
// launch: grid=2 block=32,2
__global__ void fill(int *out) {
  if (threadIdx.x < 32 && threadIdx.y < 2 && threadIdx.z == 0)
    out[threadIdx.y * blockDim.x + threadIdx.x] = 1;
  if (threadIdx.x < 31) out[64 + threadIdx.x] = 2;
}
