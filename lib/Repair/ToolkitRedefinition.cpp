#include "cutidy/Repair/Rules.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/TypeLoc.h"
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

Types and variables are renamed too. Calls that mean another overload, or that
come before the helper is declared, keep the toolkit's name. Where the helper
stands under an `#if` and its uses do not, a macro leads the new name back to
the old one wherever the helper is left out.

## Limitations

The clash remains an error where the new name would lose a use:

- The helper is an operator, or a kernel, which the host finds by its name.
- A use is in a header, or its name is pasted together with `##`.
- One place in a macro or a template means both the helper and something else.
- The name has other overloads, and a branch that the preprocessor skips calls
  it.

Other files keep the old name, and so do strings, such as the one by which the
host looks up a variable. If the name has other overloads, so does a template or
a macro that the file never uses.)"};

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

bool isGlobal(const Decl *D) {
  return D->getDeclContext()->getRedeclContext()->isTranslationUnit();
}

struct Mention {
  SourceLocation Where;
  /// Null in a template, until it is instantiated.
  const NamedDecl *Target = nullptr;
};

/// Finds where `Name` is declared or used, outside the system's headers.
class MentionFinder : public ConstDynamicRecursiveASTVisitor {
public:
  MentionFinder(const SourceManager &SM, StringRef Name) : SM(SM), Name(Name) {
    ShouldVisitTemplateInstantiations = true;
  }

  bool TraverseDecl(const Decl *D) override {
    return !D || SM.isInSystemHeader(D->getLocation()) ||
           ConstDynamicRecursiveASTVisitor::TraverseDecl(D);
  }
  bool VisitNamedDecl(const NamedDecl *D) override {
    return isa<TemplateDecl>(D) || note(D->getLocation(), D);
  }
  bool VisitDeclRefExpr(const DeclRefExpr *E) override {
    return note(E->getLocation(), E->getDecl());
  }
  bool VisitMemberExpr(const MemberExpr *E) override {
    return note(E->getMemberLoc(), E->getMemberDecl());
  }
  bool VisitTagTypeLoc(TagTypeLoc Type) override {
    return note(Type.getNameLoc(), Type.getDecl());
  }
  bool VisitTypedefTypeLoc(TypedefTypeLoc Type) override {
    return note(Type.getNameLoc(), Type.getDecl());
  }
  bool VisitOverloadExpr(const OverloadExpr *E) override {
    if (isName(E->getName()))
      Found.push_back({E->getNameLoc()});
    return true;
  }

  std::vector<Mention> Found;

private:
  bool isName(DeclarationName Other) const {
    const IdentifierInfo *Identifier = Other.getAsIdentifierInfo();
    return Identifier && Identifier->getName() == Name;
  }
  bool note(SourceLocation Where, const NamedDecl *Target) {
    if (Where.isValid() && isName(Target->getDeclName()))
      Found.push_back({Where, Target});
    return true;
  }

  const SourceManager &SM;
  StringRef Name;
};

class Renamer {
public:
  Renamer(SourceLocation Clash, Span Declared, Patch &Out)
      : SM(Out.context().getSourceManager()), Out(Out), Index(Out.index()),
        Declared(Declared), Name(Out.text(Declared)),
        First(SM.getExpansionLoc(Clash)),
        Home(Index.branchAround(SM.getFileOffset(First))) {
    MentionFinder Finder(SM, Name);
    Finder.TraverseAST(Out.context());
    Mentions = std::move(Finder.Found);
    for (const Mention &M : Mentions)
      if (M.Where == Clash && !Helper)
        Helper = dyn_cast_or_null<FunctionDecl>(M.Target);
    Overloaded = Helper && hasOtherOverload();
    // A prototype can come first, and pass for the toolkit's.
    for (const Mention &M : Mentions)
      if (M.Target && M.Target->getLocation() == M.Where && isInFile(M.Where) &&
          isGlobal(M.Target) && isTwin(M.Target) && comesEarly(M))
        First = SM.getExpansionLoc(M.Where);
  }

