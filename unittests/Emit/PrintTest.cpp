// Printed text means what its term does. Clang is the judge: each term becomes
// a static assertion of its type and value.

#include "cutidy/Emit/Print.h"
#include "Model/RandomTerms.h"
#include "cutidy/Optimize.h"
#include "llvm/Support/FormatVariadic.h"
#include "gmock/gmock.h"

namespace cutidy {
namespace {

/// A literal that owes nothing to the printer.
std::string literal(TypeRef Ty, Int Value) {
  return llvm::formatv("({0}){1}ULL", Ty->Name,
                       static_cast<std::uint64_t>(Value));
}

/// Asserts that `Text` has the type and value of `T`, where that is defined.
std::string assertion(const std::string &Text, TermRef T, const Valuation &At) {
  const auto Value = evaluate(T, At);
  if (!Value)
    return "";
  return llvm::formatv("static_assert(is<{0}>({1}, {2}), \"{1}; {3}\");\n",
                       T->Ty->Name, Text, literal(T->Ty, *Value), describe(At));
}

std::string errorsIn(const std::string &Code) {
  const std::string Prelude = R"(
    template <class T, class U> constexpr bool is(U got, T right) {
      return __is_same(T, U) && got == right;
    }
    namespace terms {
    struct Index { unsigned x; };
    template <class T> constexpr T min(T a, T b) { return a < b ? a : b; }
    template <class T> constexpr T max(T a, T b) { return a < b ? b : a; }
  )";
  return llvm::toString(
      optimize(Prelude + Code + "}", "terms.cu", {}).takeError());
}

std::string definitions(const Valuation &At) {
  std::string Code;
  for (const auto &[V, Value] : At)
    Code += V->isLaunchValue()
                ? "constexpr Index threadIdx{" + literal(V->Ty, Value) + "};\n"
                : "constexpr auto " + V->Name + " = " + literal(V->Ty, Value) +
                      ";\n";
  return Code;
}

TEST(Print, TextHasTheTermsTypeAndValue) {
  std::string Code;
  for (unsigned Seed = 0; Seed < 600; ++Seed) {
    RandomTerms Make(Seed);
    const Valuation At = Make.valuation();
    Code += "namespace seed" + std::to_string(Seed) + " {\n" + definitions(At);
    for (unsigned Try = 0; Try < 16; ++Try) {
      const TermRef T = Try % 2 ? Make.number(3) : Make.any(4);
      Code += assertion(print(T), T, At);
    }
    Code += "}\n";
  }
  EXPECT_EQ(errorsIn(Code), "");
}

TEST(Print, TheJudgeNoticesAWrongTypeOrValue) {
  TermPool Terms;
  const TermRef One = Terms.constant(1, Terms.UnsignedTy);
  EXPECT_EQ(errorsIn(assertion("1u", One, Valuation())), "");
  for (const char *Wrong : {"1", "2u"})
    EXPECT_THAT(errorsIn(assertion(Wrong, One, Valuation())),
                testing::HasSubstr("static assertion failed"));
}

TEST(Print, LeavesOutWhatCxxPutsBack) {
  TermPool Terms;
  const TermRef I = Terms.read(Terms.declare({"i", Terms.IntTy})),
                N = Terms.read(Terms.declare({"n", Terms.LongLongTy})),
                Wide = Terms.cast(N->Ty, I);
  EXPECT_EQ(print(Terms.binary(Op::Add, Terms.binary(Op::Mul, N, Wide), 1)),
            "n * i + 1");
  EXPECT_EQ(print(Terms.binary(Op::Mul, Wide, Wide)), "(long long)i * i");
  EXPECT_EQ(print(Terms.binary(Op::Sub, N, Terms.binary(Op::Sub, N, 1))),
            "n - (n - 1)");
}

} // namespace
} // namespace cutidy
