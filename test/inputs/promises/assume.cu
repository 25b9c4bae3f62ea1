// Each assumption holds for the kernels that have its parameters.
// cutidy: '--assume=w > 0' '--assume=n >= 1024 && n % 4 == 0' --checks=-*,cutidy-redundant-guard,cutidy-floor-correction
// launch: kernel=rows grid=1 block=32 w=5
// launch: kernel=fill grid=1 block=32 n=1024
__global__ void rows(int *out, int w) {
  const int t = threadIdx.x;
  out[t] = t / w + (t % w >> 31);
}

__global__ void fill(int *out, int n) {
  const int t = threadIdx.x;
  if (t < n) out[t] = 1;
  if (n % 8 == 0) out[t] = 2;
}

__global__ void other_names(int *out, int m) {
  if (m > 0) out[0] = 1;
}

// A caller may pass anything.
__device__ void callee(int *out, int w) {
  if (w > 0) out[0] = 1;
}
