#include "cutidy/RuleFilter.h"
#include "cutidy/RuleInfo.h"
#include <gmock/gmock.h>

using namespace cutidy;
using testing::HasSubstr;

namespace {

constexpr llvm::StringLiteral Rule = "vector-conditional";

RuleFilter filter(llvm::StringRef Source, const Options &Opts = {}) {
  return llvm::ExitOnError()(RuleFilter::create(Source, Opts));
}

std::string failure(llvm::StringRef Source, const Options &Opts = {}) {
  return llvm::toString(RuleFilter::create(Source, Opts).takeError());
}

/// Whether `Rule` is suppressed from the first `@` to the last.
bool suppressed(llvm::StringRef Source) {
  return filter(Source).suppressed(
      Rule, {unsigned(Source.find('@')), unsigned(Source.rfind('@') + 1)});
}

TEST(RuleFilter, OnlySpeedRulesNeedLevelTwo) {
  for (const RuleInfo &Info : allRules()) {
    EXPECT_EQ(filter("").enabled(Info.Name), Info.Level != RuleLevel::O2);
    EXPECT_TRUE(filter("", {.Level = 2}).enabled(Info.Name));
  }
}

TEST(RuleFilter, LastGlobWins) {
  EXPECT_FALSE(filter("", {.Checks = "-*"}).enabled(Rule));
  EXPECT_TRUE(filter("", {.Checks = "-*, cutidy-vector-*"}).enabled(Rule));
  EXPECT_FALSE(filter("", {.Checks = "*\n- *-conditional,"}).enabled(Rule));
  EXPECT_TRUE(filter("", {.Checks = "-cutidy-unknown"}).enabled(Rule));
}

TEST(RuleFilter, GlobMustEnableSomething) {
  for (const char *Glob :
       {"vector-conditional", "cutidy-vector", "cutidy.vector-*", "[c]*", "("})
    EXPECT_THAT(failure("", {.Checks = Glob}), HasSubstr("no rule matches"));
}

TEST(RuleFilter, LineComments) {
  EXPECT_TRUE(suppressed("@ // NOLINT"));
  EXPECT_TRUE(suppressed("/* NOLINT */ @\r\n"));
  EXPECT_TRUE(suppressed("// NOLINTNEXTLINE\r\n@"));
  EXPECT_TRUE(suppressed("@\n// NOLINT\n@"));
  EXPECT_FALSE(suppressed("// NOLINT\n@"));
  EXPECT_FALSE(suppressed("@\n// NOLINT"));
  EXPECT_FALSE(suppressed("@ // NOLINTNEXTLINE"));
  EXPECT_FALSE(suppressed("// NOLINTNEXTLINE\n\n@"));
  EXPECT_FALSE(suppressed("@ // NOLINTED"));
}

TEST(RuleFilter, CommentGlobs) {
  EXPECT_TRUE(suppressed("@ // NOLINT(misc-*, cutidy-vector-*): why"));
  EXPECT_TRUE(suppressed("@ // NOLINT(*,-cutidy-*)"));
  EXPECT_TRUE(suppressed("@ // NOLINT(misc-x) NOLINT(cutidy*)"));
  EXPECT_TRUE(suppressed("@ // NOLINT (misc-x)"));
  EXPECT_TRUE(suppressed("f(@) // NOLINT(misc-x\n)"));
  EXPECT_FALSE(suppressed("@ // NOLINT()"));
  EXPECT_FALSE(suppressed("@ // NOLINT(vector-conditional)"));
}

TEST(RuleFilter, Blocks) {
  EXPECT_TRUE(suppressed("NOLINTBEGIN\n@\nNOLINTEND"));
  EXPECT_TRUE(suppressed("NOLINTBEGIN NOLINTBEGIN NOLINTEND @ NOLINTEND"));
  EXPECT_TRUE(suppressed("NOLINTBEGIN(a, *) @ NOLINTEND(a,*)"));
  EXPECT_TRUE(
      suppressed("NOLINTBEGIN(a) NOLINTBEGIN(*) @ NOLINTEND(*) NOLINTEND(a)"));
  EXPECT_FALSE(suppressed("NOLINTBEGIN(a)\n@\nNOLINTEND(a)"));
  EXPECT_FALSE(suppressed("NOLINTBEGIN\nNOLINTEND\n@\nNOLINTBEGIN\nNOLINTEND"));
}

TEST(RuleFilter, UnmatchedBlocks) {
  EXPECT_THAT(failure("\nNOLINTBEGIN"), HasSubstr("NOLINTBEGIN on line 2"));
  EXPECT_THAT(failure("NOLINTEND"), HasSubstr("NOLINTEND on line 1"));
  EXPECT_THAT(failure("NOLINTBEGIN(*)\nNOLINTEND"), HasSubstr("on line 2"));
  EXPECT_THAT(
      failure("NOLINTBEGIN(a) NOLINTBEGIN(b) NOLINTEND(a) NOLINTEND(b)"),
      HasSubstr("must nest"));
}

} // namespace
