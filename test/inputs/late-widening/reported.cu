// finding: late-widening
// finding: late-widening
// finding: late-widening
__global__ void declared(float *out, unsigned len) {
  const long long base = blockIdx.x * len;
  out[base] = 0.0f;
}

__global__ void inside_a_sum(float *out) {
  const unsigned long long i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = 0.0f;
}

__global__ void stored(long long *out, int rows, int columns) {
  out[0] = rows * columns;
}
