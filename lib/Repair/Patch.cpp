#include "cutidy/Repair/Patch.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace cutidy {

bool bindsTightly(const Expr *E) {
  E = E->IgnoreImplicit();
  return !isa<CXXOperatorCallExpr>(E) &&
         isa<DeclRefExpr, IntegerLiteral, FloatingLiteral, ParenExpr,
             MemberExpr, ArraySubscriptExpr, CallExpr, CXXFunctionalCastExpr>(
             E);
}

bool isComma(const Expr *E) {
  const auto *Binary = dyn_cast<BinaryOperator>(E->IgnoreParenImpCasts());
  return Binary && Binary->isCommaOp();
}

Patch::Patch(const ParsedFile &File, const RuleFilter &Filter)
    : File(File), Filter(Filter), Index(File.preprocessor()) {}

std::optional<Span> Patch::span(SourceRange Range) const {
  const SourceManager &SM = context().getSourceManager();
  const CharSourceRange Bytes = Lexer::makeFileCharRange(
      CharSourceRange::getTokenRange(Range), SM, context().getLangOpts());
  if (Bytes.isInvalid() || !SM.isWrittenInMainFile(Bytes.getBegin()))
    return std::nullopt;
  return Span{SM.getFileOffset(Bytes.getBegin()),
              SM.getFileOffset(Bytes.getEnd())};
}

std::optional<Span> Patch::span(const Expr *E) const {
  const auto *Parenthesized = dyn_cast<ParenExpr>(E->IgnoreImpCasts());
  if (Parenthesized)
    if (const std::optional<Span> Inner = span(Parenthesized->getSubExpr()))
      return Inner;
  return span(E->getSourceRange());
}

std::string Patch::primary(const Expr *E) const {
  const StringRef Text = text(*span(E));
  return bindsTightly(E->IgnoreUnlessSpelledInSource()->IgnoreParens())
             ? Text.str()
             : ("(" + Text + ")").str();
}

std::string Patch::argument(const Expr *E) const {
  return isComma(E) ? primary(E) : text(*span(E)).str();
}

/// The parameters, as they stand in the macros' bodies, that `Where` has come
/// through.
static SmallVector<SourceLocation> parametersAround(SourceLocation Where,
                                                    const SourceManager &SM) {
  SmallVector<SourceLocation> Parameters;
  for (; SM.isMacroArgExpansion(Where);
       Where = SM.getImmediateSpellingLoc(Where))
    Parameters.push_back(SM.getImmediateExpansionRange(Where).getBegin());
  return Parameters;
}

static size_t countUses(SourceLocation Parameter, Preprocessor &PP) {
  const SourceManager &SM = PP.getSourceManager();
  const MacroInfo *Macro =
      PP.getMacroDefinitionAtLoc(
            PP.getIdentifierInfo(PP.getImmediateMacroName(Parameter)),
            SM.getExpansionLoc(Parameter))
          .getMacroInfo();
  if (!Macro)
    return SIZE_MAX;
  SmallString<32> Buffer;
  const IdentifierInfo *Name = PP.getIdentifierInfo(
      PP.getSpelling(SM.getSpellingLoc(Parameter), Buffer));
  return llvm::count_if(Macro->tokens(), [&](const Token &Tok) {
    return Tok.getIdentifierInfo() == Name;
  });
}

bool Patch::isReused(SourceRange Part, SourceRange Whole, unsigned Uses) const {
  const SourceManager &SM = context().getSourceManager();
  const auto IsWithin = [&](SourceRange Range, SourceLocation Parameter) {
    return llvm::is_contained(parametersAround(Range.getBegin(), SM),
                              Parameter) &&
           llvm::is_contained(parametersAround(Range.getEnd(), SM), Parameter);
  };
  return llvm::any_of(
      parametersAround(Part.getBegin(), SM), [&](SourceLocation Parameter) {
        return IsWithin(Part, Parameter) && !IsWithin(Whole, Parameter) &&
               countUses(Parameter, File.preprocessor()) > Uses;
      });
}

std::string Patch::spell(QualType Type) const {
  // A class's or a namespace's own name for it may mean nothing here.
  while (const auto *Alias = Type->getAs<TypedefType>()) {
    const DeclContext *Home =
        Alias->getDecl()->getDeclContext()->getRedeclContext();
    if (Home->isTranslationUnit() || Home->isFunctionOrMethod())
      break;
    Type = Alias->desugar();
  }
  PrintingPolicy Policy = context().getPrintingPolicy();
  Policy.SuppressTagKeyword = true;
  return Type.getUnqualifiedType().getAsString(Policy);
}

