// cutidy: -O2 --checks=-*,cutidy-fast-path,cutidy-wide-index
// finding: none
__global__ void nothing_to_gain(float *out, const float *in, int n) {
  const int i = blockIdx.x * 256 + threadIdx.x;
  if (i < n) out[i] = in[i];
}

__device__ long long device_function(long long x, long long w) {
  return x / w + x % w;
}

__global__ void has_a_conditional_region(long long *out, long long w) {
  out[threadIdx.x] = threadIdx.x / w;
#ifdef TRACE
  out[1024] = 1;
#endif
}
