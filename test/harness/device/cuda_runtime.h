// CUDA's keywords, vector types and intrinsics for the host. Every kernel is
// compiled after this header, which is precompiled.

#ifndef HARNESS_CUDA_RUNTIME_H
#define HARNESS_CUDA_RUNTIME_H

#include "hooks.h"
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define __CUDACC__ 1
#define __CUDA_ARCH__ 900
#define __global__
#define __device__
#define __host__
#define __constant__
#define __grid_constant__
#define __forceinline__ inline
#define __noinline__
#define __launch_bounds__(...)
// Instrument.cpp looks for these two.
#define __shared__ thread_local
#define __align__(N) __attribute__((aligned(N), annotate("aligned")))
#define alignas(N) __align__(N)

using harness::blockDim, harness::blockIdx, harness::gridDim,
    harness::threadIdx;
constexpr int warpSize = 32;

struct dim3 {
  unsigned x, y, z;
  constexpr dim3(unsigned X = 1, unsigned Y = 1, unsigned Z = 1)
      : x(X), y(Y), z(Z) {}
};

// The host's versions may return either of +0 and -0; a GPU orders them.
#define fmin __builtin_fminimum_num
#define fmax __builtin_fmaximum_num
#define fminf __builtin_fminimum_numf
#define fmaxf __builtin_fmaximum_numf

// clang-format off
#define HARNESS_VECTORS_BUT_3(Name, T)                                         \
  struct Name##1 { T x; };                                                     \
  struct __attribute__((aligned(2 * sizeof(T)))) Name##2 { T x, y; };          \
  struct __attribute__((aligned(sizeof(T) < 4 ? 4 * sizeof(T) : 16)))          \
      Name##4 { T x, y, z, w; };                                               \
  inline Name##1 make_##Name##1(T X) { return {X}; }                           \
  inline Name##2 make_##Name##2(T X, T Y) { return {X, Y}; }                   \
  inline Name##3 make_##Name##3(T X, T Y, T Z) { return {X, Y, Z}; }           \
  inline Name##4 make_##Name##4(T X, T Y, T Z, T W) { return {X, Y, Z, W}; }
#define HARNESS_VECTORS(Name, T)                                               \
  struct Name##3 { T x, y, z; };                                               \
  HARNESS_VECTORS_BUT_3(Name, T)
HARNESS_VECTORS(char, signed char)
HARNESS_VECTORS(uchar, unsigned char)
HARNESS_VECTORS(short, short)
HARNESS_VECTORS(ushort, unsigned short)
HARNESS_VECTORS(int, int)
HARNESS_VECTORS_BUT_3(uint, unsigned)
HARNESS_VECTORS(long, long)
HARNESS_VECTORS(ulong, unsigned long)
HARNESS_VECTORS(longlong, long long)
HARNESS_VECTORS(ulonglong, unsigned long long)
HARNESS_VECTORS(float, float)
HARNESS_VECTORS(double, double)

#define HARNESS_MIN_MAX(Result, Left, Right)                                   \
  inline Result min(Left A, Right B) { return A < B ? A : B; }                 \
  inline Result max(Left A, Right B) { return A > B ? A : B; }
#define HARNESS_INTEGER_MIN_MAX(T)                                             \
  HARNESS_MIN_MAX(T, T, T)                                                     \
  HARNESS_MIN_MAX(unsigned T, unsigned T, unsigned T)                          \
  HARNESS_MIN_MAX(unsigned T, T, unsigned T)                                   \
  HARNESS_MIN_MAX(unsigned T, unsigned T, T)
#define HARNESS_REAL_MIN_MAX(Result, Left, Right)                              \
  inline Result min(Left A, Right B) { return fmin(Result(A), Result(B)); }    \
  inline Result max(Left A, Right B) { return fmax(Result(A), Result(B)); }
HARNESS_INTEGER_MIN_MAX(int)
HARNESS_INTEGER_MIN_MAX(long)
HARNESS_INTEGER_MIN_MAX(long long)
HARNESS_REAL_MIN_MAX(float, float, float)
HARNESS_REAL_MIN_MAX(double, double, double)
HARNESS_REAL_MIN_MAX(double, float, double)
HARNESS_REAL_MIN_MAX(double, double, float)
// clang-format on