  bool isOverloaded() const { return Overloaded; }

  void run() {
    if ((Helper && Helper->hasAttr<CUDAGlobalAttr>()) ||
        (Home && SM.getFileOffset(First) < Home->Body.Begin))
      return;
    const std::optional<std::vector<Span>> Uses = findUses();
    if (!Uses || Uses->empty())
      return;

    const std::string NewName = Out.freshName(("own_" + Name.ltrim('_')).str());
    Fix Repair{ToolkitRedefinition.Name, Declared,
               ("the toolkit defines '" + Name + "' too; rename this one to '" +
                NewName + "'")
                   .str()};
    for (const Span Use : *Uses)
      Repair.Edits.push_back({Use, NewName});
    if (Home && !Home->Body.contains({Uses->front().Begin, Uses->back().End})) {
      const unsigned Top = Index.conditionalAround(First)->Begin;
      Repair.Edits.push_back({{Top, Top},
                              ("#define " + NewName + " " + Name +
                               " // unless it is defined below\n")
                                  .str()});
      Repair.Edits.push_back(
          {{Home->Body.Begin, Home->Body.Begin}, "#undef " + NewName + "\n"});
    }
    Out.add(std::move(Repair));
  }

private:
  bool hasOtherOverload() const {
    return llvm::any_of(
        Out.context().getTranslationUnitDecl()->lookup(Helper->getDeclName()),
        [&](const NamedDecl *Other) {
          const FunctionDecl *Function = Other->getAsFunction();
          return Function && !isTwin(Function);
        });
  }

  /// A call that meant the helper may have gone to the toolkit's twin of it.
  bool isTwin(const NamedDecl *D) const {
    const auto *Function = dyn_cast<FunctionDecl>(D);
    return Helper && Function && haveSameParameters(Function, Helper);
  }

  bool isInFile(SourceLocation Where) const {
    return SM.isWrittenInMainFile(SM.getExpansionLoc(Where));
  }

  bool comesEarly(const Mention &M) const {
    return SM.isBeforeInTranslationUnit(SM.getExpansionLoc(M.Where), First);
  }

  bool takesNewName(const Mention &M) const {
    const NamedDecl *Target = M.Target;
    const bool IsFiles = isInFile(Target->getLocation());
    // Without overloads the text is renamed, the file's own namesakes included.
    if (IsFiles && !Overloaded)
      return true;
    // The toolkit brings some functions in from `std`.
    const bool IsRival =
        isGlobal(Target) ||
        (!IsFiles && isa<FunctionDecl>(Target) && Target->isInStdNamespace());
    return IsRival && !comesEarly(M) && (!Overloaded || isTwin(Target));
  }

  /// By offset, whether each name that the parser saw is renamed. Null if that
  /// cannot be written down.
  std::optional<std::map<unsigned, bool>> judgeMentions() const {
    std::map<unsigned, bool> Renamed;
    for (const Mention &M : Mentions) {
      const SourceLocation Spelled = SM.getSpellingLoc(M.Where);
      if (!M.Target || SM.isInSystemHeader(Spelled))
        continue;
      const bool Takes = takesNewName(M);
      if (SM.isWrittenInMainFile(Spelled)
              ? Renamed.try_emplace(SM.getFileOffset(Spelled), Takes)
                        .first->second != Takes
              : Takes)
        return std::nullopt;
    }
    for (const Mention &M : Mentions)
      if (const std::optional<Span> Where =
              Out.span(SM.getSpellingLoc(M.Where)))
        Renamed.try_emplace(Where->Begin, !Overloaded && !comesEarly(M));
    return Renamed;
  }

  /// The text of the token that is `Distance` before the last of `Tokens`.
  StringRef textBefore(ArrayRef<RawToken> Tokens, size_t Distance) const {
    return Tokens.size() <= Distance
               ? ""
               : Out.text(Tokens.drop_back(Distance).back().Where);
  }

