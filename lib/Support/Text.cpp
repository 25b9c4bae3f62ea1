#include "cutidy/Text.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/StringSaver.h"

using namespace llvm;

namespace cutidy {

LineIndex::LineIndex(StringRef Text) : Text(Text) {
  Starts.push_back(Text.size() - withoutByteOrderMark(Text).size());
  for (auto [Offset, Byte] : enumerate(Text))
    if (Byte == '\n' ||
        (Byte == '\r' && !Text.substr(Offset).starts_with("\r\n")))
      Starts.push_back(Offset + 1);
}

Position LineIndex::position(unsigned Offset) const {
  Offset = std::max(Offset, Starts.front());
  unsigned Line = upper_bound(Starts, Offset) - Starts.begin();
  return {Line, Offset - Starts[Line - 1] + 1};
}

Position LineIndex::characterPosition(unsigned Offset) const {
  auto [Line, Column] = position(Offset);
  std::string Before = asUtf8(Text.substr(Starts[Line - 1], Column - 1));
  return {Line, unsigned(Before.size() - count_if(Before, isContinuation) + 1)};
}

StringRef LineIndex::line(unsigned Offset) const {
  unsigned Line = position(Offset).Line;
  size_t End = Line < Starts.size() ? Starts[Line] : Text.size();
  return Text.slice(Starts[Line - 1], End).rtrim("\r\n");
}

StringRef withoutByteOrderMark(StringRef Text) {
  Text.consume_front("\xEF\xBB\xBF");
  return Text;
}

std::optional<unsigned> lineStartBefore(StringRef Text, unsigned Offset) {
  StringRef Before = Text.take_front(Offset).rtrim(" \t");
  if (!withoutByteOrderMark(Before).empty() && !Before.ends_with("\n"))
    return std::nullopt;
  return Before.size();
}

StringRef indentationAt(StringRef Text, unsigned Offset) {
  constexpr size_t MaxColumn = 4096;
  StringRef Before = Text.take_front(Offset).take_back(MaxColumn);
  StringRef Line = Before.drop_front(Before.rfind('\n') + 1);
  return Line.size() == MaxColumn
             ? ""
             : Line.take_while([](char C) { return C == ' ' || C == '\t'; });
}

std::vector<std::string> splitArguments(StringRef Text) {
  BumpPtrAllocator Storage;
  StringSaver Saver(Storage);
  SmallVector<const char *> Words;
  cl::TokenizeGNUCommandLine(Text, Saver, Words);
  return {Words.begin(), Words.end()};
}

std::string asUtf8(StringRef Text) {
  return json::isUTF8(Text) ? Text.str() : json::fixUTF8(Text);
}

} // namespace cutidy
