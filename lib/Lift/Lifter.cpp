// A function's names and parameters, and whether the model can hold its body.

#include "Lifter.h"
#include "cutidy/Frontend/KnownHeaders.h"
#include "cutidy/Safe.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/ADT/SetVector.h"

using namespace clang;

namespace cutidy {

/// Whether `Name`, written in the function, could mean something not CUDA's.
bool Lifter::isDeclared(llvm::StringRef Name) const {
  llvm::SmallSetVector<const DeclContext *, 4> Scopes;
  for (const DeclContext *Around = Decl.getParent(); Around;
       Around = Around->getParent())
    if (Around->isLookupContext())
      Scopes.insert(Around->getPrimaryContext());
  for (std::size_t I = 0; I < Scopes.size(); ++I) {
    if (!llvm::all_of(Scopes[I]->lookup(&Context.Idents.get(Name)),
                      [](const NamedDecl *D) {
                        return isInKnownHeader(D->getUnderlyingDecl());
                      }))
      return true;
    for (const UsingDirectiveDecl *Using : Scopes[I]->using_directives())
      Scopes.insert(Using->getNominatedNamespace()->getPrimaryContext());
  }
  return LocalNames.contains(Name);
}

/// Notes the names that the function, which spans `Whole`, uses and declares.
void Lifter::collectNames(Span Whole) {
  for (const RawToken &T : Index.tokensIn(Whole)) {
    if (!T.isName())
      continue;
    llvm::StringRef Name = Index.text(T.Where);
    Extents.try_emplace(Name, T.Where).first->second.End = T.Where.End;
    // A name with a splice or an escape in it has a second spelling.
    Unsupported |= Name.contains('\\');
    // A branch that the preprocessor skipped may declare it.
    if (Index.looksDeclared(T) &&
        !Index.directivesIn({Fn.Braces.Begin, T.Where.Begin}).empty() &&
        Index.conditionalAround(T.Where.Begin))
      LocalNames.insert(Name);
  }
  for (const clang::Decl *D : Decl.decls()) {
    if (const auto *Local = dyn_cast<NamedDecl>(D))
      LocalNames.insert(Local->getNameAsString());
    if (const auto *Enum = dyn_cast<EnumDecl>(D))
      for (const EnumConstantDecl *Enumerator : Enum->enumerators())
        LocalNames.insert(Enumerator->getName());
  }
  if (const TemplateParameterList *List = Decl.getDescribedTemplateParams())
    for (const NamedDecl *Parameter : *List)
      LocalNames.insert(Parameter->getNameAsString());
  // A fast path tests this one even where the function does not name it.
  Unsupported |= isDeclared("blockDim") || Index.mayPaste(Whole);
  // New code is written with these words.
  for (const char *Word :
       {"const", "short", "int", "unsigned", "long", "float", "double",
        "threadIdx", "blockIdx", "blockDim", "gridDim", "x", "y", "z"})
    Unsupported |= Index.isMacro(Word);
}

void Lifter::run() {
  const clang::Decl *Template = Decl.getDescribedFunctionTemplate();
  Span Whole{Index.spanOf(Decl.getSourceRange()).value_or(Fn.NameAt).Begin,
             Fn.Braces.End};
  collectNames(
      {Template ? Index.offsetOf(Template->getBeginLoc()).value_or(Whole.Begin)
                : Whole.Begin,
       Whole.End});
  Fn.IsNameTaken = [this](llvm::StringRef Name) {
    return Extents.contains(Name) || Index.NamesInMacros.contains(Name) ||
           Index.isMacro(Name);
  };
  Fn.IsMacro = [this](llvm::StringRef Name) { return Index.isMacro(Name); };
  Fn.IsDeclared = [this](llvm::StringRef Name) { return isDeclared(Name); };
  ScopeEnd = Fn.Braces.End;
  for (const ParmVarDecl *Parameter : Decl.parameters()) {
    Fn.Parameters.push_back(declare(Parameter));
    auto Where = Index.spanOf(Parameter->getSourceRange());
    if (!Where || Index.fixityOf(*Where) == Fixity::Unsettled)
      UnsettledNames.insert(Parameter->getName());
  }

  auto Body = liftCompound(cast<CompoundStmt>(Decl.getBody()), Fn.Braces);
  bool Understood =
      llvm::all_of(Index.directivesIn(Whole),
                   [&](const Directive &D) { return Accounted.contains(&D); });
  if (Body && safe("lift.supported", Understood && !Unsupported))
    Fn.Body = std::move(*Body);
  Terms.refreshTraits();
}

} // namespace cutidy
