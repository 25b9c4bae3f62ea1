#include "SourceWriter.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include <array>

using namespace llvm;

namespace cutidy {

void SourceWriter::copy(Span Where, StringRef Indent, StringRef Old) {
  Printed.set(firstCommentFrom(Where.Begin), firstCommentFrom(Where.End));
  StringRef Text = text(Where);
  // White space is part of a literal that spans lines.
  if (!Text.contains('\n') || Old == Indent || Text.contains("R\"") ||
      Text.contains("\\\n") || Text.contains("\\\r")) {
    Out += Text;
    return;
  }
  for (StringRef Rest : split(Text, '\n')) {
    if (Rest.data() != Text.data()) {
      Out += '\n';
      if (!Rest.consume_front(Old))
        Rest = Rest.ltrim(" \t");
      if (!Rest.trim().empty())
        Out += Indent;
    }
    Out += Rest;
  }
}

void SourceWriter::printComment(StringRef Text, StringRef Indent) {
  for (StringRef Line : split(Text, '\n')) {
    newLine(Indent);
    (Out += "// ") += Line;
  }
}

void SourceWriter::finishLine(std::optional<unsigned> End) {
  for (std::size_t I = End ? firstCommentFrom(*End) : Comments.size();
       I < Comments.size(); ++I) {
    StringRef Gap = text({*End, Comments[I].Begin});
    if (Printed[I] || Gap.find_first_not_of(" \t") != StringRef::npos)
      return;
    Out += text({*End, Comments[I].End});
    Printed.set(I);
    End = Comments[I].End;
  }
}

void SourceWriter::flushComments(unsigned Before, StringRef Indent) {
  for (; NextComment < Comments.size() && Comments[NextComment].Begin < Before;
       ++NextComment)
    if (!Printed[NextComment]) {
      keepBlankLine(Comments[NextComment].Begin);
      newLine(Indent);
      copy(Comments[NextComment], Indent);
    }
}

unsigned SourceWriter::closingBraceAfter(unsigned Offset) const {
  unsigned At = Offset;
  for (std::size_t I = firstCommentFrom(At);
       I < Comments.size() && text({At, Comments[I].Begin}).trim().empty(); ++I)
    At = Comments[I].End;
  return Source.drop_front(At).ltrim().starts_with("}") ? At : Offset;
}

void SourceWriter::keepBlankLine(unsigned Offset) {
  StringRef Before = Source.take_front(Offset);
  if (Before.drop_front(Before.rtrim().size()).count('\n') > 1 &&
      Out.back() != '{')
    Out += '\n';
}

bool SourceWriter::copyGap(Span Gap) {
  std::size_t First = firstCommentFrom(Gap.Begin),
              Last = firstCommentFrom(Gap.End);
  if (Printed.find_first_unset_in(std::min(NextComment, First), First) >= 0 ||
      Printed.find_first_in(First, Last) >= 0)
    return false;
  NextComment = std::max(NextComment, First);
  Printed.set(First, Last);
  Out += text(Gap);
  return true;
}

/// How many more brackets `Text` opens than it closes.
static int openBrackets(StringRef Text) {
  return Text.count('(') + Text.count('[') - Text.count(')') - Text.count(']');
}

/// The space after the loosest operator of `Text`, if possible within `Room`.
static std::size_t findBreak(StringRef Text, std::ptrdiff_t Room) {
  static constexpr std::array Loosest = {";",   " =",  " ?", " :",
                                         " ||", " &&", ",",  " +"};
  std::size_t Break = StringRef::npos;
  int Depth = 0, BestRank = std::numeric_limits<int>::max();
  for (std::size_t At = 0; At < Text.size() && (std::cmp_less(At, Room) ||
                                                Break == StringRef::npos);
       ++At) {
    if (Text.substr(At).starts_with("/*"))
      At = std::min(Text.find("*/", At + 2), Text.size() - 1);
    Depth += openBrackets(Text.substr(At, 1));
    if (Text[At] != ' ' || At <= SourceWriter::LineWidth / 5)
      continue;
    for (auto [Order, Token] : enumerate(Loosest))
      if (int Rank = Depth * 8 + static_cast<int>(Order);
          Text.take_front(At).ends_with(Token) && Rank <= BestRank) {
        BestRank = Rank;
        Break = At;
      }
  }
  return Break;
}

void SourceWriter::write(StringRef Text, Span Old, StringRef Indent) {
  // Opaque text brings its comments along.
  StringMap<std::size_t> Brought;
  for (std::size_t I = firstCommentFrom(Old.Begin);
       I < firstCommentFrom(Old.End); ++I)
    if (StringRef Comment = text(Comments[I]);
        Brought[Comment]++ < Text.count(Comment))
      Printed.set(I);

  std::size_t Used = Indent.size();
  int Open = -(Text.starts_with("if (") || Text.starts_with("for ("));
  while (Used + Text.size() > LineWidth &&
         Text.find_first_of("\"'\n") == StringRef::npos) {
    std::size_t Break = findBreak(Text, LineWidth - Used);
    if (Break == StringRef::npos)
      break;
    Out += Text.take_front(Break);
    Open += openBrackets(Text.take_front(Break));
    std::string Deeper = Indent.str() + Unit + Unit +
                         std::string(2 * std::clamp(Open, 0, 6), ' ');
    newLine(Deeper);
    Used = Deeper.size();
    Text = Text.drop_front(Break + 1);
  }
  Out += Text;
}

} // namespace cutidy