namespace harness {

template <class T> struct Identity {
  using Type = T;
};
template <class T> using Exactly = typename Identity<T>::Type;

/// Converts to whatever type the kernel's parameter has.
struct Parameter {
  int Index;

  template <class T> static void *buffer(int Index, int ElementSize) {
    if constexpr (requires { T::Scalar; })
      return harnessPointerArgument(Index, ElementSize, sizeof(T), T::Scalar);
    else if constexpr (requires { T::x; })
      return buffer<decltype(T::x)>(Index, ElementSize);
    else
      return harnessPointerArgument(Index, ElementSize,
                                    alignof(T) < 8 ? alignof(T) : 8,
                                    __is_same(T, float)    ? Format::Float
                                    : __is_same(T, double) ? Format::Double
                                    : __is_same(T, bool)   ? Format::Boolean
                                                           : Format::Integer);
  }

  template <class T> operator T() const {
    if constexpr (__is_pointer(T)) {
      using Element = __remove_cv(__remove_pointer(T));
      if constexpr (__is_void(Element))
        return T(buffer<char>(Index, 1));
      else
        return T(buffer<Element>(Index, sizeof(Element)));
    } else if constexpr (__is_integral(T) || __is_enum(T)) {
      return T(harnessIntegerArgument(Index));
    } else {
      return T(harnessRealArgument(Index));
    }
  }
};

inline int lane() {
  return (threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z)) %
         warpSize;
}

template <class T> T shuffle(unsigned Mask, T Value, int Source) {
  union {
    uint64_t Bits = 0;
    T Typed;
  } Both;
  Both.Typed = Value;
  Both.Bits = harnessShuffle(Mask, Both.Bits, Source);
  return Both.Typed;
}

template <class T, class Update> T atomic(T *Address, Update Next) {
  harnessAtomic(true);
  T Old = *Address;
  *Address = Next(Old);
  harnessAtomic(false);
  return Old;
}

template <class T> T wrappingSum(T A, T B) {
  if constexpr (__is_integral(T))
    return T(uint64_t(A) + uint64_t(B));
  else
    return A + B;
}

inline float stepFloat(float Value, int Ulps) {
  return __builtin_bit_cast(float, __builtin_bit_cast(int, Value) + Ulps);
}

/// Stands in for PTX's `rcp.approx`, and is off by up to the 1 ulp it may be.
inline float approximateReciprocal(float X) {
  int Ulps = __builtin_bit_cast(unsigned, X) % 1021 % 3 - 1;
  return isnormal(1 / X) ? stepFloat(1 / X, Ulps) : 1 / X;
}

} // namespace harness

inline void __syncthreads() { harness::harnessSyncThreads(false); }
inline int __syncthreads_count(int P) { return harness::harnessSyncThreads(P); }
inline int __syncthreads_or(int P) { return __syncthreads_count(P) != 0; }
inline int __syncthreads_and(int P) { return __syncthreads_count(!P) == 0; }
inline void __syncwarp(unsigned Mask = ~0u) { harness::harnessSyncWarp(Mask); }
inline void __threadfence() {}
inline void __threadfence_block() {}
[[noreturn]] inline void __trap() { harness::harnessFault("trap"); }
inline unsigned __activemask() { return harness::harnessActiveMask(); }
inline unsigned __ballot_sync(unsigned Mask, int P) {
  return harness::harnessBallot(Mask, P);
}
inline int __any_sync(unsigned Mask, int P) { return !!__ballot_sync(Mask, P); }
inline int __all_sync(unsigned Mask, int P) { return !__ballot_sync(Mask, !P); }

#define HARNESS_SHUFFLE(Name, Source)                                          \
  template <class T>                                                           \
  T Name(unsigned Mask, T Value, int By, int Width = warpSize) {               \
    int Lane = harness::lane(), First = Lane / Width * Width;                  \
    By &= warpSize - 1;                                                        \
    return harness::shuffle(Mask, Value, Source);                              \
  }
HARNESS_SHUFFLE(__shfl_sync, First + By % Width)
HARNESS_SHUFFLE(__shfl_up_sync, Lane - By < First ? Lane : Lane - By)
HARNESS_SHUFFLE(__shfl_down_sync, Lane + By < First + Width ? Lane + By : Lane)
HARNESS_SHUFFLE(__shfl_xor_sync, (Lane ^ By) < First + Width ? Lane ^ By : Lane)

