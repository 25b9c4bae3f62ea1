// finding: none
__global__ void store_may_alias(float *out, const float *in, int n) {
  for (int k = 0; k < n; ++k) out[(int)threadIdx.x * n + k] = in[(int)threadIdx.x * n + k];
}

__global__ void load_is_conditional(float *out, const float *in, int n, int m) {
  float sum = 0.0f;
  for (int k = 0; k < n; ++k) sum += k < m ? in[(int)threadIdx.x * n + k] : 1.0f;
  out[threadIdx.x] = sum;
}

__global__ void skips_elements(float *out, const float *in, int n) {
  float sum = 0.0f;
  for (int k = 0; k < n; ++k) sum += in[(int)threadIdx.x * n + k * 2];
  out[threadIdx.x] = sum;
}

__global__ void adds_a_moving_part(float *out, const float *in, int n) {
  float sum = 0.0f;
  for (int k = 0; k < n; ++k) sum += in[(int)threadIdx.x * n + k + k / 3];
  out[threadIdx.x] = sum;
}

__global__ void leaves_early(float *out, const float *in, int n) {
  float sum = 0.0f;
  for (int k = 0; k < n; ++k) {
    sum += in[(int)threadIdx.x * n + k];
    if (sum > 3.0f) break;
  }
  out[threadIdx.x] = sum;
}

__global__ void starts_anywhere(float *out, const float *in, int start, int n) {
  float sum = 0.0f;
  for (int k = start; k < n; ++k) sum += in[(int)threadIdx.x * n + k];
  out[threadIdx.x] = sum;
}

__global__ void row_is_shared(float *out, const float *in, int n) {
  float sum = 0.0f;
  for (int k = 0; k < n; ++k) sum += in[k];
  out[threadIdx.x] = sum;
}

// Threads whose rows are aligned differently would shuffle in different loops.
__global__ void shuffles(float *out, const float *in, int n) {
  float sum = 0.0f;
  for (int k = 0; k < n; ++k) sum += __shfl_down_sync(0xffffffffu, in[(int)threadIdx.x * n + k], 1);
  out[threadIdx.x] = sum;
}

__global__ void index_wraps(float *out, const float *in, unsigned start, int n) {
  float sum = 0.0f;
  for (int k = 0; k < n; ++k) sum += in[start + threadIdx.x * 64 + k];
  out[threadIdx.x] = sum;
}
