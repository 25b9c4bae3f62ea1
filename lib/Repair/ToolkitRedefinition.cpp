#include "cutidy/Repair/Rules.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace cutidy {

constexpr RuleInfo ToolkitRedefinition{
    "toolkit-redefinition", RuleLevel::Repair,
    "Renames a helper that the toolkit now defines",
    R"(Generators print helpers for what an older toolkit lacked, such as `htanh`.
Once the toolkit has the name, the file stops compiling. The helper may not
compute the same bits as the toolkit's function, so the repair keeps it and
renames it, with its uses:

```cuda
__device__ half own_htanh(half x) { ... }
out[i] = own_htanh(in[i]);
```

Types and variables are renamed too. Calls that mean another overload keep the
toolkit's name. Where the helper stands under an `#if` and its uses do not, a
macro leads the new name back to the old one wherever the helper is left out.

## Limitations

An operator cannot be renamed. Nor can one overload of several, if a template
or a macro uses the name for more than one of them; and in a branch that the
preprocessor skips, calls to an overloaded name are not renamed.)"};

namespace {

bool isClash(const ParseError &Error, const SourceManager &SM) {
  return llvm::is_contained<unsigned>(
             {diag::err_redefinition, diag::err_redefinition_different_kind,
              diag::err_redefinition_different_typedef,
              diag::err_redefinition_different_type,
              diag::err_conflicting_types, diag::err_ovl_diff_return_type,
              diag::err_static_non_static, diag::err_cuda_ovl_target,
              diag::err_tag_definition_of_typedef,
              diag::err_different_language_linkage,
              diag::err_constexpr_redecl_mismatch,
              diag::err_using_decl_conflict_reverse},
             Error.ID) &&
         llvm::any_of(Error.Notes, [&](SourceLocation Earlier) {
           return Earlier.isValid() && SM.isInSystemHeader(Earlier);
         });
}

bool haveSameParameters(const FunctionDecl *A, const FunctionDecl *B) {
  return llvm::equal(A->parameters(), B->parameters(),
                     [](const ParmVarDecl *P, const ParmVarDecl *Q) {
                       return ASTContext::hasSameUnqualifiedType(P->getType(),
                                                                 Q->getType());
                     });
}

/// Finds each place where the main file declares or names a function `Name`.
class Mentions : public ConstDynamicRecursiveASTVisitor {
public:
  Mentions(const SourceManager &SM, StringRef Name) : SM(SM), Name(Name) {
    ShouldVisitTemplateInstantiations = true;
  }

  bool TraverseDecl(const Decl *D) override {
    return !D || SM.isInSystemHeader(D->getLocation()) ||
           ConstDynamicRecursiveASTVisitor::TraverseDecl(D);
  }
  bool VisitFunctionDecl(const FunctionDecl *D) override {
    return note(D, D->getLocation());
  }
  bool VisitDeclRefExpr(const DeclRefExpr *E) override {
    return note(dyn_cast<FunctionDecl>(E->getDecl()), E->getLocation());
  }

  /// By the offset of the name.
  std::multimap<unsigned, const FunctionDecl *> Found;

private:
  bool note(const FunctionDecl *D, SourceLocation Where) {
    Where = SM.getSpellingLoc(Where);
    if (D && D->getIdentifier() && D->getName() == Name &&
        !D->isCXXClassMember() && SM.isWrittenInMainFile(Where))
      Found.emplace(SM.getFileOffset(Where), D);
    return true;
  }

  const SourceManager &SM;
  StringRef Name;
};

class Renamer {
public:
  Renamer(Span Declared, Patch &Out)
      : Declared(Declared), Name(Out.text(Declared)), Out(Out),
        Tokens(Out.tokens({0, static_cast<unsigned>(Out.source().size())})) {}

