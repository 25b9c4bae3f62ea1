// Includes the toolkit through Clang's wrapper, as nvcc does before every file.

// Clang's versions of the built-in variables are put aside under other names.
#define threadIdx __clang_threadIdx
#define blockIdx __clang_blockIdx
#define blockDim __clang_blockDim
#define gridDim __clang_gridDim
#define warpSize __clang_warpSize
#define __CUTIDY_IN_PRELUDE

#include <__clang_cuda_runtime_wrapper.h>

#undef threadIdx
#undef blockIdx
#undef blockDim
#undef gridDim
#undef warpSize
#undef __CUTIDY_IN_PRELUDE

#include "../builtin_variables.h"
