// The handling of text that the report formats share.

#ifndef CUTIDY_LIB_REPORT_TEXT_H
#define CUTIDY_LIB_REPORT_TEXT_H

#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace cutidy {

/// Both count from 1.
struct Position {
  unsigned Line;
  unsigned Column;
};

/// Finds lines as Clang does: they end at LF, CRLF or CR. A byte order mark is
/// no part of the first.
class LineIndex {
public:
  explicit LineIndex(llvm::StringRef Text);

  /// The column counts bytes, as Clang's does.
  Position position(unsigned Offset) const;
  /// The column counts code points, as editors do.
  Position characterPosition(unsigned Offset) const;
  /// The line that holds `Offset`, without its ending.
  llvm::StringRef line(unsigned Offset) const;

private:
  llvm::StringRef Text;
  std::vector<unsigned> Starts;
};

/// Whether `Byte` continues a UTF-8 character.
inline bool isContinuation(char Byte) { return (Byte & 0xC0) == 0x80; }

/// `Text` with U+FFFD for every byte that is not UTF-8.
std::string asUtf8(llvm::StringRef Text);

} // namespace cutidy

#endif