#define HARNESS_ATOMIC(Name, Next)                                             \
  template <class T> T Name(T *Address, harness::Exactly<T> Value) {           \
    return harness::atomic(Address, [=](T Old) -> T { return Next; });         \
  }
HARNESS_ATOMIC(atomicAdd, harness::wrappingSum(Old, Value))
HARNESS_ATOMIC(atomicSub, uint64_t(Old) - uint64_t(Value))
HARNESS_ATOMIC(atomicExch, Value)
HARNESS_ATOMIC(atomicMin, min(Old, Value))
HARNESS_ATOMIC(atomicMax, max(Old, Value))
HARNESS_ATOMIC(atomicAnd, (Old & Value))
HARNESS_ATOMIC(atomicOr, Old | Value)
HARNESS_ATOMIC(atomicXor, Old ^ Value)
HARNESS_ATOMIC(atomicInc, Old >= Value ? 0 : Old + 1)
HARNESS_ATOMIC(atomicDec, Old == 0 || Old > Value ? Value : Old - 1)
template <class T>
T atomicCAS(T *Address, harness::Exactly<T> Expected,
            harness::Exactly<T> Value) {
  return harness::atomic(Address,
                         [=](T Old) { return Old == Expected ? Value : Old; });
}

template <class T> T __ldg(const T *Address) { return *Address; }

inline int __mulhi(int A, int B) { return int64_t(A) * B >> 32; }
inline unsigned __umulhi(unsigned A, unsigned B) {
  return uint64_t(A) * B >> 32;
}
inline long long __mul64hi(long long A, long long B) {
  return __int128_t(A) * B >> 64;
}
inline unsigned long long __umul64hi(unsigned long long A,
                                     unsigned long long B) {
  return __uint128_t(A) * B >> 64;
}
inline int __clz(int X) { return __builtin_clzg(unsigned(X), 32); }
inline int __clzll(long long X) { return __builtin_clzg(uint64_t(X), 64); }
inline int __ffs(int X) { return __builtin_ffs(X); }
inline int __popc(unsigned X) { return __builtin_popcount(X); }
inline int __popcll(unsigned long long X) { return __builtin_popcountll(X); }

#define HARNESS_BIT_CAST(Name, To, From)                                       \
  inline To Name(From X) { return __builtin_bit_cast(To, X); }
HARNESS_BIT_CAST(__int_as_float, float, int)
HARNESS_BIT_CAST(__uint_as_float, float, unsigned)
HARNESS_BIT_CAST(__float_as_int, int, float)
HARNESS_BIT_CAST(__float_as_uint, unsigned, float)
HARNESS_BIT_CAST(__longlong_as_double, double, long long)
HARNESS_BIT_CAST(__double_as_longlong, long long, double)

inline float __int2float_rn(int X) { return X; }
inline float __uint2float_rn(unsigned X) { return X; }
inline float __uint2float_ru(unsigned X) {
  return harness::stepFloat(X, double(float(X)) < X);
}
inline float __uint2float_rz(unsigned X) {
  return harness::stepFloat(X, -(double(float(X)) > X));
}
inline float __uint2float_rd(unsigned X) { return __uint2float_rz(X); }
inline unsigned __float2uint_rz(float X) {
  return X >= 0x1p32f ? ~0u : X > 0 ? unsigned(X) : 0;
}
inline int __float2int_rz(float X) {
  return isnan(X) ? 0 : int(fmin(fmax(double(X), INT32_MIN), INT32_MAX));
}

inline float __frcp_rn(float X) { return 1 / X; }
/// Off by up to the 2 ulps that CUDA allows, so that no rewrite needs better.
inline float __fdividef(float A, float B) {
  int Ulps = (__float_as_uint(A) / 7 + __float_as_uint(B) / 11) % 5 - 2;
  return isnormal(A / B) ? harness::stepFloat(A / B, Ulps) : A / B;
}
inline float __fadd_rn(float A, float B) { return A + B; }
inline float __fmul_rn(float A, float B) { return A * B; }
inline float __fmaf_rn(float A, float B, float C) { return fmaf(A, B, C); }
inline float rsqrtf(float X) { return 1 / sqrtf(X); }
// The C library declares these names for its own use.
#define __expf expf
#define __logf logf
#define __powf powf
#define __sinf sinf
#define __cosf cosf

#endif
