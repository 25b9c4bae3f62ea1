// launch: grid=1 block=64
__global__ void twice(int *out) {
  __shared__ int ring[64];
  ring[threadIdx.x] = threadIdx.x;
  __syncthreads();
  out[threadIdx.x] = ring[63 - threadIdx.x];
}

__global__ void own_work_between(int *out) {
  __shared__ int ring[64];
  int own[2];
  ring[threadIdx.x] = threadIdx.x;
  __syncthreads();
  for (int i = 0; i < 2; ++i) own[i] = i;
  out[threadIdx.x] = ring[63 - threadIdx.x] + own[1];
}
