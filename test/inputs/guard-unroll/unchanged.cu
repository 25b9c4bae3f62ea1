// finding: none
__global__ void checks_all_differ(float *out, int n) {
  const int t = threadIdx.x;
  for (int k = 0; k < 6; ++k)
    if (t * 6 + k < n) out[t * 6 + k] = 0.0f;
}

__global__ void breaks(float *out) {
  const int t = threadIdx.x;
  for (int k = 0; k < 6; ++k) {
    if (t * 6 + k < 100) out[t * 6 + k] = 0.0f;
    if (out[0] > 0.0f) break;
  }
}

__global__ void counter_is_named_in_opaque_text(float *out) {
  const int t = threadIdx.x;
  for (int k = 0; k < 6; ++k)
    if (t * 6 + k < 100) out[t * 6 + k] = ({ k + 1; });
}

__global__ void barrier(float *out) {
  const int t = threadIdx.x;
  for (int k = 0; k < 6; ++k) {
    if (t * 6 + k < 100) out[t * 6 + k] = 0.0f;
    __syncthreads();
  }
}

__global__ void author_chose_the_unrolling(float *out) {
  const int t = threadIdx.x;
#pragma unroll 1
  for (int k = 0; k < 6; ++k)
    if (t * 6 + k < 100) out[t * 6 + k] = 0.0f;
}
