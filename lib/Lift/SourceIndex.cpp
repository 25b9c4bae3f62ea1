#include "SourceIndex.h"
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

/// Generators define these once for each platform, always to the same effect.
bool isStandardTypeName(llvm::StringRef Name) {
  static const llvm::StringSet<> Names = {
      "int8_t",   "int16_t",  "int32_t",  "int64_t", "uint8_t",
      "uint16_t", "uint32_t", "uint64_t", "uint",    "uchar",
      "ushort",   "size_t",   "half"};
  return Names.contains(Name);
}

/// Whether a token can be part of an expression whose type is surely `int`.
bool isArithmeticToken(tok::TokenKind Kind, llvm::StringRef Spelled) {
  if (int Value = 0; Kind == tok::numeric_constant)
    return !Spelled.getAsInteger(0, Value);
  return llvm::is_contained({tok::l_paren, tok::r_paren, tok::plus, tok::minus,
                             tok::star, tok::slash, tok::percent, tok::lessless,
                             tok::greatergreater},
                            Kind);
}

} // namespace

SourceIndex::SourceIndex(Preprocessor &PP)
    : PP(PP), Sources(PP.getSourceManager()),
      Text(Sources.getBufferData(Sources.getMainFileID())) {
  SourceLocation Start = Sources.getLocForStartOfFile(Sources.getMainFileID());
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

void SourceIndex::indexDirectives() {
  for (Directive &D : Directives)
    D.Name = D.Tokens.empty() ? "" : text(D.Tokens[0].Where);
  bool Guarded =
      Directives.size() > 2 && Directives[0].Name == "ifndef" &&
      Directives[1].Name == "define" && Directives[1].Tokens.size() == 2 &&
      Directives.back().Name == "endif" &&
      tokensIn({0, Directives[0].Where.Begin}).empty() &&
      tokensIn({Directives.back().Where.End, wholeFile().End}).empty();
  std::vector<Directive *> Open;
  for (Directive &D : llvm::MutableArrayRef(Directives).drop_front(Guarded)) {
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

std::optional<Span> SourceIndex::spanOf(SourceRange Range) const {
  SourceLocation Begin = Range.getBegin(), End = Range.getEnd();
  const LangOptions &Language = PP.getLangOpts();
  if (Range.isInvalid() ||
      (Begin.isMacroID() &&
       !Lexer::isAtStartOfMacroExpansion(Begin, Sources, Language, &Begin)) ||
      (End.isMacroID() &&
       !Lexer::isAtEndOfMacroExpansion(End, Sources, Language, &End)) ||
      !Sources.isWrittenInMainFile(Begin) || !Sources.isWrittenInMainFile(End))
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

std::optional<Span>
SourceIndex::conditionalAround(SourceLocation Location) const {
  Location = Sources.getExpansionLoc(Location);
  if (Location.isInvalid() || !Sources.isWrittenInMainFile(Location))
    return std::nullopt;
  unsigned Offset = Sources.getFileOffset(Location);
  auto After = std::ranges::upper_bound(Conditionals, Offset, {}, &Span::End);
  if (After == Conditionals.end() || After->Begin > Offset)
    return std::nullopt;
  return *After;
}

/// Whether `Name` is a macro that ends with a `}` or a `;`.
bool SourceIndex::closesScope(llvm::StringRef Name) const {
  const MacroInfo *Macro = macroInfo(Name);
  return Macro && Macro->isObjectLike() && !Macro->tokens_empty() &&
         Macro->tokens().back().isOneOf(tok::r_brace, tok::semi);
}

unsigned SourceIndex::placeBefore(unsigned Offset) const {
  // Clang's range leaves out attributes, empty macros and skipped text.
  for (const RawToken &T : llvm::reverse(tokensIn({0, Offset}))) {
    if (T.Kind == tok::semi || T.Kind == tok::r_brace ||
        (T.isName() && closesScope(text(T.Where))))
      break;
    Offset = T.Where.Begin;
  }
  if (auto Conditional = conditionalAround(
          Sources.getComposedLoc(Sources.getMainFileID(), Offset)))
    Offset = Conditional->Begin;
  auto LineStart = [&](unsigned At) {
    llvm::StringRef Before = Text.take_front(At).rtrim(" \t");
    return Before.empty() || Before.ends_with("\n")
               ? std::optional<unsigned>(Before.size())
               : std::nullopt;
  };
  unsigned Start = LineStart(Offset).value_or(Offset);
  for (Span Comment : llvm::reverse(commentsIn({0, Start}))) {
    llvm::StringRef Gap = text({Comment.End, Start});
    if (!Gap.trim().empty() || Gap.count('\n') != 1 ||
        !LineStart(Comment.Begin))
      break;
    Start = *LineStart(Comment.Begin);
  }
  return Start;
}

const MacroInfo *SourceIndex::macroInfo(llvm::StringRef Name) const {
  auto Known = PP.getIdentifierTable().find(Name);
  return Known == PP.getIdentifierTable().end()
             ? nullptr
             : PP.getMacroInfo(Known->second);
}

bool SourceIndex::isMacro(llvm::StringRef Name) const {
  return Definitions.contains(Name) || macroInfo(Name);
}

bool SourceIndex::looksDeclared(const RawToken &T) const {
  if (&T == Tokens.data())
    return false;
  const RawToken &Before = *std::prev(&T);
  return Before.isName() &&
         !llvm::is_contained({"return", "else", "case", "do", "sizeof"},
                             text(Before.Where));
}

void SourceIndex::markRedeclared(const llvm::StringSet<> &Declared,
                                 const llvm::DenseSet<unsigned> &Parsed) {
  for (Span Region : Conditionals) {
    int Depth = 0;
    for (const RawToken &T : tokensIn(Region)) {
      Depth += (T.Kind == tok::l_brace || T.Kind == tok::l_paren) -
               (T.Kind == tok::r_brace || T.Kind == tok::r_paren);
      if (Depth == 0 && T.isName() && Declared.contains(text(T.Where)) &&
          looksDeclared(T) && !Parsed.contains(T.Where.Begin))
        markUnsettled(text(T.Where));
    }
  }
}

void SourceIndex::markUnsettled(llvm::StringRef Name) {
  if (!isStandardTypeName(Name))
    Fixities[Name] = Fixity::Unsettled;
}

Fixity SourceIndex::fixityOf(llvm::StringRef Name) {
  // Entered first, since a macro may mention itself.
  if (auto [Known, IsNew] = Fixities.try_emplace(Name, Fixity::Settled); !IsNew)
    return Known->second;
  Fixity Result = computeFixity(Name);
  return Fixities[Name] = Result;
}

Fixity SourceIndex::fixityOf(Span Where) {
  Fixity Worst = Fixity::Settled;
  for (const RawToken &T : tokensIn(Where))
    if (T.isName())
      Worst = std::max(Worst, fixityOf(text(T.Where)));
  return Worst;
}

Fixity SourceIndex::computeFixity(llvm::StringRef Name) {
  // The type that this names would change with a narrowed variable.
  if (Name == "decltype")
    return Fixity::Unsettled;
  if (isStandardTypeName(Name))
    return Fixity::Settled;
  const MacroInfo *Macro = macroInfo(Name);
  if (auto Here = Definitions.find(Name); Here != Definitions.end()) {
    // A stand-in for a built-in function, for targets that lack it.
    if (!Macro && Name.starts_with("__shfl"))
      return Fixity::Settled;
    Fixity Worst = Fixity::Settled;
    for (const Directive *D : Here->second)
      Worst = std::max(Worst, fixityOfDefinition(*D, D->Conditional));
    if (!Macro || Sources.isWrittenInMainFile(Macro->getDefinitionLoc()) ||
        Worst == Fixity::Unsettled)
      return Worst;
  }
  if (!Macro)
    return Fixity::Settled;
  if (Macro->isBuiltinMacro())
    return Fixity::Unsettled;
  SourceLocation Defined = Macro->getDefinitionLoc();
  if (Sources.isInSystemHeader(Defined) &&
      !Sources.isInPredefinedFile(Defined) && !Name.starts_with("__CUDA"))
    return Fixity::Settled;
  bool IsNumber = Macro->isObjectLike() && !Macro->tokens_empty() &&
                  llvm::all_of(Macro->tokens(), [&](const Token &T) {
                    return isArithmeticToken(T.getKind(), PP.getSpelling(T));
                  });
  return IsNumber ? Fixity::SomeValue : Fixity::Unsettled;
}

Fixity SourceIndex::fixityOfDefinition(const Directive &Definition,
                                       bool Replaceable) {
  llvm::ArrayRef<RawToken> Body =
      llvm::ArrayRef(Definition.Tokens).drop_front(2);
  bool HasParameters = !Body.empty() && Body[0].Kind == tok::l_paren &&
                       Body[0].Where.Begin == Definition.Tokens[1].Where.End;
  if (HasParameters)
    Body = Body.drop_until(
                   [](const RawToken &T) { return T.Kind == tok::r_paren; })
               .drop_front();
  // A macro that expands to nothing is in no statement, so it would be lost.
  if (Body.empty() || (Replaceable && HasParameters))
    return Fixity::Unsettled;
  Fixity Worst = Replaceable ? Fixity::SomeValue : Fixity::Settled;
  for (const RawToken &T : Body) {
    llvm::StringRef Spelled = text(T.Where);
    if (Replaceable && !isArithmeticToken(T.Kind, Spelled) &&
        !(T.isName() && fixityOf(Spelled) == Fixity::SomeValue))
      return Fixity::Unsettled;
    if (T.isName())
      Worst = std::max(Worst, fixityOf(Spelled));
  }
  return Worst;
}

} // namespace cutidy
