// Only the calls that meant the helper follow it to its new name.
__device__ float own_max(float a, float b) { return a > b ? a : b + 1.0f; }

__global__ void one_overload(float *reals, int *whole) {
  reals[threadIdx.x] = own_max(reals[threadIdx.x], 0.0f);
  whole[threadIdx.x] = max(whole[threadIdx.x], 0);
}
