// cutidy: --checks=-*,cutidy-redundant-guard
// no-harness: it has no host API
static __global__ void fill(int *out) {
  if (threadIdx.x < 128 && blockIdx.x < 4) out[blockIdx.x * blockDim.x + threadIdx.x] = 1;
}

void run(int *out) { fill<<<4, 128>>>(out); }
