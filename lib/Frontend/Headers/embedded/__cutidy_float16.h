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

#define __CUTIDY_BOTH_WAYS(T, Other)                                           \
  __CUTIDY_HD T(Other);                                                        \
  __CUTIDY_HD T &operator=(Other);                                             \
  __CUTIDY_HD operator Other() const;

#define __CUTIDY_CONVERSIONS(T)                                                \
  __CUTIDY_BOTH_WAYS(T, float)                                                 \
  __CUTIDY_BOTH_WAYS(T, short)                                                 \
  __CUTIDY_BOTH_WAYS(T, unsigned short)                                        \
  __CUTIDY_BOTH_WAYS(T, int)                                                   \
  __CUTIDY_BOTH_WAYS(T, unsigned)                                              \
  __CUTIDY_BOTH_WAYS(T, long long)                                             \
  __CUTIDY_BOTH_WAYS(T, unsigned long long)                                    \
  __CUTIDY_HD T(double);                                                       \
  __CUTIDY_HD T(long);                                                         \
  __CUTIDY_HD T(unsigned long);                                                \
  __CUTIDY_HD T &operator=(double);                                            \
  __CUTIDY_HD operator bool() const;                                           \
  __CUTIDY_HD operator char() const;                                           \
  __CUTIDY_HD operator signed char() const;                                    \
  __CUTIDY_HD operator unsigned char() const;                                  \
  __CUTIDY_HD operator long() const;                                           \
  __CUTIDY_HD operator unsigned long() const;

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
