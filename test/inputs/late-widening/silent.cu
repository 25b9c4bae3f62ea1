// finding: none
__global__ void widened_first(float *out, unsigned len) {
  const long long base = (long long)blockIdx.x * len;
  out[base] = 0.0f;
}

__global__ void small_factors(float *out) {
  const long long i = threadIdx.y * blockDim.x + threadIdx.x;
  out[i] = 0.0f;
}

__global__ void guarded(long long *out, int rows) {
  if (rows >= 0 && rows < 1000) out[0] = rows * rows;
}

__global__ void stays_narrow(int *out, int rows, int columns) {
  out[0] = rows * columns;
}
