// Prints terms, leaving out the casts that C++ would put back.

#ifndef CUTIDY_EMIT_TERMPRINTER_H
#define CUTIDY_EMIT_TERMPRINTER_H

#include "cutidy/Model/Term.h"
#include "llvm/ADT/DenseMap.h"

namespace cutidy {

class TermPrinter {
public:
  /// Temporaries, as they are named where the printer stands.
  llvm::DenseMap<const Variable *, std::string> Names;

  std::string name(const Variable *V) const;
  std::string print(TermRef T) { return print(T, 0); }
  /// `T` where it is assigned to its own type.
  std::string converted(TermRef T);
  /// `Target = Value`, or `Target += ...` where `Compound` and the shape allow.
  std::string assignment(TermRef Target, TermRef Value, bool Compound);

private:
  /// In parentheses unless it binds at least as tightly as `Needed`.
  std::string print(TermRef T, unsigned Needed);
  std::string bare(TermRef T);
  std::string operand(TermRef Parent, TermRef T, bool IsRight,
                      bool Convertible);
  std::string binary(TermRef T);
  std::string access(TermRef T);
};

} // namespace cutidy

#endif
