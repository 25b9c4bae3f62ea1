__device__ int offset = 3;
#define BIAS (offset + 1)
