// Runs the division helpers, as cutidy writes them into helpers.h, with every
// reciprocal that `rcp.approx` may give. Prints the first wrong result.

#include <bit>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <initializer_list>

/// How far the reciprocal is from the nearest float, in units of its last
/// place.
static int Error;

static float approximateInverse(float X) {
  return std::bit_cast<float>(std::bit_cast<int>(1.0F / X) + Error);
}

static float roundUp(unsigned X) {
  const auto Nearest = static_cast<float>(X);
  return static_cast<double>(Nearest) < X ? std::nextafter(Nearest, INFINITY)
                                          : Nearest;
}

static unsigned saturate(float X) {
  return X < 0x1p32F ? static_cast<unsigned>(X) : UINT32_MAX;
}

#define __CUDA_ARCH__ 900
#define __device__
#define asm(...) inverse = approximateInverse(inverse)
#define __uint2float_ru roundUp
#define __float2uint_rz saturate
#define __uint_as_float std::bit_cast<float>
#define __float_as_uint std::bit_cast<unsigned>
#define __umulhi(A, B) static_cast<unsigned>(std::uint64_t(A) * (B) >> 32)
#include "helpers.h"

constexpr unsigned Largest = INT32_MAX;

/// The estimate is worst for the largest dividends, and next to a multiple.
static void checkDivisor(unsigned D) {
  const unsigned R = cutidy_reciprocal(D), Top = Largest / D * D;
  for (const unsigned X :
       {0U, 1U, D - 1, D, Top / D / 2 * D, Top - D, Top - 1, Top, Largest})
    if (cutidy_div(X, D, R) != int(X / D) || cutidy_mod(X, D, R) != int(X % D)) {
      std::printf("wrong for %u / %u with error %d\n", X, D, Error);
      std::exit(1);
    }
}

int main(int, char **Argv) {
  Error = std::atoi(Argv[1]);
  // Every divisor up to 2^18, and ever further apart from there.
  for (unsigned D = 1; D <= Largest; D += 1 + (D >> 18))
    checkDivisor(D);
  for (unsigned Power = 1U << 18; Power != 0; Power *= 2)
    for (unsigned D = Power - 2000; D <= Power + 2000 && D <= Largest; ++D)
      checkDivisor(D);
}
