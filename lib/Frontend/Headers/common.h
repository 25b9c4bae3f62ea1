// The end of both preludes, so that a file has one AST under either.

#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __managed__ __device__

extern const __device__ uint3 threadIdx, blockIdx;
extern const __device__ dim3 blockDim, gridDim;
extern const __device__ int warpSize;
