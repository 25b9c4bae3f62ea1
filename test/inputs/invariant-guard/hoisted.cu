// launch: grid=1 m=5
// launch: grid=1 m=0
__global__ void whole_guard(float *out, const float *in, int n, int m) {
  const int row = threadIdx.x;
  for (int k = 0; k < m; ++k)
    if (row < n) out[row] += in[row * 8 + k];
}

__global__ void one_conjunct(int *out, int n, int m) {
  const int row = threadIdx.x;
  for (int k = 0; k < m; ++k)
    if (k != 2 && row < n) out[row * 8 + k] = k;
}

__global__ void two_loops(int *out, int n, int m) {
  const int row = threadIdx.x;
  for (int i = 0; i < m; ++i) {
    for (int j = 0; j < m; ++j) {
      const int at = i * 8 + j;
      if (row < n) out[row * 64 + at] = j;
    }
  }
}

// These conditions are undefined for some launches whose loop does not run.
__global__ void division(int *out, int n, int m) {
  for (int k = 0; k < m; ++k)
    if (n / m > 2) out[threadIdx.x * 8 + k] = k;
}

__global__ void load(int *__restrict__ out, const int *__restrict__ mask, int m) {
  for (int k = 0; k < m; ++k)
    if (mask[threadIdx.x] > 0) out[threadIdx.x * 8 + k] = k;
}

__global__ void product(int *out, int n, int m) {
  for (int k = 0; k < m; ++k)
    if (n * n > 9) out[threadIdx.x * 8 + k] = k;
}

__global__ void uniform_barrier(int *out, int n, int m) {
  for (int k = 0; k < m; ++k)
    if (n > 1) {
      out[threadIdx.x] = k;
      __syncthreads();
    }
}
