// The linker, or -DVOTE, may make these calls do more than they do here.
// cutidy: -O1
__device__ __attribute__((weak)) void hook(int *p) {}
__global__ void linked(int *out) {
  if (out[0] > 0) { hook(out); if (out[0] > 0) out[1] = 1; }
}

__device__ void step(int x
#ifdef VOTE
                     , int any = __syncthreads_or(1)
#endif
) {}
__global__ void defaulted(int *out) {
  if (out[0] > 0) { step(1); if (out[0] > 0) out[1] = 1; }
}
