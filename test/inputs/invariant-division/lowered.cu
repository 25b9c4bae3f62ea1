// launch: grid=1
__global__ void by_variable(int *out, int w) {
  if (w < 1) return;
  for (int i = 0; i < 40; ++i) {
    const int at = i * 1024 + (int)threadIdx.x;
    out[at] = (at / w) ^ (at % w);
  }
}

__global__ void any_dividend(int *out, int x, int w) {
  if (x >= 0 && w > 0) out[threadIdx.x] = x % w;
}

__global__ void by_constant(int *out, int x) {
  if (x >= 0) out[threadIdx.x] = x / 7;
}

// The reciprocal is exact only below 2^31.
__global__ void too_large_for_reciprocal(unsigned *out, unsigned x, unsigned w) {
  if (w > 0) out[threadIdx.x] = x / w;
}

__global__ void wide(long long *out, long long x, long long w) {
  if (x >= 0 && w > 0) out[threadIdx.x] = x / w;
}
