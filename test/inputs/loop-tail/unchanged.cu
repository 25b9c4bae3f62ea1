// finding: none
__global__ void __launch_bounds__(16) breaks(float *out, int n, int tiles) {
  const int t = threadIdx.x;
  for (int k = 0; k < tiles; ++k) {
    if (k * 16 + t < n) out[k * 16 + t] = 1.0f;
    if (out[t] > 0.0f) break;
  }
}

__global__ void split_may_not_fit(float *out, long long n, int m) {
  for (int k = 0; k < m; ++k)
    if (k < n) out[k] = 1.0f;
}

// Each caller's threads may pass a different n, and would wait in different loops.
__device__ void barrier_in_callee(float *out, int n, int tiles) {
  for (int k = 0; k < tiles; ++k) {
    if (k < n) out[k] = 1.0f;
    __syncthreads();
  }
}

__global__ void fails_at_the_start(float *out, int n, int m) {
  for (int k = 0; k < m; ++k)
    if (k > n) out[k] = 1.0f;
}

// For a negative n, n / 12 rounds the wrong way.
__global__ void __launch_bounds__(12) split_needs_floor_division(float *out, int n, int tiles) {
  const int t = threadIdx.x;
  for (int k = -5; k < tiles; ++k)
    if (k * 12 + t < n) out[k * 12 + t + 60] = 1.0f;
}

// One check would pass wherever the split fell.
__global__ void split_wraps(float *out, long long n, int m) {
  for (int k = 0; k < m; ++k)
    if (k >= 0 && k < n) out[k] = 1.0f;
}
