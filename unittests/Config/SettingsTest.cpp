#include "cutidy/Settings.h"
#include <gmock/gmock.h>

using namespace cutidy;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

namespace {

Settings config(llvm::StringRef Text) {
  return llvm::ExitOnError()(parseConfig(Text, "/project/.cutidy.yaml"));
}

Options options(llvm::StringRef Text) { return combine(config(Text), {}); }

std::string failure(llvm::StringRef Text) {
  return llvm::toString(parseConfig(Text, "c.yaml").takeError());
}

TEST(Settings, EmptyFileGivesTheDefaults) {
  for (const char *Text : {"", "# nothing\n", "---\n", "kernels:\n"}) {
    EXPECT_EQ(options(Text).Level, 1U);
    EXPECT_FALSE(options(Text).Promised.BlockDim);
  }
}

TEST(Settings, EveryKey) {
  Options Opts = options("\xEF\xBB\xBFlevel: 2\r\n"
                         "checks: [-*, cutidy-vector-*]\r\n"
                         "flags: -DN=1\r\n"
                         "missed: true\r\n"
                         "block-dim: [32, 4]\r\n"
                         "grid-dim: 2147483647, 65535, 1\r\n"
                         "assume:\r\n  - n > 0\r\n  - '!(n & 3)'\r\n"
                         "assume-aligned: 16\r\n"
                         "assume-noalias: true");
  EXPECT_EQ(Opts.Level, 2U);
  EXPECT_EQ(Opts.Checks, "-*,cutidy-vector-*,");
  EXPECT_THAT(Opts.CompilerFlags, ElementsAre("-DN=1"));
  EXPECT_TRUE(Opts.Missed);
  EXPECT_EQ(Opts.Promised.BlockDim, (Dim3{32, 4, 1}));
  EXPECT_EQ(Opts.Promised.GridDim, (Dim3{2147483647, 65535, 1}));
  EXPECT_THAT(Opts.Promised.Assume, ElementsAre("n > 0", "!(n & 3)"));
  EXPECT_EQ(Opts.Promised.Aligned, 16U);
  EXPECT_TRUE(Opts.Promised.NoAlias);
}

TEST(Settings, KernelOverridesFileAndCommandLineOverridesBoth) {
  Settings Project = config("{level: 2, block-dim: 64, grid-dim: 8, flags: -DA,"
                            " assume: n > 0, assume-noalias: true, kernels: {"
                            "k: {block-dim: 128, assume: [], assume-noalias: "
                            "false, assume-aligned: 4}}}");
  Options Opts =
      combine(Project, config("{level: 1, assume-aligned: 16, flags: -DB}"));
  EXPECT_EQ(Opts.Level, 1U);
  EXPECT_THAT(Opts.CompilerFlags, ElementsAre("-DA", "-DB"));
  EXPECT_EQ(Opts.Promised.BlockDim, (Dim3{64, 1, 1}));
  const Promises &Kernel = Opts.PromisedByKernel.at("k");
  EXPECT_EQ(Kernel.BlockDim, (Dim3{128, 1, 1}));
  EXPECT_EQ(Kernel.GridDim, (Dim3{8, 1, 1}));
  EXPECT_THAT(Kernel.Assume, IsEmpty());
  EXPECT_FALSE(Kernel.NoAlias);
  EXPECT_EQ(Kernel.Aligned, 16U);
}

TEST(Settings, PathsStartAtTheFile) {
  EXPECT_THAT(
      options("flags: [-Ia, -I, b, -isystem=c, -I/d, -DI=e, -I]").CompilerFlags,
      ElementsAre("-I/project/a", "-I", "/project/b", "-isystem=/project/c",
                  "-I/d", "-DI=e", "-I"));
}

TEST(Settings, CommentInLatin1) {
  EXPECT_EQ(options("# caf\xE9\nlevel: 2 # \xFF\n").Level, 2U);
}

TEST(Settings, NameThatNoKernelCanHave) {
  for (const std::string Name : {"ns::k", "k<4>", "k()", "conv_*", "a, b"})
    EXPECT_THAT(failure("kernels:\n  " + Name + ":\n    level: 2\n"),
                HasSubstr("c.yaml:2:3: expected one kernel's name"));
}

TEST(Settings, ImpossibleLaunches) {
  for (const char *Text :
       {"block-dim: 0", "block-dim: -1", "block-dim: 1025", "block-dim: 1,1,65",
        "block-dim: 32,33", "block-dim: 1,1,1,1", "block-dim: 8,",
        "block-dim: []", "block-dim: 8x8", "block-dim: 4294967297",
        "grid-dim: 2147483648", "grid-dim: 1,1,65536", "assume-aligned: 0",
        "assume-aligned: 24", "assume-noalias: maybe", "level: 0"})
    EXPECT_THAT(failure(Text), HasSubstr("c.yaml:1:1: invalid")) << Text;
}

TEST(Settings, MalformedFiles) {
  EXPECT_EQ(failure("kernels:\n  k:\n    flags: -DA\n"),
            "c.yaml:3:5: unknown key 'flags'");
  EXPECT_THAT(failure("level: 1\nlevel: 2"), HasSubstr("given twice"));
  EXPECT_THAT(failure("level:"), HasSubstr("expected a value"));
  EXPECT_THAT(failure("assume: [[n]]"), HasSubstr("expected a value"));
  EXPECT_THAT(failure("- level"), HasSubstr("'key: value'"));
  EXPECT_THAT(failure("level: 1\n---\nlevel: 2"), HasSubstr("only one"));
  EXPECT_THAT(failure("checks: nothing"), HasSubstr("no rule matches"));
  EXPECT_THAT(failure("assume: [n > 0"), HasSubstr("c.yaml:1:14: "));
}

TEST(Settings, NegationIsNotLostAsATag) {
  EXPECT_THAT(failure("assume: ! (n < 0)"), HasSubstr("needs quotes"));
  EXPECT_THAT(failure("assume: !n && m"), HasSubstr("needs quotes"));
}

} // namespace
