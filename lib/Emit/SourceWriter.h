// Builds a function's new text out of new lines and pieces of its source, and
// keeps track of the comments so that none is lost.

#ifndef CUTIDY_EMIT_SOURCEWRITER_H
#define CUTIDY_EMIT_SOURCEWRITER_H

#include "cutidy/Finding.h"
#include "cutidy/Text.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/StringRef.h"
#include <optional>

namespace cutidy {

class SourceWriter {
public:
  static constexpr std::size_t LineWidth = 100;

  SourceWriter(llvm::StringRef Source, llvm::ArrayRef<Span> Comments)
      : Source(Source), Comments(Comments), Printed(Comments.size()) {}

  // Questions about the source.
  llvm::StringRef text(Span Where) const {
    return Source.slice(Where.Begin, Where.End);
  }
  llvm::StringRef indentAt(unsigned Offset) const {
    return indentationAt(Source, Offset);
  }
  bool startsLine(unsigned Offset) const {
    return lineStartBefore(Source, Offset).has_value();
  }
  bool hasComments(Span Where) const {
    return firstCommentFrom(Where.Begin) != firstCommentFrom(Where.End);
  }
  /// The `}` that only comments part from `Offset`; otherwise `Offset` itself.
  unsigned closingBraceAfter(unsigned Offset) const;

  // Pieces of the source.
  /// Copies source text, moving its later lines from `Old` to `Indent`.
  void copy(Span Where, llvm::StringRef Indent, llvm::StringRef Old);
  void copy(Span Where, llvm::StringRef Indent) {
    copy(Where, Indent, indentAt(Where.Begin));
  }
  /// Copies the text between two neighbours, unless a comment that belongs
  /// before it is still to come.
  bool copyGap(Span Gap);
  /// Prints the comments that followed the source offset `End` on its line.
  void finishLine(std::optional<unsigned> End);
  /// Prints the comments before an offset that have not been printed yet.
  void flushComments(unsigned Before, llvm::StringRef Indent);
  void keepBlankLine(unsigned Offset);

  // New text.
  void newLine(llvm::StringRef Indent) { (Out += '\n') += Indent; }
  void printComment(llvm::StringRef Text, llvm::StringRef Indent);
  /// Appends what replaces the source at `Old`, broken at its loosest operators
  /// if it is too long.
  void write(llvm::StringRef Text, Span Old, llvm::StringRef Indent);

  std::string Out;
  std::string Unit; ///< One level of indentation.

private:
  std::size_t firstCommentFrom(unsigned Offset) const {
    return std::ranges::lower_bound(Comments, Offset, {}, &Span::Begin) -
           Comments.begin();
  }

  llvm::StringRef Source;
  llvm::ArrayRef<Span> Comments;
  llvm::BitVector Printed;
  std::size_t NextComment = 0; ///< All before it are printed.
};

} // namespace cutidy

#endif
