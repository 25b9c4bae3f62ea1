// `threadIdx` differs between threads as a whole, too.
// finding: none
__device__ unsigned first(uint3 index) { return index.x; }

__global__ void __launch_bounds__(256) copied(float *out, const float *in) {
  const uint3 t = threadIdx;
  out[threadIdx.x] = in[t.x];
}

__global__ void __launch_bounds__(256) converted(float *out, const float *in) {
  dim3 t = threadIdx;
  out[threadIdx.x] = in[t.x];
}

__global__ void __launch_bounds__(256) passed(float *out, const float *in) {
  out[threadIdx.x] = in[first(threadIdx)];
}
