// finding: none
__global__ void uniform(int *out, int n) {
  if (blockIdx.x < n) __syncthreads();
}

__global__ void loaded(int *out) {
  if (out[threadIdx.x] > 0) __syncthreads();
}

__global__ void __launch_bounds__(64) true_for_all(int *out) {
  if (threadIdx.x < 64) __syncthreads();
}

__global__ void __launch_bounds__(64) whole_blocks(int *out, int n) {
  if ((int)blockIdx.x * 64 + (int)threadIdx.x < n * 64) __syncthreads();
}

__global__ void barrier_after_the_guard(int *out) {
  if (threadIdx.x == 0) out[0] = 1;
  __syncthreads();
}

__global__ void one_warp(int *out) {
  if (threadIdx.x < 32) __syncwarp();
}
