#ifndef __CUDA_BF16_H__
#define __CUDA_BF16_H__
#define __CUDA_BF16_TYPES_EXIST__

#include <cuda_fp16.h>

__CUTIDY_RAW_TYPES(__nv_bfloat16)

struct __align__(2) __nv_bfloat16 {
  __CUTIDY_STORAGE(__nv_bfloat16)
#ifndef __CUDA_NO_BFLOAT16_CONVERSIONS__
  __CUTIDY_CONVERSIONS(__nv_bfloat16)
  __CUTIDY_HD explicit __nv_bfloat16(__half);
#endif
};

__CUTIDY_PAIR(__nv_bfloat16)

#ifndef __CUDA_NO_BFLOAT16_OPERATORS__
__CUTIDY_OPERATORS(__nv_bfloat16)
#endif
#ifndef __CUDA_NO_BFLOAT162_OPERATORS__
__CUTIDY_OPERATORS(__nv_bfloat162)
#endif

#include <__cutidy_bfloat16.inc>

typedef __nv_bfloat16 nv_bfloat16;
typedef __nv_bfloat162 nv_bfloat162;

#endif
