#include "Text.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace cutidy {

LineIndex::LineIndex(StringRef Text) : Text(Text) {
  constexpr StringLiteral ByteOrderMark = "\xEF\xBB\xBF";
  Starts.push_back(Text.starts_with(ByteOrderMark) ? ByteOrderMark.size() : 0);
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

std::string asUtf8(StringRef Text) {
  return json::isUTF8(Text) ? Text.str() : json::fixUTF8(Text);
}

} // namespace cutidy
