// A text under successive rounds of edits, which are kept composed into one
// round against the original.

#ifndef CUTIDY_EDITEDSOURCE_H
#define CUTIDY_EDITEDSOURCE_H

#include "cutidy/Finding.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace cutidy {

class EditedSource {
public:
  explicit EditedSource(llvm::StringRef Original);

  const std::string &text() const { return Text; }
  /// Sorted edits, no two of them touching, that turn the original into text().
  const std::vector<Edit> &edits() const { return Composed; }

  /// Applies sorted edits to text(). Their line feeds become the original's
  /// line ending.
  void apply(std::vector<Edit> Round);

  /// Where a part of text() came from. New text maps to all that it replaced.
  Span toOriginal(Span Where) const;

private:
  void compose(llvm::ArrayRef<Edit> Round);

  std::string Text;
  bool UsesCrLf;
  std::vector<Edit> Composed;
  std::vector<Span> Inserted; ///< Where each composed edit lies in `Text`.
};

} // namespace cutidy

#endif
