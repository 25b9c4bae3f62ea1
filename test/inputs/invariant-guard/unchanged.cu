// finding: none
__global__ void uses_counter(int *out, int n, int m) {
  for (int k = 0; k < m; ++k)
    if (k < n) out[k] = k;
}

__global__ void body_assigns_bound(int *out, int n, int m) {
  for (int k = 0; k < m; ++k)
    if (n > 0) n = out[k];
}

__global__ void store_may_alias(int *out, const int *mask, int m) {
  for (int k = 0; k < m; ++k)
    if (mask[0] > 0) out[k] = 0;
}

__global__ void statement_beside_guard(int *out, int n, int m) {
  for (int k = 0; k < m; ++k) {
    out[k] = 0;
    if (n > 0) out[k + m] = 1;
  }
}

__global__ void header_counts(int *out, int *count, int n) {
  for (int k = atomicAdd(count, 1); k < 100; ++k)
    if (n > 0) out[k] = 1;
}

__global__ void shuffle_in_part_of_a_block(int *out, int n, int m) {
  int v = out[threadIdx.x];
  for (int k = 0; k < m; ++k)
    if (threadIdx.x < n) v += __shfl_xor_sync(__activemask(), v, 1);
  out[threadIdx.x] = v;
}

__global__ void varying_conjunct_protects(int *out, int n, int d, int m) {
  for (int k = 0; k < m; ++k)
    if (k < d && n / d > 1) out[k] = 1;
}

// Each caller's threads may pass different values.
__device__ void parameter_of_a_callee(int *out, int n, int m) {
  for (int k = 0; k < m; ++k)
    if (n > 0) __syncwarp(__activemask());
}

__global__ void assigned_under_thread_test(int *out, int m) {
  int n = 0;
  if (threadIdx.x < 16) n = 1;
  for (int k = 0; k < m; ++k)
    if (n > 0) out[threadIdx.x] += __activemask();
}