std::string Patch::freshName(StringRef Stem) {
  while (true) {
    const unsigned Number = ++LastNumber[Stem];
    std::string Name =
        Number == 1 ? Stem.str() : (Stem + "_" + Twine(Number)).str();
    const IdentifierInfo &Known = context().Idents.get(Name);
    if (!Known.hadMacroDefinition() &&
        context().getTranslationUnitDecl()->lookup(&Known).empty() &&
        Index.mentionsOf(Name).empty() && !Index.NamesInMacros.contains(Name) &&
        Given.insert(Name).second)
      return Name;
  }
}

/// Edits that only touch count too, since their order would be in doubt.
bool Patch::overlaps(Span S) const {
  const auto After = Edits.upper_bound(S.End);
  return After != Edits.begin() &&
         std::prev(After)->second.Where.End >= S.Begin;
}

/// Whether `Text` would make one word with what is `Before` it, or a comment.
static bool joins(StringRef Before, StringRef Text) {
  return !Before.empty() && !Text.empty() &&
         ((isAsciiIdentifierContinue(Before.back()) &&
           isAsciiIdentifierContinue(Text[0])) ||
          (Before.back() == '/' && Text[0] == '/'));
}

void Patch::add(Fix New) {
  if (!Filter.enabled(New.Rule) || Filter.suppressed(New.Rule, New.Where) ||
      llvm::any_of(New.Edits, [&](const Edit &E) { return overlaps(E.Where); }))
    return;
  for (Edit &E : New.Edits) {
    if (joins(Index.source().take_front(E.Where.Begin), E.Text))
      E.Text.insert(0, " ");
    Edits.emplace(E.Where.Begin, std::move(E));
  }
  if (!New.Declarations.empty()) {
    Preamble &Lines = Preambles[New.Before.Statement.Begin];
    Lines.At = New.Before;
    llvm::append_range(Lines.Declarations, New.Declarations);
  }
  Findings.push_back(
      {New.Rule.str(), FindingKind::Repair, New.Where, std::move(New.Message)});
}

void Patch::insertPreamble(const Preamble &Lines,
                           std::vector<Edit> &Out) const {
  const auto [Begin, End] = Lines.At.Statement;
  const auto Declare = [&](const std::string &Separator) {
    return llvm::join(Lines.Declarations, Separator) + Separator;
  };
  const std::string Here = ("\n" + indentation(Begin)).str();
  const StringRef Source = Index.source(),
                  Head = Source.take_front(Begin).rtrim();
  const bool StartsLine = Source.slice(Head.size(), Begin).contains('\n');
  if (!Lines.At.NeedsBraces) {
    Out.push_back({{Begin, Begin}, Declare(StartsLine ? Here : " ")});
    return;
  }

  const auto HeadEnd = static_cast<unsigned>(Head.size());
  const std::string Outer = ("\n" + indentation(HeadEnd)).str();
  const std::string Inner =
      StartsLine ? Here : Outer + (Outer.ends_with('\t') ? "\t" : "  ");
  // The brace belongs on the line before only if that is an `if`'s or the like.
  const StringRef HeadLine = Head.substr(Head.rfind('\n') + 1);
  if (HeadLine.contains("//") || HeadLine.contains('#') ||
      StringRef(";{}\\").contains(Head.back())) {
    Out.push_back({{Begin, Begin}, "{ " + Declare(Here + "  ")});
    Out.push_back({{End, End}, " }"});
    return;
  }
  Out.push_back({{HeadEnd, Begin}, " {" + Inner + Declare(Inner)});
  Out.push_back({{End, End}, Outer + "}"});
}

Rewrite Patch::finish() && {
  std::vector<Edit> All;
  for (const Preamble &Lines : llvm::make_second_range(Preambles))
    insertPreamble(Lines, All);
  // At one offset, what is put before a statement precedes a change to it.
  llvm::append_range(All, llvm::make_second_range(Edits));
  std::ranges::stable_sort(All, {},
                           [](const Edit &E) { return E.Where.Begin; });
  return {std::move(All), std::move(Findings)};
}

} // namespace cutidy
