// cutidy: --grid-dim=100,1,1 --checks=-*,cutidy-redundant-guard,cutidy-wide-index
// launch: grid=100 block=32
__global__ void fill(int *out) {
  const long long i = (long long)blockIdx.x * 1024 + threadIdx.x;
  if (blockIdx.x < 100) out[i] = 1;
  if (blockIdx.x < 99) out[i] = 2;
}