  void run() {
    Mentions Functions(Out.context().getSourceManager(), Name);
    Functions.TraverseAST(Out.context());
    const auto Own = Functions.Found.find(Declared.Begin);
    const bool Overloaded =
        Own != Functions.Found.end() && isOverloaded(Own->second);
    const std::optional<std::vector<Span>> Uses =
        Overloaded ? usesOfOverload(Functions, Own->second) : everyUse();
    if (!Uses || Uses->empty())
      return;

    const std::string NewName = Out.freshName(("own_" + Name.ltrim('_')).str());
    Fix Repair{ToolkitRedefinition.Name, Declared,
               ("the toolkit defines '" + Name + "' too; rename this one to '" +
                NewName + "'")
                   .str()};
    for (const Span Use : *Uses)
      Repair.Edits.push_back({Use, NewName});
    if (leavesBranch(Uses->back().Begin)) {
      const auto [Outside, Inside] = linesAroundBranch();
      Repair.Edits.push_back({{Outside, Outside},
                              ("#define " + NewName + " " + Name +
                               " // unless it is defined below\n")
                                  .str()});
      Repair.Edits.push_back({{Inside, Inside}, "#undef " + NewName + "\n"});
    }
    Out.add(std::move(Repair));
  }

private:
  bool isOverloaded(const FunctionDecl *Own) const {
    return llvm::any_of(
        Out.context().getTranslationUnitDecl()->lookup(Own->getDeclName()),
        [&](const NamedDecl *Other) {
          const FunctionDecl *Function = Other->getAsFunction();
          return Function && !haveSameParameters(Function, Own);
        });
  }

  /// Macros, templates and skipped branches are covered by going on the text.
  std::vector<Span> everyUse() const {
    std::vector<Span> Uses;
    for (size_t I = 0; I < Tokens.size(); ++I) {
      const bool IsForeign = I > 1 && Out.text(Tokens[I - 2].Where) == "std" &&
                             Tokens[I - 1].Kind == tok::coloncolon;
      if (Out.text(Tokens[I].Where) == Name && !IsForeign)
        Uses.push_back(Tokens[I].Where);
    }
    return Uses;
  }

  /// A call that meant `Own` has resolved to the toolkit's twin of it.
  std::optional<std::vector<Span>>
  usesOfOverload(const Mentions &Functions, const FunctionDecl *Own) const {
    std::map<unsigned, bool> MeansOwn;
    for (const auto &[Offset, Function] : Functions.Found) {
      const bool Same = haveSameParameters(Function, Own);
      if (MeansOwn.try_emplace(Offset, Same).first->second != Same)
        return std::nullopt;
    }
    std::vector<Span> Uses;
    for (const auto &[Offset, Same] : MeansOwn)
      if (Same)
        Uses.push_back({Offset, Offset + static_cast<unsigned>(Name.size())});
    return Uses;
  }

  StringRef directiveAt(size_t I) const {
    return Tokens[I].Kind == tok::hash && I + 1 < Tokens.size()
               ? Out.text(Tokens[I + 1].Where)
               : "";
  }

  /// Whether the `#if` branch that holds the declaration ends before `Offset`.
  bool leavesBranch(unsigned Offset) const {
    int Depth = 0;
    for (size_t I = 0; I < Tokens.size() && Tokens[I].Where.Begin < Offset;
         ++I) {
      if (Tokens[I].Where.Begin < Declared.Begin)
        continue;
      const StringRef Directive = directiveAt(I);
      if (Depth == 0 && (Directive == "endif" || Directive.starts_with("el")))
        return true;
      Depth += int(Directive.starts_with("if")) - int(Directive == "endif");
    }
    return false;
  }

  /// The line of the outermost `#if` around the declaration, and a line before
  /// the declaration in its own branch.
  std::pair<unsigned, unsigned> linesAroundBranch() const {
    unsigned Outside = 0;
    unsigned Inside = 0;
    int Depth = 0;
    for (size_t I = 0; Tokens[I].Where.Begin < Declared.Begin; ++I) {
      const StringRef Directive = directiveAt(I);
      if (Directive.starts_with("if") && Depth++ == 0)
        Outside = Tokens[I].Where.Begin;
      Depth -= int(Directive == "endif");
      if (Directive.starts_with("if") || Directive.starts_with("e"))
        Inside = Tokens[I].Where.Begin;
    }
    const StringRef Source = Out.source();
    do
      Inside = Source.find('\n', Inside) + 1;
    while (Source.take_front(Inside).rtrim("\r\n").ends_with("\\"));
    return {Outside, Inside};
  }

  Span Declared;
  StringRef Name;
  Patch &Out;
  std::vector<Patch::Token> Tokens;
};

} // namespace

void repairRedefinition(const ParseError &Error, Patch &Out) {
  const SourceManager &SM = Out.context().getSourceManager();
  if (!isClash(Error, SM))
    return;
  const std::optional<Span> Declared = Out.span(SM.getSpellingLoc(Error.Where));
  if (Declared && Out.text(*Declared) != "operator")
    Renamer(*Declared, Out).run();
}

} // namespace cutidy
