// What the `#if`s and macros of an included header could declare otherwise.

#ifndef CUTIDY_LIFT_HEADERCHOICES_H
#define CUTIDY_LIFT_HEADERCHOICES_H

#include "cutidy/Frontend/SourceIndex.h"
#include "clang/AST/Decl.h"
#include <map>

namespace cutidy {

class FixityIndex;

class HeaderChoices {
public:
  HeaderChoices(clang::Preprocessor &PP, FixityIndex &Main)
      : PP(PP), Sources(PP.getSourceManager()), Main(Main) {}

  /// Whether `D`, or what it returns, may have another type.
  bool choosesType(const clang::Decl *D);
  bool choosesParameters(const clang::FunctionDecl *Function);
  /// Whether the macro defined at `Where` may have another definition.
  bool choosesMacro(clang::SourceLocation Where);

private:
  const SourceIndex &indexOf(clang::FileID File);
  bool isInOtherHeader(const clang::NamedDecl *D) const;
  bool isIncludedByChoice(clang::FileID File);
  bool hasUnsettledMacro(clang::TypeLoc Type);
  std::vector<unsigned> rivalsOf(const clang::NamedDecl *D);
  bool findTypeChoice(const clang::NamedDecl *D);

  clang::Preprocessor &PP;
  const clang::SourceManager &Sources;
  FixityIndex &Main;
  std::map<clang::FileID, SourceIndex> Indices;
  llvm::DenseMap<const clang::Decl *, bool> ChosenTypes;
};

} // namespace cutidy

#endif
