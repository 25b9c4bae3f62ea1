#ifndef __CUDA_FP16_H__
#define __CUDA_FP16_H__
#define __CUDA_FP16_TYPES_EXIST__

#include <__cutidy_float16.h>

struct __nv_bfloat16;

__CUTIDY_RAW_TYPES(__half)

struct __align__(2) __half {
  __CUTIDY_STORAGE(__half)
#ifndef __CUDA_NO_HALF_CONVERSIONS__
  __CUTIDY_CONVERSIONS(__half)
  __CUTIDY_HD explicit __half(__nv_bfloat16);
#endif
};

__CUTIDY_PAIR(__half)

#ifndef __CUDA_NO_HALF_OPERATORS__
__CUTIDY_OPERATORS(__half)
#endif
#ifndef __CUDA_NO_HALF2_OPERATORS__
__CUTIDY_OPERATORS(__half2)
#endif

#include <__cutidy_half.inc>

#ifndef CUDA_NO_HALF
typedef __half half, nv_half, __nv_half;
typedef __half2 half2, nv_half2, __nv_half2;
#endif

#endif
