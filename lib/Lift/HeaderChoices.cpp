#include "HeaderChoices.h"
#include "Fixity.h"
#include "cutidy/Frontend/KnownHeaders.h"
#include "clang/AST/TypeLoc.h"
#include <functional>
#include <ranges>

using namespace clang;

namespace cutidy {

/// The words that give the name at `Offset` its type.
static std::string typeWords(const SourceIndex &Header, unsigned Offset) {
  std::string Words;
  auto Add = [&](auto Tokens) {
    for (const RawToken &T :
         std::move(Tokens) |
             std::views::take_while(std::not_fn(&RawToken::isBoundary)))
      Words += Header.text(T.Where).str() + " ";
  };
  if (Header.text(Header.tokenBefore(Offset).Where) == "using")
    Add(Header.tokensIn({Offset, Header.wholeFile().End}));
  else
    Add(Header.tokensIn({0, Offset}) | std::views::reverse);
  return Words;
}

const SourceIndex &HeaderChoices::indexOf(FileID File) {
  if (File == Sources.getMainFileID())
    return Main;
  return Indices.try_emplace(File, PP, File).first->second;
}

bool HeaderChoices::isInOtherHeader(const NamedDecl *D) const {
  return D && D->getIdentifier() && D->getLocation().isValid() &&
         !Main.offsetOf(D->getLocation()) && !isInKnownHeader(D) &&
         !isStandardTypeName(D->getName());
}

bool HeaderChoices::isIncludedByChoice(FileID File) {
  const SourceLocation Include = Sources.getIncludeLoc(File);
  if (Include.isInvalid())
    return false;
  auto [Outer, Offset] = Sources.getDecomposedExpansionLoc(Include);
  return indexOf(Outer).isInChoice(Offset) || isIncludedByChoice(Outer);
}

/// Looks at the innermost type alone, and so not at extents or parameters.
bool HeaderChoices::hasUnsettledMacro(TypeLoc Type) {
  while (TypeLoc Inner = Type.getNextTypeLoc())
    Type = Inner;
  if (Type.getSourceRange().isInvalid())
    return false;
  const SourceRange Range =
      Sources.getExpansionRange(Type.getSourceRange()).getAsRange();
  const SourceIndex &Header = indexOf(Sources.getFileID(Range.getBegin()));
  return llvm::any_of(Header.tokensIn(Header.spanOf(Range).value_or(Span())),
                      [&](const RawToken &T) {
                        const StringRef Word = Header.text(T.Where);
                        return Main.isMacro(Word) &&
                               Main.fixityOf(Word) == Fixity::Unsettled;
                      });
}

/// Where other branches of its header seem to declare the name too.
std::vector<unsigned> HeaderChoices::rivalsOf(const NamedDecl *D) {
  auto [File, Offset] = Sources.getDecomposedExpansionLoc(D->getLocation());
  const SourceIndex &Header = indexOf(File);
  const std::optional<Branch> Own = Header.branchAround(Offset);
  std::vector<unsigned> Rivals;
  for (const unsigned At :
       Own ? Header.mentionsOf(D->getName()) : ArrayRef<unsigned>()) {
    // Under another `#if`, a member or a function may well be a namesake.
    const std::optional<Span> Around = Header.conditionalAround(At);
    if (Around && !Own->Body.contains({At, At}) &&
        (isa<TypedefNameDecl>(D) || Around->contains({Offset, Offset})) &&
        Header.looksDeclared(Header.tokensIn({At, At + 1}).front()))
      Rivals.push_back(At);
  }
  return Rivals;
}

bool HeaderChoices::findTypeChoice(const NamedDecl *D) {
  const auto *Alias = dyn_cast<TypedefNameDecl>(D);
  const auto *Declarator = dyn_cast<DeclaratorDecl>(D);
  const TypeSourceInfo *Written = Alias        ? Alias->getTypeSourceInfo()
                                  : Declarator ? Declarator->getTypeSourceInfo()
                                               : nullptr;
  // Libraries declare a function or a constant for each type with a macro.
  if (!Written || D->getLocation().isMacroID())
    return Alias != nullptr;
  auto [File, Offset] = Sources.getDecomposedLoc(D->getLocation());
  return hasUnsettledMacro(Written->getTypeLoc()) ||
         (Alias && isIncludedByChoice(File)) ||
         llvm::any_of(rivalsOf(D), [&](unsigned Rival) {
           return typeWords(indexOf(File), Rival) !=
                  typeWords(indexOf(File), Offset);
         });
}

bool HeaderChoices::choosesType(const Decl *D) {
  const auto *Named = dyn_cast_or_null<NamedDecl>(D);
  auto [Known, IsNew] = ChosenTypes.try_emplace(D);
  if (IsNew)
    Known->second = isInOtherHeader(Named) && findTypeChoice(Named);
  return Known->second;
}

bool HeaderChoices::choosesParameters(const FunctionDecl *Function) {
  return isInOtherHeader(Function) && Function->getLocation().isFileID() &&
         (!rivalsOf(Function).empty() ||
          llvm::any_of(
              Function->parameters(), [&](const ParmVarDecl *Parameter) {
                return Parameter->getTypeSourceInfo() &&
                       hasUnsettledMacro(
                           Parameter->getTypeSourceInfo()->getTypeLoc());
              }));
}

bool HeaderChoices::choosesMacro(SourceLocation Where) {
  auto [File, Offset] = Sources.getDecomposedLoc(Where);
  return Sources.isInPredefinedFile(Where) ||
         indexOf(File).conditionalAround(Offset) || isIncludedByChoice(File);
}

} // namespace cutidy
