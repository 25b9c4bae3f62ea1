#include "cutidy/Report/Report.h"
#include <gmock/gmock.h>

using namespace cutidy;
using testing::HasSubstr;

namespace {

/// A file with one finding, on the first `Marked`.
FileReport marked(const std::string &Input, const std::string &Marked) {
  auto Begin = unsigned(Input.find(Marked));
  Span Where = {Begin, unsigned(Begin + Marked.size())};
  return {"k.cu",
          Input,
          {.Findings = {{"rule", FindingKind::Rewrite, Where, "why"}}}};
}

template <typename Printer, typename... Rest>
std::string printed(Printer Print, const FileReport &File, Rest... Arguments) {
  std::string Text;
  llvm::raw_string_ostream OS(Text);
  Print(OS, File, Arguments...);
  return Text;
}

std::string diff(const std::string &Input, const std::vector<Edit> &Edits) {
  FileReport File = {"k.cu", Input, {.Source = Input, .Edits = Edits}};
  for (const auto &[Where, Text] : llvm::reverse(Edits))
    File.Output.Source.replace(Where.Begin, Where.End - Where.Begin, Text);
  return printed(printDiff, File).substr(strlen("--- k.cu\n+++ k.cu\n"));
}

TEST(Report, FindingWithNote) {
  FileReport File =
      marked("\xEF\xBB\xBFif (a)\r\n\tif (a) {\r\n}", "(a) {\r\n}");
  File.Output.Findings[0].Notes = {{{7, 8}, "here"}};
  EXPECT_EQ(printed(printText, File, true),
            "k.cu:2:5: warning: why [cutidy-rule]\n"
            "    2 |  if (a) {\n"
            "      |     ^~~~~\n"
            "k.cu:1:5: note: here\n"
            "    1 | if (a)\n"
            "      |     ^\n");
  EXPECT_EQ(printed(printText, File, false), "");
}

TEST(Report, LongLinesAreClipped) {
  std::string Padding(80000, '.');
  std::string Text =
      printed(printText, marked(Padding + "x" + Padding, "x"), true);
  llvm::SmallVector<llvm::StringRef> Lines;
  llvm::StringRef(Text).split(Lines, '\n');
  EXPECT_EQ(Lines[0], "k.cu:1:80001: warning: why [cutidy-rule]");
  EXPECT_LT(Lines[1].size(), 130U);
  EXPECT_EQ(Lines[1].find('x'), Lines[2].find('^'));
}

TEST(Report, ColumnsAfterOtherScripts) {
  FileReport File = marked("/*\xC3\xA9\xE9\x1B*/x", "x");
  EXPECT_EQ(printed(printText, File, true),
            "k.cu:1:9: warning: why [cutidy-rule]\n"
            "    1 | /*\xC3\xA9\xEF\xBF\xBD */x\n"
            "      |        ^\n");
  EXPECT_THAT(printed(printSarif, File, "1"), HasSubstr("\"startColumn\": 8"));
}

TEST(Report, MessagesStayText) {
  FileReport File = marked("a\nb", "a\nb");
  File.Output.Findings[0].Message = "i %0A {0}\r\n::error::";
  File.Output.Findings[0].Notes = {{{2, 3}, "here"}};
  EXPECT_EQ(printed(printGithub, File),
            "::warning file=k.cu,line=1,endLine=2,title=cutidy-rule::"
            "i %250A {0}%0D%0A::error::%0Aline 2: here\n");
  EXPECT_THAT(printed(printSarif, File, "1"), HasSubstr("i %0A {{0}}\\r\\n"));
}

TEST(Report, DiffKeepsTheLinesThatAnEditRepeats) {
  EXPECT_EQ(diff("a\nb\nc\n", {{{0, 6}, "a\nx\nc\n"}}),
            "@@ -1,3 +1,3 @@\n a\n-b\n+x\n c\n");
}

TEST(Report, DiffAtTheEnds) {
  EXPECT_EQ(diff("", {{{0, 0}, "a\n"}}), "@@ -0,0 +1,1 @@\n+a\n");
  EXPECT_EQ(diff("a\n", {{{0, 2}, ""}}), "@@ -1,1 +0,0 @@\n-a\n");
  EXPECT_EQ(diff("a", {{{1, 1}, "\n"}}),
            "@@ -1,1 +1,1 @@\n-a\n\\ No newline at end of file\n+a\n");
}

TEST(Report, DiffOfJoinedLines) {
  EXPECT_EQ(diff("a\nb\nc\n", {{{1, 2}, ""}}),
            "@@ -1,3 +1,2 @@\n-a\n-b\n+ab\n c\n");
}

TEST(Report, DistantChangesGetAHunkEach) {
  EXPECT_EQ(
      diff("a\n1\n2\n3\n4\n5\n6\n7\nb\n", {{{0, 2}, ""}, {{16, 17}, "c"}}),
      "@@ -1,4 +1,3 @@\n-a\n 1\n 2\n 3\n"
      "@@ -6,4 +5,4 @@\n 5\n 6\n 7\n-b\n+c\n");
}

} // namespace
