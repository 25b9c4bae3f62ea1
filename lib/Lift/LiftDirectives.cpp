// The directives between statements, and the statements that they unsettle.

#include "Lifter.h"
#include "cutidy/Safe.h"

using namespace clang;

namespace cutidy {

/// Whether no text before the `#define` could expand to the macro,
/// and so mean one thing before it and another after.
bool Lifter::isLeadingDefinition(const Directive &Define,
                                 const Block &Before) const {
  Span Where = Define.Where;
  // What was written before it may be written again after it.
  if (Define.Tokens.size() < 2 ||
      llvm::any_of(Index.tokensIn({Fn.Braces.Begin, Where.Begin}),
                   [&](const RawToken &T) {
                     return Index.text(T.Where) ==
                            Index.text(Define.Tokens[1].Where);
                   }))
    return false;
  unsigned Start = Before.empty() ? Where.Begin : Before[0]->At.Whole.Begin;
  return Index.tokensIn({Fn.Braces.Begin + 1, Start}).empty() &&
         llvm::all_of(Before, [](StmtRef S) {
           return S->is(StmtKind::Declare)
                      ? !S->Value ||
                            !anySubterm(S->Value,
                                        [](TermRef T) {
                                          return T->has(Unseen) ||
                                                 (T->Var &&
                                                  T->Var->Kind ==
                                                      Storage::Constant);
                                        })
                      : S->is(StmtKind::Opaque) &&
                            S->Value->Text.starts_with("#define");
         });
}

/// Lifts each `#if` region or `#define` that starts between two statements, and
/// moves `Resume` past it. Fails on any other text there.
bool Lifter::liftGap(Span Gap, unsigned &Resume, Block &Out) {
  while (Resume < Gap.End) {
    llvm::ArrayRef<Directive> Directives =
        Index.directivesIn({Resume, Gap.End});
    unsigned Stop = Directives.empty() ? Gap.End : Directives[0].Where.Begin;
    if (!llvm::all_of(Index.tokensIn({Resume, Stop}),
                      [](const RawToken &T) { return T.Kind == tok::semi; }))
      return false;
    if (Directives.empty())
      return true;
    Span Region{Stop, Directives[0].RegionEnd};
    if (Directives[0].Name == "define" &&
        safe("lift.leading-definition",
             isLeadingDefinition(Directives[0], Out))) {
      Region = Directives[0].Where;
      Accounted.insert(Directives.data());
    } else if (Region.End == 0 || !isSelfContained(Region)) {
      return false;
    }
    Out.push_back(unsettledStmt(Region));
    Resume = Region.End;
  }
  return true;
}

static bool holdsWholeStatements(const SourceIndex &Index, Span Branch) {
  llvm::ArrayRef<RawToken> Tokens = Index.tokensIn(Branch);
  int Depth = 0;
  for (const RawToken &T : Tokens) {
    Depth += (T.Kind == tok::l_brace) - (T.Kind == tok::r_brace);
    if (Depth < 0)
      return false;
  }
  return Tokens.empty() ||
         (Depth == 0 && Index.text(Tokens[0].Where) != "else" &&
          (Tokens.back().Kind == tok::semi ||
           Tokens.back().Kind == tok::r_brace));
}

/// Whether each branch of an `#if` holds whole statements and nothing else.
bool Lifter::isSelfContained(Span Region) {
  unsigned Start = Region.Begin;
  for (const Directive &D : Index.directivesIn(Region)) {
    if (D.Name == "pragma" && D.Where.End != Region.End &&
        Index.tokenAfter(D.Where.End).Where.End < Region.End) {
      Accounted.insert(&D);
      continue;
    }
    if (!D.Name.starts_with("if") && !D.Name.starts_with("el") &&
        D.Name != "endif")
      return false;
    if (!holdsWholeStatements(Index, {Start, D.Where.Begin}))
      return false;
    Accounted.insert(&D);
    Start = D.Where.End;
  }
  return Index.text(Index.tokenAfter(Region.End).Where) != "else";
}

bool Lifter::isUnsettled(Span Where) {
  return !safe("lift.settled", Index.fixityOf(Where) != Fixity::Unsettled &&
                                   Index.hasOnlyPragmas(Where) &&
                                   !Index.names(Where, UnsettledNames));
}

StmtRef Lifter::unsettledStmt(Span Where) {
  // It may write, or keep the address of, any variable that it or a macro
  // names.
  auto Escape = [&](llvm::StringRef Name) {
    for (auto [V, End] : Named.lookup(Name)) {
      V->Escapes = V->Kind != Storage::Constant;
      V->Pinned = V->Hidden = true;
    }
  };
  for (const RawToken &T : Index.tokensIn(Where)) {
    Unsupported |= Index.text(T.Where) == "goto";
    if (!T.isName())
      continue;
    Escape(Index.text(T.Where));
    // A skipped branch may declare a name anew.
    if (!Index.directivesIn(Where).empty() && Index.looksDeclared(T))
      UnsettledNames.insert(Index.text(T.Where));
  }
  if (Index.mayNameAnything(Where))
    llvm::for_each(Named.keys(), Escape);
  else
    llvm::for_each(Index.NamesInMacros.keys(), Escape);
  TermRef Anything = opaqueTerm({.Traits = Unknown | Unsettled}, Terms.BoolTy,
                                Index.text(Where), Where);
  return Fn.addLifted({.Kind = StmtKind::Opaque,
                       .Value = Anything,
                       .Fixed = true,
                       .Unique = true,
                       .Declares = true,
                       .Jumps = true,
                       .At = {Where, Where}});
}

} // namespace cutidy
