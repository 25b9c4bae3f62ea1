// The commonly used part of CUDA's half precision, for the host.

#ifndef HARNESS_CUDA_FP16_H
#define HARNESS_CUDA_FP16_H

struct __half {
  static constexpr harness::Format Scalar = harness::Format::Half;
  _Float16 Value;

  __half() = default;
  template <class T>
    requires(__is_arithmetic(T))
  __half(T X) : Value(X) {}
  __half(const __half &) = default;
  template <class = void> __half(const volatile __half &X) : Value(X.Value) {}
  __half &operator=(const __half &) = default;
  template <class = void> void operator=(const __half &X) volatile {
    Value = X.Value;
  }
  operator float() const { return Value; }
};

struct __attribute__((aligned(4))) __half2 {
  __half x, y;
};

using half = __half;
using half2 = __half2;

#define HARNESS_HALF_OPERATOR(Op, Assign, Name)                                \
  inline half operator Op(half A, half B) { return A.Value Op B.Value; }       \
  inline half2 operator Op(half2 A, half2 B) {                                 \
    return {A.x Op B.x, A.y Op B.y};                                           \
  }                                                                            \
  inline half &operator Assign(half &A, half B) { return A = A Op B; }         \
  inline half Name(half A, half B) { return A Op B; }                          \
  inline half2 Name##2(half2 A, half2 B) { return A Op B; }
HARNESS_HALF_OPERATOR(+, +=, __hadd)
HARNESS_HALF_OPERATOR(-, -=, __hsub)
HARNESS_HALF_OPERATOR(*, *=, __hmul)
HARNESS_HALF_OPERATOR(/, /=, __hdiv)

inline half operator-(half A) { return -A.Value; }
inline half __hmax(half A, half B) { return fmaxf(A, B); }
inline half __hmin(half A, half B) { return fminf(A, B); }
inline bool __hgt(half A, half B) { return A.Value > B.Value; }
inline bool __hlt(half A, half B) { return A.Value < B.Value; }
inline half __hfma(half A, half B, half C) { return fmaf(A, B, C); }
inline half __float2half(float X) { return X; }
inline half __float2half_rn(float X) { return X; }
inline float __half2float(half X) { return X; }
inline half2 make_half2(half X, half Y) { return {X, Y}; }
inline half2 __halves2half2(half X, half Y) { return {X, Y}; }
inline half __low2half(half2 V) { return V.x; }
inline half __high2half(half2 V) { return V.y; }
HARNESS_BIT_CAST(__half_as_ushort, unsigned short, half)
HARNESS_BIT_CAST(__ushort_as_half, half, unsigned short)

#endif
