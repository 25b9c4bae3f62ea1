// Lines, columns and encodings of text as people save it.

#ifndef CUTIDY_TEXT_H
#define CUTIDY_TEXT_H

#include "llvm/ADT/StringRef.h"
#include <optional>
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

llvm::StringRef withoutByteOrderMark(llvm::StringRef Text);

/// Where the line of `Offset` begins, if only blanks lie between.
std::optional<unsigned> lineStartBefore(llvm::StringRef Text, unsigned Offset);

/// The blanks that begin the line of `Offset`. None far into a line, since a
/// file may be all on one.
llvm::StringRef indentationAt(llvm::StringRef Text, unsigned Offset);

/// Splits a command line as a shell would.
std::vector<std::string> splitArguments(llvm::StringRef Text);

/// Whether `Byte` continues a UTF-8 character.
inline bool isContinuation(char Byte) { return (Byte & 0xC0) == 0x80; }

/// `Text` with U+FFFD for every byte that is not UTF-8.
std::string asUtf8(llvm::StringRef Text);

} // namespace cutidy

#endif
