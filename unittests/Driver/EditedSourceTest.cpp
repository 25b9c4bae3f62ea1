#include "cutidy/EditedSource.h"
#include "llvm/ADT/STLExtras.h"
#include "gtest/gtest.h"
#include <random>

namespace cutidy {
namespace {

std::string applied(std::string Text, const std::vector<Edit> &Edits) {
  for (const Edit &E : llvm::reverse(Edits))
    Text.replace(E.Where.Begin, E.Where.End - E.Where.Begin, E.Text);
  return Text;
}

std::vector<Edit> randomEdits(size_t Size, std::mt19937 &Random) {
  const auto Below = [&](unsigned Bound) -> unsigned {
    return Random() % Bound;
  };
  std::vector<Edit> Edits;
  for (unsigned At = Below(6); At + 3 <= Size;
       At = Edits.back().Where.End + Below(6))
    Edits.push_back(
        {{At, At + Below(4)}, std::string(Below(4), char('A' + Below(26)))});
  return Edits;
}

TEST(EditedSource, ComposedEditsGiveTheSameTextAsTheirRounds) {
  const std::string Original = "abcdefghijklmnopqrstuvwxyz";
  for (unsigned Seed = 0; Seed < 2000; ++Seed) {
    std::mt19937 Random(Seed);
    EditedSource Source(Original);
    std::string Expected = Original;
    for (int Round = 0; Round < 3; ++Round) {
      const std::vector<Edit> Edits = randomEdits(Expected.size(), Random);
      Expected = applied(Expected, Edits);
      Source.apply(Edits);
    }
    ASSERT_EQ(Source.text(), Expected) << Seed;
    ASSERT_EQ(applied(Original, Source.edits()), Expected) << Seed;
    // Clang's tools take two insertions at one place for a conflict.
    const auto Touch = [](const Edit &A, const Edit &B) {
      return A.Where.End >= B.Where.Begin;
    };
    ASSERT_EQ(std::ranges::adjacent_find(Source.edits(), Touch),
              Source.edits().end())
        << Seed;
  }
}

TEST(EditedSource, PlacesMapBackToTheOriginal) {
  EditedSource Source("one two three");
  Source.apply({{{4, 7}, "seventeen"}});
  EXPECT_EQ(Source.toOriginal({0, 3}), (Span{0, 3}));
  EXPECT_EQ(Source.toOriginal({6, 8}), (Span{4, 7}));
  EXPECT_EQ(Source.toOriginal({14, 19}), (Span{8, 13}));
}

TEST(EditedSource, NewLinesEndAsTheFilesDo) {
  EditedSource Source("a\r\nb\r\n");
  Source.apply({{{3, 3}, "new\ncopied\r\n"}});
  EXPECT_EQ(Source.text(), "a\r\nnew\r\ncopied\r\nb\r\n");
}

} // namespace
} // namespace cutidy
