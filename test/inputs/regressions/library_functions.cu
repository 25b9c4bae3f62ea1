// finding: none
// A system header is not CUDA's, whatever it and its functions are called.
#include "vendor/cuda.h"
#include "vendor/math.h"

__global__ void __launch_bounds__(256) reads_the_index(float *out, const float *in) {
  out[threadIdx.x] = in[make_index(0)];
}

__global__ void __launch_bounds__(32) has_shared_memory(float *out, const float *in) {
  __shared__ float tile[1024];
  for (int row = 0; row < 32; ++row) tile[row * 32 + (int)threadIdx.x] = in[row];
  __syncthreads();
  for (int k = 0; k < 32; ++k) out[k * 32 + (int)threadIdx.x] = tile[(int)threadIdx.x * 32 + k];
  out[threadIdx.x] = atomicStage(in[0]);
}

__global__ void has_a_chosen_macro(float *out) {
  if (VENDOR_TILE < 64) out[threadIdx.x] = 1.0f;
  if (VENDOR_BLOCK < 64) out[threadIdx.x] += 1.0f;
}

__global__ void has_a_chosen_type(float *out, vendor_index n) {
  if (n < 40000) out[threadIdx.x] = 1.0f;
}
