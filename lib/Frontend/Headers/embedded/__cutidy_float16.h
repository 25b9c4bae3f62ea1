// The shapes that the 16-bit floating-point types share. Overload resolution on
// them is delicate, so they have the same conversions as the toolkit's.

#pragma once

#define __CUTIDY_HD __host__ __device__

#define __CUTIDY_RAW_TYPES(T)                                                  \
  struct __align__(2) T##_raw {                                                \
    unsigned short x;                                                          \
  };                                                                           \
  struct __align__(4) T##2_raw { unsigned short x, y; };

#define __CUTIDY_STORAGE(T)                                                    \
protected:                                                                     \
  unsigned short __x;                                                          \
                                                                               \
public:                                                                        \
  T() = default;                                                               \
  __CUTIDY_HD constexpr T(const T##_raw &raw) : __x(raw.x) {}                  \
  __CUTIDY_HD T &operator=(const T##_raw &);                                   \
  __CUTIDY_HD volatile T &operator=(const T##_raw &) volatile;                 \
  __CUTIDY_HD volatile T &operator=(const volatile T##_raw &) volatile;        \
  __CUTIDY_HD operator T##_raw() const;                                        \
  __CUTIDY_HD operator T##_raw() const volatile;

#define __CUTIDY_FOR_TARGETS(Do)                                               \
  Do(float) Do(bool) Do(char) Do(signed char) Do(unsigned char) Do(short)      \
      Do(unsigned short) Do(int) Do(unsigned) Do(long) Do(unsigned long)       \
          Do(long long) Do(unsigned long long)

#ifdef __CUTIDY_CONVERSION_TEMPLATE
// For each `a + b` on a class with conversion functions, Clang weighs over a
// hundred built-in operators, though none can win. It skips them for a
// template. This one reaches the same types, and where it is chosen for one
// that has no function of its own, the exception specification is an error. So
// a file that parses with it calls what it would with the functions.
template <bool> struct __cutidy_require;
template <> struct __cutidy_require<true> {
  static constexpr bool __met = true;
};
#define __CUTIDY_OR_IS(Target) || __is_same(__To, Target)
#define __CUTIDY_CONVERSIONS_OUT                                               \
  template <class __To, bool = __cutidy_require<__is_arithmetic(__To)>::__met> \
  __CUTIDY_HD operator __To() const noexcept(                                  \
      !__cutidy_require<false __CUTIDY_FOR_TARGETS(__CUTIDY_OR_IS)>::__met);
#else
#define __CUTIDY_CONVERSION_TO(Target) __CUTIDY_HD operator Target() const;
#define __CUTIDY_CONVERSIONS_OUT __CUTIDY_FOR_TARGETS(__CUTIDY_CONVERSION_TO)
#endif

#define __CUTIDY_FROM(T, Other)                                                \
  __CUTIDY_HD T(Other);                                                        \
  __CUTIDY_HD T &operator=(Other);

#define __CUTIDY_CONVERSIONS(T)                                                \
  __CUTIDY_FROM(T, float)                                                      \
  __CUTIDY_FROM(T, double)                                                     \
  __CUTIDY_FROM(T, short)                                                      \
  __CUTIDY_FROM(T, unsigned short)                                             \
  __CUTIDY_FROM(T, int)                                                        \
  __CUTIDY_FROM(T, unsigned)                                                   \
  __CUTIDY_FROM(T, long long)                                                  \
  __CUTIDY_FROM(T, unsigned long long)                                         \
  __CUTIDY_HD T(long);                                                         \
  __CUTIDY_HD T(unsigned long);                                                \
  __CUTIDY_CONVERSIONS_OUT

#define __CUTIDY_PAIR(T)                                                       \
  struct __align__(4) T##2 {                                                   \
    T x, y;                                                                    \
    T##2() = default;                                                          \
    __CUTIDY_HD constexpr T##2(const T &x, const T &y) : x(x), y(y) {}         \
    __CUTIDY_HD T##2(const T##2 &);                                            \
    __CUTIDY_HD T##2(const T##2_raw &);                                        \
    __CUTIDY_HD T##2 &operator=(const T##2 &);                                 \
    __CUTIDY_HD T##2 &operator=(const T##2_raw &);                             \
    __CUTIDY_HD operator T##2_raw() const;                                     \
  };

#define __CUTIDY_ARITHMETIC(T, Op)                                             \
  __CUTIDY_HD inline T operator Op(const T &, const T &) {}                    \
  __CUTIDY_HD inline T &operator Op## = (T &, const T &) {}

#define __CUTIDY_COMPARISON(T, Op)                                             \
  __CUTIDY_HD inline bool operator Op(const T &, const T &) {}

#define __CUTIDY_OPERATORS(T)                                                  \
  __CUTIDY_ARITHMETIC(T, +)                                                    \
  __CUTIDY_ARITHMETIC(T, -)                                                    \
  __CUTIDY_ARITHMETIC(T, *)                                                    \
  __CUTIDY_ARITHMETIC(T, /)                                                    \
  __CUTIDY_COMPARISON(T, ==)                                                   \
  __CUTIDY_COMPARISON(T, !=)                                                   \
  __CUTIDY_COMPARISON(T, <)                                                    \
  __CUTIDY_COMPARISON(T, >)                                                    \
  __CUTIDY_COMPARISON(T, <=)                                                   \
  __CUTIDY_COMPARISON(T, >=)                                                   \
  __CUTIDY_HD T operator+(const T &);                                          \
  __CUTIDY_HD T operator-(const T &);                                          \
  __CUTIDY_HD T &operator++(T &);                                              \
  __CUTIDY_HD T &operator--(T &);                                              \
  __CUTIDY_HD T operator++(T &, int);                                          \
  __CUTIDY_HD T operator--(T &, int);
