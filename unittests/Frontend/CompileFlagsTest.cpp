#include "cutidy/Frontend/CompileFlags.h"
#include "gmock/gmock.h"

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

namespace cutidy {
namespace {

class Flags : public testing::Test {
protected:
  void write(const char *Path, const char *Text) {
    Files.addFile(Path, 0, llvm::MemoryBuffer::getMemBuffer(Text));
  }
  CompileFlags translate(const std::vector<std::string> &Given) {
    return llvm::cantFail(translateFlags(Given, Files));
  }
  std::string failure(const std::vector<std::string> &Given) {
    return llvm::toString(translateFlags(Given, Files).takeError());
  }

  llvm::vfs::InMemoryFileSystem Files;
};

TEST_F(Flags, AValueMayBeJoinedSeparateOrAfterAnEqualsSign) {
  EXPECT_THAT(translate({"-Ia", "-I", "b c", "--include-path=d", "-isystem=e"})
                  .Arguments,
              ElementsAre("-I", "a", "-I", "b c", "-I", "d", "-isystem", "e"));
}

TEST_F(Flags, CommasSeparateItemsAsInNvcc) {
  EXPECT_THAT(translate({"-Ia,b", "-DA=1,B"}).Arguments,
              ElementsAre("-I", "a", "-I", "b", "-D", "A=1", "-D", "B"));
}

TEST_F(Flags, CommasInAValueAreKept) {
  write("a,b/header.h", "");
  EXPECT_THAT(
      translate({"-DF(a,b)=a", "-DL=1,2", "-DE=a\\,b", "-DS=\"a,b\"", "-Ia,b"})
          .Arguments,
      ElementsAre("-D", "F(a,b)=a", "-D", "L=1,2", "-D", "E=a,b", "-D",
                  "S=\"a,b\"", "-I", "a,b"));
}

TEST_F(Flags, TheNewestArchitectureWins) {
  EXPECT_EQ(
      translate({"--generate-code=arch=compute_75,code=[compute_75,sm_75]",
                 "-gencode", "arch=compute_90a,code=sm_90a",
                 "--offload-arch=sm_80"})
          .Architecture,
      "sm_90a");
  EXPECT_EQ(translate({"-gencode", "code=sm_86,arch=compute_80"}).Architecture,
            "sm_80");
  EXPECT_EQ(translate({"-arch=native"}).Architecture, "");
}

TEST_F(Flags, RelocatableCodeTakesAValue) {
  EXPECT_THAT(translate({"-rdc", "true"}).Arguments,
              ElementsAre("-D__CUDACC_RDC__"));
  EXPECT_THAT(translate({"-rdc=false"}).Arguments, IsEmpty());
}

TEST_F(Flags, HostFlagsCountForTheirMacrosAndIncludes) {
  EXPECT_THAT(translate({"-Xcompiler=-fPIC,-DA", "-Xcompiler", "-Wall -Ib",
                         "-Xcompiler", "-include", "-Xcompiler", "c.h"})
                  .Arguments,
              ElementsAre("-D", "A", "-I", "b", "-include", "c.h"));
}

TEST_F(Flags, ThoseForOtherToolsAreDropped) {
  EXPECT_THAT(
      translate({"-forward-unknown-to-host-compiler", "-O3", "-x", "cu", "-c",
                 "k.cu", "-o", "k.o", "-Xptxas", "-DA", "-Xlinker=-Ib",
                 "-ccbin", "g++", "-lineinfo", "-include-pch", "a.pch"})
          .Arguments,
      IsEmpty());
}

TEST_F(Flags, SwitchesDefineNvccsMacros) {
  EXPECT_THAT(translate({"-rdc=true", "--expt-extended-lambda", "-std=c++20"})
                  .Arguments,
              ElementsAre("-D__CUDACC_RDC__", "-D__CUDACC_EXTENDED_LAMBDA__",
                          "-std=gnu++20"));
}

TEST_F(Flags, OptionsFilesAreReadInPlace) {
  write("outer.rsp", "\xEF\xBB\xBF-I\"a b\"\r\n@inner.rsp");
  write("inner.rsp", "-DB");
  EXPECT_THAT(translate({"--options-file", "outer.rsp", "-UB"}).Arguments,
              ElementsAre("-I", "a b", "-D", "B", "-U", "B"));
}

TEST_F(Flags, FailuresNameTheirCause) {
  write("loop.rsp", "-optf loop.rsp");
  EXPECT_THAT(failure({"-I"}), HasSubstr("'-I' needs a value"));
  EXPECT_THAT(failure({"@gone.rsp"}), HasSubstr("'gone.rsp'"));
  EXPECT_THAT(failure({"@loop.rsp"}), HasSubstr("name itself"));
}

} // namespace
} // namespace cutidy
