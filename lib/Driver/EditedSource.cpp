#include "cutidy/EditedSource.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace cutidy {

static std::string applyWithin(StringRef Text, Span Part,
                               ArrayRef<Edit> Edits) {
  std::string Result;
  unsigned Copied = Part.Begin;
  for (const Edit &E : Edits) {
    Result += Text.slice(Copied, E.Where.Begin);
    Result += E.Text;
    Copied = E.Where.End;
  }
  Result += Text.slice(Copied, Part.End);
  return Result;
}

/// Text that was copied from the source has its carriage returns already.
static std::string withCrLf(StringRef Text, char Previous) {
  std::string Result;
  for (const char C : Text) {
    if (C == '\n' && Previous != '\r')
      Result += '\r';
    Result += Previous = C;
  }
  return Result;
}

EditedSource::EditedSource(StringRef Original)
    : Text(Original),
      UsesCrLf(2 * Original.count("\r\n") > Original.count('\n')) {}

void EditedSource::apply(std::vector<Edit> Round) {
  if (UsesCrLf)
    for (Edit &E : Round)
      E.Text = withCrLf(E.Text, E.Where.Begin ? Text[E.Where.Begin - 1] : '\0');
  compose(Round);
  Text = applyWithin(Text, {0, static_cast<unsigned>(Text.size())}, Round);

  Inserted.clear();
  unsigned Growth = 0; // Wraps when the text shrinks.
  for (const Edit &E : Composed) {
    const unsigned Begin = E.Where.Begin + Growth;
    Inserted.push_back({Begin, Begin + static_cast<unsigned>(E.Text.size())});
    Growth = Inserted.back().End - E.Where.End;
  }
}

/// Each run of old and new edits that touch in `Text` becomes one edit.
void EditedSource::compose(ArrayRef<Edit> Round) {
  std::vector<Edit> Result;
  size_t Old = 0;
  size_t New = 0;
  unsigned Growth = 0;
  const auto NextBegin = [&] {
    return std::min(Old < Inserted.size() ? Inserted[Old].Begin : ~0U,
                    New < Round.size() ? Round[New].Where.Begin : ~0U);
  };
  while (NextBegin() != ~0U) {
    Span Run{NextBegin(), NextBegin()};
    const unsigned OriginalBegin = Run.Begin - Growth;
    const size_t FirstNew = New;
    while (NextBegin() <= Run.End) {
      if (Old < Inserted.size() && Inserted[Old].Begin <= Run.End) {
        Run.End = std::max(Run.End, Inserted[Old].End);
        Growth = Inserted[Old].End - Composed[Old].Where.End;
        ++Old;
      } else {
        Run.End = std::max(Run.End, Round[New++].Where.End);
      }
    }
    Result.push_back(
        {{OriginalBegin, Run.End - Growth},
         applyWithin(Text, Run, Round.slice(FirstNew, New - FirstNew))});
  }
  Composed = std::move(Result);
}

Span EditedSource::toOriginal(Span Where) const {
  // Maps the byte at `Offset` to the bytes that it came from.
  const auto Origin = [&](unsigned Offset) -> Span {
    const size_t Started =
        partition_point(Inserted, [&](Span S) { return S.Begin <= Offset; }) -
        Inserted.begin();
    if (Started == 0)
      return {Offset, Offset + 1};
    const Span Replaced = Composed[Started - 1].Where;
    const unsigned End = Inserted[Started - 1].End;
    if (Offset < End)
      return Replaced;
    return {Offset - End + Replaced.End, Offset - End + Replaced.End + 1};
  };
  const unsigned Begin = Origin(Where.Begin).Begin;
  return {Begin, Where.empty() ? Begin : Origin(Where.End - 1).End};
}

} // namespace cutidy
