// Only CUDA's own barriers are reported.
// finding: none
__device__ void __syncthreads_later() {}

__global__ void namesake(int *out) {
  if (threadIdx.x < 32) {
    __syncthreads_later();
    __syncwarp();
    out[threadIdx.x] = 1;
  }
}
