// finding: none
__global__ void literal_already_at_the_end(float *out, const float *in) {
  const int t = threadIdx.x;
  out[t] = in[t * 4] + in[t * 4 + 1] + in[t * 4 + 2];
}

__global__ void index_wraps(float *out, const float *in, unsigned i) {
  out[0] = in[(i + 1) * 4] + in[(i + 2) * 4] + in[(i + 3) * 4];
}

__global__ void dividend_may_be_negative(float *out, const float *in, int i) {
  out[0] = in[i / 12 + 9] + in[(i + 24) / 12 * 1] + in[(i + 48) / 12 * 1];
}

__global__ void pointer_moves(float *out, const float *in) {
  const int t = threadIdx.x;
  float sum = in[(t + 1) * 4];
  in += 7;
  sum += in[(t + 2) * 4];
  out[t] = sum + in[(t + 3) * 4];
}

__global__ void volatile_loads(float *out, const volatile float *in) {
  const int t = threadIdx.x;
  out[t] = in[(t + 1) * 4] + in[(t + 2) * 4] + in[(t + 3) * 4];
}

// The counter scales a size as well as a literal, so no two rows share a base.
__global__ void rows_of_a_narrower_buffer(float *out, long long w) {
  for (int y = 0; y < 4; ++y) out[(blockIdx.x * 4LL + y) * (w - 2) + threadIdx.x] = 1.0f;
}
