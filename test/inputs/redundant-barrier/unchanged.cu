// finding: none
// no-nvcc: a callee has no body
__global__ void load_between(int *out) {
  __shared__ int ring[64];
  ring[threadIdx.x] = 1;
  __syncthreads();
  const int got = ring[63 - threadIdx.x];
  __syncthreads();
  ring[threadIdx.x] = got;
}

__global__ void global_store_between(int *out) {
  __syncthreads();
  out[threadIdx.x] = 1;
  __syncthreads();
}

__global__ void orders_the_next_iteration(int *out, int n) {
  __shared__ int ring[64];
  for (int i = 0; i < n; ++i) {
    ring[threadIdx.x] = i;
    __syncthreads();
    out[threadIdx.x] += ring[63 - threadIdx.x];
    __syncthreads();
  }
}

__global__ void returns_a_count(int *out) {
  __syncthreads();
  out[threadIdx.x] = __syncthreads_count(1);
}

__device__ void unseen(int value);

__global__ void unknown_call_between() {
  __syncthreads();
  unseen(1);
  __syncthreads();
}
