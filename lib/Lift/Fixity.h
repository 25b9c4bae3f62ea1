// How much the preprocessor can change what a name means.

#ifndef CUTIDY_LIFT_FIXITY_H
#define CUTIDY_LIFT_FIXITY_H

#include "HeaderChoices.h"
#include "cutidy/Frontend/SourceIndex.h"

namespace cutidy {

/// How much other `-D` flags or another target can change what a name means.
enum class Fixity : std::uint8_t {
  Settled,
  SomeValue, ///< It stays a number, but which is unknown.
  Unsettled,
};

/// Generators define these once for each platform, always to the same effect.
bool isStandardTypeName(llvm::StringRef Name);

class FixityIndex : public SourceIndex {
public:
  /// Adds to `NamesInMacros` those in the headers' macros that the file uses.
  explicit FixityIndex(clang::Preprocessor &PP);

  /// Whether `Where` uses a macro that makes names with `##`, which no token
  /// then shows.
  bool mayPaste(Span Where) const;
  /// Whether `Where` uses a macro whose other definitions are out of sight.
  bool mayNameAnything(Span Where) const;

  HeaderChoices Headers;

  Fixity fixityOf(llvm::StringRef Name);
  /// The least fixed of the names in `Where`.
  Fixity fixityOf(Span Where);
  /// For a type whose meaning depends on the preprocessor.
  void markUnsettled(llvm::StringRef Name);
  /// Marks each of the file's `Declared` names that a skipped branch seems to
  /// declare too. `Parsed` are the offsets of the declarations that Clang saw.
  void markRedeclared(const llvm::StringSet<> &Declared,
                      const llvm::DenseSet<unsigned> &Parsed);

private:
  llvm::SmallVector<const clang::MacroInfo *, 1>
  importsOf(llvm::StringRef Name) const;
  bool followMacro(llvm::StringRef Name);
  Fixity computeFixity(llvm::StringRef Name);
  Fixity fixityOfDefinition(const Directive &Definition);
  Fixity fixityOfImport(llvm::StringRef Name,
                        const clang::MacroInfo &Macro) const;

  llvm::StringMap<Fixity> Fixities;
  /// Those from `-D` or a header's `#if` that are more than a number.
  llvm::StringSet<> OpenMacros;
  llvm::StringMap<bool> Pastes;
  std::vector<unsigned> PasteOffsets;
};

} // namespace cutidy

#endif
