// finding: divergent-barrier
// finding: divergent-barrier
// finding: divergent-barrier
__global__ void direct(int *out) {
  if (threadIdx.x < 32) __syncthreads();
}

__global__ void through_variables(int *out) {
  const int t = threadIdx.x;
  const bool third = t % 3 == 0;
  if (third) {
    out[t] = 1;
    __syncthreads();
  }
}

__global__ void in_the_else_arm(int *out, int n) {
  if (threadIdx.y >= n) out[0] = 1;
  else out[1] = __syncthreads_count(1);
}
