#include "cutidy/Rules/Helpers.h"
#include "cutidy/Text.h"

// Let r be 2^32 / d. PTX allows `rcp.approx` one unit of error, and two units
// are taken off, so the first estimate is at most r, and short of it by less
// than e = 1 + r / 2^21. A Newton step leaves less than 1 + e * e / r, which is
// under 2 for every d below 2^31. For x below 2^31, x * estimate / 2^32 is then
// short of x / d by less than 1, so one correction makes the quotient exact.

namespace cutidy {

static constexpr llvm::StringLiteral Definitions = R"(#ifndef CUTIDY_DIVISION
#define CUTIDY_DIVISION
// Exact x / d and x % d for x >= 0 and d > 0. r is cutidy_reciprocal(d).
inline __device__ unsigned cutidy_reciprocal(int d) {
  float inverse = __uint2float_ru(d);
#ifdef __CUDA_ARCH__
  asm("rcp.approx.ftz.f32 %0, %0;" : "+f"(inverse));
#else
  inverse = 1.0f / inverse;
#endif
  // Just under 2^32 / d, then one Newton step.
  unsigned r = __float2uint_rz(__uint_as_float(__float_as_uint(inverse) + 0x0ffffffeu));
  return r + __umulhi(r, (0u - d) * r);
}
inline __device__ int cutidy_div(int x, int d, unsigned r) {
  unsigned q = __umulhi(x, r);
  return x + q * (0u - d) >= (unsigned)d ? q + 1 : q;
}
inline __device__ int cutidy_mod(int x, int d, unsigned r) {
  unsigned m = x + __umulhi(x, r) * (0u - d);
  return m >= (unsigned)d ? m - d : m;
}
inline __device__ int cutidy_div(int x, int d) { return cutidy_div(x, d, cutidy_reciprocal(d)); }
inline __device__ int cutidy_mod(int x, int d) { return cutidy_mod(x, d, cutidy_reciprocal(d)); }
#endif

)";

bool canUseHelpers(const Function &Fn) {
  return std::ranges::none_of(std::array{"d", "x", "r", "q", "m", "inverse"},
                              Fn.IsMacro);
}

TermRef callDivision(TermPool &Terms, Op Kind, TermRef Dividend,
                     TermRef Divisor) {
  return Terms.call(
      Kind == Op::Div ? "cutidy_div" : "cutidy_mod", Terms.IntTy,
      {Dividend, Divisor,
       Terms.call("cutidy_reciprocal", Terms.UnsignedTy, Divisor)});
}

TermRef withoutOwnReciprocal(TermPool &Terms, TermRef T) {
  bool HasOwn = isHelperCall(T) && T->Args.size() == 3 && isHelperCall((*T)[2]);
  return HasOwn ? Terms.call(T->Text, T->Ty, {(*T)[0], (*T)[1]}) : T;
}

std::optional<Edit> HelperWriter::definitionsFor(const Function &Fn,
                                                 const Block &Body) {
  if (!anyTerm(Body, isHelperCall) || std::exchange(Written, true) ||
      Fn.Source.take_front(Fn.HelperOffset).contains("#define CUTIDY_DIVISION"))
    return std::nullopt;
  return Edit{{Fn.HelperOffset, Fn.HelperOffset},
              (lineStartBefore(Fn.Source, Fn.HelperOffset) == Fn.HelperOffset
                   ? ""
                   : "\n") +
                  Definitions.str()};
}

} // namespace cutidy
