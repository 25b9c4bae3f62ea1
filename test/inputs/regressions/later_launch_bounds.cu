// nvcc obeys the last limit that it reads.
// finding: none
__global__ void __launch_bounds__(32) __launch_bounds__(64) twice(int *out) {
  if (threadIdx.x < 32) out[threadIdx.x] = 1;
}

__global__ void __launch_bounds__(32) redeclared(int *out) {
  if (threadIdx.x < 32) out[threadIdx.x] = 1;
}
__global__ void __launch_bounds__(64) redeclared(int *out);
