// Stands in for what nvcc includes before every file.

#define CUDART_VERSION 13000

#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#define __grid_constant__ __attribute__((grid_constant))
#define __launch_bounds__(...) __attribute__((launch_bounds(__VA_ARGS__)))
#define __cluster_dims__(...)
#define __maxnreg__(count)
#define __forceinline__ __inline__ __attribute__((always_inline))
#define __align__(bytes) __attribute__((aligned(bytes)))
#define __builtin_align__(bytes) __align__(bytes)

#define NULL __null
#define INFINITY (__builtin_inff())
#define NAN (__builtin_nanf(""))

typedef __SIZE_TYPE__ size_t;
typedef __PTRDIFF_TYPE__ ptrdiff_t;
// These come with the C library's headers, which the toolkit's include.
typedef signed char int8_t;
typedef short int16_t;
typedef int int32_t;
typedef long int64_t;
typedef unsigned short ushort;
typedef unsigned uint;
typedef unsigned long ulong;

#include <__cutidy_device.inc>
#include <limits.h>

struct dim3 {
  unsigned x, y, z;
  __host__ __device__ constexpr dim3(unsigned x = 1, unsigned y = 1,
                                     unsigned z = 1)
      : x(x), y(y), z(z) {}
  __host__ __device__ dim3(uint3);
  __host__ __device__ operator uint3() const;
};

#include "../common.h"

// What a launch with <<<...>>> calls.
typedef struct CUstream_st *cudaStream_t;
extern "C" __host__ __device__ unsigned
__cudaPushCallConfiguration(dim3, dim3, size_t = 0, cudaStream_t = 0);

extern "C" __host__ __device__ int printf(const char *, ...);
extern "C" __host__ __device__ void *memcpy(void *, const void *, size_t);
extern "C" __host__ __device__ void *memset(void *, int, size_t);