  /// Whether the last of `Tokens`, which the parser never saw, may call the
  /// helper under other flags.
  bool isSkippedCall(ArrayRef<RawToken> Tokens) const {
    const Span Where = Tokens.back().Where;
    if (Where.Begin < SM.getFileOffset(First) ||
        Index.tokenAfter(Where.End).Kind != tok::l_paren ||
        (Home &&
         llvm::any_of(
             Home->Alternatives, [&](Span S) { return S.contains(Where); })))
      return false;
    const StringRef Before = textBefore(Tokens, 1);
    const bool IsMember = Before == "." || Before == "->" ||
                          (Before == "::" && textBefore(Tokens, 2) == ">");
    return !Index.looksDeclared(Tokens.back()) && !IsMember;
  }

  /// Adds the places in `Tokens` to rename. False if one is in doubt.
  bool addUses(ArrayRef<RawToken> Tokens, bool InDirective,
               const std::map<unsigned, bool> &Renamed,
               std::vector<Span> &Uses) const {
    for (; !Tokens.empty(); Tokens = Tokens.drop_back()) {
      const Span Where = Tokens.back().Where;
      if (Out.text(Where) != Name ||
          (textBefore(Tokens, 1) == "::" && textBefore(Tokens, 2) == "std"))
        continue;
      const auto Seen = Renamed.find(Where.Begin);
      if (Seen != Renamed.end() ? Seen->second : !Overloaded)
        Uses.push_back(Where);
      else if (Seen == Renamed.end() && !InDirective && isSkippedCall(Tokens))
        return false;
    }
    return true;
  }

  std::optional<std::vector<Span>> findUses() const {
    const std::optional<std::map<unsigned, bool>> Renamed = judgeMentions();
    std::vector<Span> Uses;
    if (!Renamed || !addUses(Index.tokensIn(Index.wholeFile()),
                             /*InDirective=*/false, *Renamed, Uses))
      return std::nullopt;
    for (const Directive &D : Index.directivesIn(Index.wholeFile()))
      if (D.Name != "include")
        addUses(D.Tokens, /*InDirective=*/true, *Renamed, Uses);
    std::ranges::sort(Uses, {}, &Span::Begin);
    return Uses;
  }

  const SourceManager &SM;
  Patch &Out;
  const SourceIndex &Index;
  Span Declared;
  StringRef Name;
  /// Where the file first declares the helper.
  SourceLocation First;
  std::optional<Branch> Home;
  std::vector<Mention> Mentions;
  /// Null for a type or a variable.
  const FunctionDecl *Helper = nullptr;
  bool Overloaded = false;
};

} // namespace

void renameClashes(ArrayRef<ParseError> Errors, Patch &Out,
                   llvm::function_ref<void()> RepairOthers) {
  const SourceManager &SM = Out.context().getSourceManager();
  std::vector<Renamer> Overloads;
  for (const ParseError &Error : Errors) {
    if (!isClash(Error, SM) ||
        !SM.isWrittenInMainFile(SM.getExpansionLoc(Error.Where)))
      continue;
    const std::optional<Span> Declared =
        Out.span(SM.getSpellingLoc(Error.Where));
    if (!Declared || Out.text(*Declared) == "operator")
      continue;
    Renamer Rename(Error.Where, *Declared, Out);
    if (Rename.isOverloaded())
      Overloads.push_back(std::move(Rename));
    else
      Rename.run();
  }
  // Until a helper is renamed its uses have the toolkit's types, and a call
  // that another repair wrote would pass for one of them.
  if (Out.empty())
    RepairOthers();
  // To tell overloads apart, every call must resolve.
  if (Out.empty())
    llvm::for_each(Overloads, std::mem_fn(&Renamer::run));
}

} // namespace cutidy
