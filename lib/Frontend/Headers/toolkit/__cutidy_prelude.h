// Includes the toolkit as nvcc does before every file. Clang's own wrapper is
// not used: it replaces the device functions with a set that differs from
// nvcc's, so it would reject, or have repaired, code that nvcc accepts.

#define __NV_NO_HOST_COMPILER_CHECK 1
// The C and C++ libraries and common.h declare what these two headers would.
#define __COMMON_FUNCTIONS_H__
#define __DEVICE_LAUNCH_PARAMETERS_H__

#define __CUDA_INCLUDE_COMPILER_INTERNAL_HEADERS__
#include <crt/host_config.h>
#include <crt/host_defines.h>
// CUDA 12 defines what is a keyword to Clang, in a way that breaks <memory>.
#undef __noinline__

#pragma clang force_cuda_host_device begin
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#pragma clang force_cuda_host_device end

// What <cmath> and the toolkit would bring in below is the host's alone, but
// Clang's wrapper of <new> adds the device's operators.
#include <bits/stl_algobase.h>
#include <limits>
#include <new>
#include <type_traits>
#include <utility>

// To nvcc, the toolkit's `sinf` is the C library's with one more attribute. To
// Clang it would be a rival, so both get their attributes from the pragma.
#undef __host__
#undef __device__
#define __host__
#define __device__
// Clang has this one built in.
#define __syncthreads __toolkit_syncthreads

#pragma clang force_cuda_host_device begin
#include <crt/math_functions.h>
#undef __CUDA_INCLUDE_COMPILER_INTERNAL_HEADERS__
#include <cuda_runtime.h>
#pragma clang force_cuda_host_device end

#undef __host__
#undef __device__
#undef __managed__
#undef __syncthreads

#include "../common.h"

// nvcc has these built in. Each takes an object, then values, orders and a
// scope.
#define __CUTIDY_ATOMIC(Result, Name)                                          \
  template <class __T, class... __Rest>                                        \
  __device__ Result __nv_atomic_##Name(__T *, __Rest...);
#define __CUTIDY_UPDATE(Name)                                                  \
  __CUTIDY_ATOMIC(void, Name) __CUTIDY_ATOMIC(__remove_cv(__T), fetch_##Name)
__CUTIDY_UPDATE(add)
__CUTIDY_UPDATE(sub)
__CUTIDY_UPDATE(and)
__CUTIDY_UPDATE(or)
__CUTIDY_UPDATE(xor)
__CUTIDY_UPDATE(min)
__CUTIDY_UPDATE(max)
__CUTIDY_ATOMIC(void, load)
__CUTIDY_ATOMIC(__remove_cv(__T), load_n)
__CUTIDY_ATOMIC(void, store)
__CUTIDY_ATOMIC(void, store_n)
__CUTIDY_ATOMIC(void, exchange)
__CUTIDY_ATOMIC(__remove_cv(__T), exchange_n)
__CUTIDY_ATOMIC(bool, compare_exchange)
__CUTIDY_ATOMIC(bool, compare_exchange_n)
__device__ void __nv_atomic_thread_fence(int, int = 0);
