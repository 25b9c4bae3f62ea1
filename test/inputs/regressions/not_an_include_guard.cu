// It starts like an include guard, but -DTUNED -DTILE=128 gives TILE another value.
// finding: none
#ifndef TUNED
#define TUNED
#define TILE 32
#endif

__global__ void k(int *out) {
  if (TILE < 64) out[threadIdx.x] = 1;
}

#if 0
#endif
