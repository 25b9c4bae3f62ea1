// finding: none
__global__ void may_alias(float *out, const float *in, int n) {
  out[threadIdx.x] = 0.0f;
  for (int k = 0; k < n; ++k) out[threadIdx.x] += in[k];
}

__global__ void reads_its_own_buffer(float *__restrict__ out, int n) {
  for (int k = 0; k < n; ++k) out[threadIdx.x] += out[k];
}

__global__ void barrier(float *__restrict__ out, int n) {
  for (int k = 0; k < n; ++k) {
    out[threadIdx.x] += 1.0f;
    __syncthreads();
  }
}

__global__ void volatile_beside_it(float *__restrict__ out, volatile int *__restrict__ progress, int n) {
  for (int k = 0; k < n; ++k) {
    out[threadIdx.x] += 1.0f;
    progress[0] = k;
  }
}

__global__ void is_volatile(volatile float *__restrict__ out, int n) {
  for (int k = 0; k < n; ++k) out[threadIdx.x] = out[threadIdx.x] + 1.0f;
}

__global__ void returns_early(float *__restrict__ out, int n, int m) {
  out[threadIdx.x] = 0.0f;
  for (int k = 0; k < n; ++k) {
    out[threadIdx.x] += 1.0f;
    if (k == m) return;
  }
}

__global__ void may_never_store(float *__restrict__ out, const int *__restrict__ mask, int n) {
  for (int k = 0; k < n; ++k)
    if (mask[k]) out[threadIdx.x] += 1.0f;
}

__global__ void address_uses_counter(float *__restrict__ out, int n) {
  for (int k = 0; k < n; ++k) out[k / 2] += 1.0f;
}

__global__ void address_is_assigned(float *__restrict__ out, int at, int n) {
  out[at] = 0.0f;
  for (int k = 0; k < n; ++k) {
    out[at] += 1.0f;
    at += k & 1;
  }
}
