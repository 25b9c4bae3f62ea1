#include "cutidy/Frontend/SourceIndex.h"
#include "cutidy/Text.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/STLExtras.h"

using namespace clang;

namespace cutidy {

namespace {

template <typename T, typename Position>
llvm::ArrayRef<T> startingIn(const std::vector<T> &Sorted, Span Where,
                             Position BeginOf) {
  auto First = std::ranges::lower_bound(Sorted, Where.Begin, {}, BeginOf);
  auto Last =
      std::ranges::lower_bound(First, Sorted.end(), Where.End, {}, BeginOf);
  return llvm::ArrayRef(Sorted).slice(First - Sorted.begin(), Last - First);
}

} // namespace

SourceIndex::SourceIndex(Preprocessor &PP, FileID File)
    : PP(PP), Sources(PP.getSourceManager()), File(File),
      Text(Sources.getBufferData(File)) {
  SourceLocation Start = Sources.getLocForStartOfFile(File);
  Lexer Raw(Start, PP.getLangOpts(), Text.begin(), Text.begin(), Text.end());
  Raw.SetCommentRetentionState(true);
  bool InDirective = false, AtLineStart = true;
  Token Next;
  for (Raw.LexFromRawLexer(Next); Next.isNot(tok::eof);
       Raw.LexFromRawLexer(Next)) {
    unsigned Begin =
        Next.getLocation().getRawEncoding() - Start.getRawEncoding();
    RawToken Read{{Begin, Begin + Next.getLength()}, Next.getKind()};
    if (Next.isAtStartOfLine()) {
      InDirective = false;
      AtLineStart = true;
    }
    if (InDirective)
      Directives.back().LastByte = Read.Where.End - 1;
    if (Next.is(tok::comment)) {
      // TVM spells a number in hexadecimal, and again in a comment that must
      // stay with it.
      bool Annotates = !Tokens.empty() &&
                       Tokens.back().Kind == tok::numeric_constant &&
                       Tokens.back().Where.End == Begin &&
                       text(Tokens.back().Where).starts_with("0x") &&
                       text(Tokens.back().Where).contains('p') &&
                       text(Read.Where).starts_with("/*");
      if (Annotates)
        Tokens.back().Where.End = Read.Where.End;
      else
        Comments.push_back(Read.Where);
      continue;
    }
    if (std::exchange(AtLineStart, false) && Next.is(tok::hash)) {
      InDirective = true;
      Directives.push_back({Read.Where});
    } else if (InDirective) {
      Directives.back().Tokens.push_back(Read);
      Directives.back().Where.End = Read.Where.End;
    } else {
      Tokens.push_back(Read);
    }
  }
  indexDirectives();
}

bool SourceIndex::hasIncludeGuard() const {
  if (Directives.size() < 3 || Directives[0].Name != "ifndef" ||
      Directives[1].Name != "define" || Directives[1].Tokens.size() != 2 ||
      !tokensIn({0, Directives[0].Where.Begin}).empty() ||
      !tokensIn({Directives.back().Where.End, wholeFile().End}).empty())
    return false;
  // It must reach to the last directive, and have no other branch.
  int Depth = 0;
  auto EndsBranch = [&](const Directive &D) {
    Depth += D.Name.starts_with("if") - (D.Name == "endif");
    return Depth == 0 || (Depth == 1 && D.Name.starts_with("el"));
  };
  return llvm::none_of(llvm::drop_end(Directives), EndsBranch);
}

void SourceIndex::indexDirectives() {
  for (Directive &D : Directives)
    D.Name = D.Tokens.empty() ? "" : text(D.Tokens[0].Where);
  std::vector<Directive *> Open;
  for (Directive &D :
       llvm::MutableArrayRef(Directives).drop_front(hasIncludeGuard())) {
    D.Conditional = !Open.empty();
    if (D.Name.starts_with("if")) {
      Open.push_back(&D);
    } else if (D.Name == "endif" && !Open.empty()) {
      Open.back()->RegionEnd = D.Where.End;
      if (Open.size() == 1)
        Conditionals.push_back({Open.back()->Where.Begin, D.Where.End});
      Open.pop_back();
    } else if (D.Name == "define" && D.Tokens.size() > 1) {
      Definitions[text(D.Tokens[1].Where)].push_back(&D);
      for (const RawToken &Part : D.Tokens)
        if (Part.isName())
          NamesInMacros.insert(text(Part.Where));
    }
  }
}

llvm::ArrayRef<RawToken> SourceIndex::tokensIn(Span Where) const {
  return startingIn(Tokens, Where,
                    [](const RawToken &T) { return T.Where.Begin; });
}

llvm::ArrayRef<Directive> SourceIndex::directivesIn(Span Where) const {
  return startingIn(Directives, Where,
                    [](const Directive &D) { return D.Where.Begin; });
}

llvm::ArrayRef<Span> SourceIndex::commentsIn(Span Where) const {
  return startingIn(Comments, Where, [](Span S) { return S.Begin; });
}

llvm::ArrayRef<unsigned> SourceIndex::mentionsOf(llvm::StringRef Name) const {
  if (Mentions.empty())
    for (const RawToken &T : Tokens)
      if (T.isName())
        Mentions[text(T.Where)].push_back(T.Where.Begin);
  return Mentions[Name];
}

RawToken SourceIndex::tokenAfter(unsigned Offset) const {
  llvm::ArrayRef<RawToken> Rest = tokensIn({Offset, wholeFile().End});
  return Rest.empty() ? RawToken{{Offset, Offset}, tok::eof} : Rest.front();
}

RawToken SourceIndex::tokenBefore(unsigned Offset) const {
  llvm::ArrayRef<RawToken> Earlier = tokensIn({0, Offset});
  return Earlier.empty() ? RawToken{{}, tok::eof} : Earlier.back();
}

std::optional<Span> SourceIndex::spanOf(SourceRange Range) const {
  SourceLocation Begin = Range.getBegin(), End = Range.getEnd();
  const LangOptions &Language = PP.getLangOpts();
  if (Range.isInvalid() ||
      (Begin.isMacroID() &&
       !Lexer::isAtStartOfMacroExpansion(Begin, Sources, Language, &Begin)) ||
      (End.isMacroID() &&
       !Lexer::isAtEndOfMacroExpansion(End, Sources, Language, &End)) ||
      Sources.getFileID(Begin) != File || Sources.getFileID(End) != File)
    return std::nullopt;
  unsigned Last = Sources.getFileOffset(End);

  RawToken Written = tokenAfter(Last);
  bool IsNumber =
      Written.Kind == tok::numeric_constant && Written.Where.Begin == Last;
  return Span{Sources.getFileOffset(Begin),
              IsNumber
                  ? Written.Where.End
                  : Last + Lexer::MeasureTokenLength(End, Sources, Language)};
}

std::optional<unsigned> SourceIndex::offsetOf(SourceLocation Location) const {
  Location = Sources.getExpansionLoc(Location);
  if (Location.isInvalid() || Sources.getFileID(Location) != File)
    return std::nullopt;
  return Sources.getFileOffset(Location);
}

std::optional<Span>
SourceIndex::conditionalAround(SourceLocation Location) const {
  auto Offset = offsetOf(Location);
  return Offset ? conditionalAround(*Offset) : std::nullopt;
}

std::optional<Span> SourceIndex::conditionalAround(unsigned Offset) const {
  auto After = std::ranges::upper_bound(Conditionals, Offset, {}, &Span::End);
  if (After == Conditionals.end() || After->Begin > Offset)
    return std::nullopt;
  return *After;
}

std::optional<Branch> SourceIndex::branchAround(unsigned Offset) const {
  const std::optional<Span> Outermost = conditionalAround(Offset);
  if (!Outermost)
    return std::nullopt;
  struct Conditional {
    const Directive *Opening; ///< Of the branch being read.
    /// Where its branch around `Offset` ended.
    std::optional<unsigned> Left;
  };
  std::vector<Conditional> Open;
  std::optional<Branch> Found;
  for (const Directive &D : directivesIn(*Outermost)) {
    if (D.Name.starts_with("if"))
      Open.push_back({&D});
    if (D.Name != "endif" && !D.Name.starts_with("el"))
      continue;
    auto &[Opening, Left] = Open.back();
    if (Opening->LastByte < Offset && Offset < D.Where.Begin) {
      Left = D.Where.Begin;
      if (!Found)
        Found = {{unsigned(Text.find('\n', Opening->LastByte) + 1), *Left}};
    }
    Opening = &D;
    if (D.Name != "endif")
      continue;
    if (Found && Left)
      Found->Alternatives.push_back({*Left, D.Where.Begin});
    Open.pop_back();
  }
  return Found;
}

bool SourceIndex::isInChoice(unsigned Offset) const {
  std::vector<std::pair<unsigned, bool>> Open;
  for (const Directive &D :
       directivesIn(conditionalAround(Offset).value_or(Span()))) {
    if (D.Name.starts_with("if"))
      Open.emplace_back(D.Where.Begin, false);
    auto &[Begin, HasElse] = Open.back();
    HasElse |= D.Name.starts_with("el");
    if (D.Name != "endif")
      continue;
    if (HasElse && Begin < Offset && Offset < D.Where.Begin)
      return true;
    Open.pop_back();
  }
  return false;
}

unsigned SourceIndex::placeBefore(unsigned Offset,
                                  std::optional<unsigned> Previous) const {
  // Clang's range leaves out attributes, empty macros and skipped text.
  for (const RawToken &T : llvm::reverse(tokensIn({0, Offset}))) {
    if (T.Kind == tok::semi || T.Kind == tok::r_brace ||
        T.Where.Begin <= Previous)
      break;
    Offset = T.Where.Begin;
  }
  if (auto Conditional = conditionalAround(Offset))
    Offset = Conditional->Begin;
  unsigned Start = lineStartBefore(Text, Offset).value_or(Offset);
  for (Span Comment : llvm::reverse(commentsIn({0, Start}))) {
    llvm::StringRef Gap = text({Comment.End, Start});
    if (!Gap.trim().empty() || Gap.count('\n') != 1 ||
        !lineStartBefore(Text, Comment.Begin))
      break;
    Start = *lineStartBefore(Text, Comment.Begin);
  }
  return Start;
}

/// The last `#define` or `#undef` of `Name` that the preprocessor obeyed.
const MacroDirective *SourceIndex::macroHistory(llvm::StringRef Name) const {
  auto Known = PP.getIdentifierTable().find(Name);
  return Known == PP.getIdentifierTable().end()
             ? nullptr
             : PP.getLocalMacroDirectiveHistory(Known->second);
}

bool SourceIndex::names(Span Where, const llvm::StringSet<> &Wanted) const {
  llvm::SmallVector<llvm::ArrayRef<RawToken>> Pending{tokensIn(Where)};
  llvm::StringSet<> Expanded;
  while (!Pending.empty() && !Wanted.empty())
    for (const RawToken &T : Pending.pop_back_val()) {
      if (!T.isName())
        continue;
      if (Wanted.contains(text(T.Where)))
        return true;
      if (auto Macro = Definitions.find(text(T.Where));
          Macro != Definitions.end() && Expanded.insert(text(T.Where)).second)
        for (const Directive *D : Macro->second)
          Pending.push_back(llvm::ArrayRef(D->Tokens).drop_front(2));
    }
  return false;
}

bool SourceIndex::looksDeclared(const RawToken &T) const {
  constexpr std::size_t LongestType = 16;
  auto Before = llvm::ArrayRef(Tokens.data(), &T).take_back(LongestType);
  auto MayBeType = [&](const RawToken &Word) {
    return Word.isName() &&
           !llvm::is_contained({"return", "else", "case", "do", "sizeof"},
                               text(Word.Where));
  };
  if (Before.empty() || Before.back().isName())
    return !Before.empty() && MayBeType(Before.back());
  // As in `const int *p` and `int a, b`, where they begin a statement.
  auto Head = Before.take_back(
      llvm::find_if_not(llvm::reverse(Before),
                        [](const RawToken &Part) {
                          return llvm::is_contained(
                              {tok::raw_identifier, tok::star, tok::amp,
                               tok::comma, tok::coloncolon, tok::less,
                               tok::greater},
                              Part.Kind);
                        }) -
      Before.rbegin());
  Before = Before.drop_back(Head.size());
  return Head.size() > 1 && MayBeType(Head[0]) && Head[1].Kind != tok::comma &&
         Head.back().Kind != tok::coloncolon && Head.back().Kind != tok::less &&
         (Before.empty() || Before.back().isBoundary());
}

bool SourceIndex::isMacro(llvm::StringRef Name) const {
  return Definitions.contains(Name) || macroHistory(Name);
}

} // namespace cutidy
