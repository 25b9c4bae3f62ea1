#include "Fixity.h"
#include "cutidy/Frontend/KnownHeaders.h"
#include "llvm/ADT/STLExtras.h"

using namespace clang;

namespace cutidy {

namespace {

/// Whether a macro of CUDA or the C library differs between targets.
bool dependsOnTarget(llvm::StringRef Name) {
  return Name.starts_with("__CUDA") || Name.ltrim('_').starts_with("NV_") ||
         Name.contains("VERSION") || Name == "CHAR_MIN" || Name == "CHAR_MAX";
}

/// Whether a macro stands for literals and operators alone.
bool isLiteral(const MacroInfo &Macro) {
  return Macro.isObjectLike() && !Macro.tokens_empty() &&
         llvm::none_of(Macro.tokens(), [](const Token &T) {
           return !T.isLiteral() && T.getIdentifierInfo();
         });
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

bool isStandardTypeName(llvm::StringRef Name) {
  static const llvm::StringSet<> Names = {
      "int8_t",   "int16_t",  "int32_t",  "int64_t", "uint8_t",
      "uint16_t", "uint32_t", "uint64_t", "uint",    "uchar",
      "ushort",   "size_t",   "half"};
  return Names.contains(Name);
}

FixityIndex::FixityIndex(Preprocessor &PP)
    : SourceIndex(PP), Headers(PP, *this) {
  for (const RawToken &T : tokensIn(wholeFile()))
    if (T.isName() && followMacro(text(T.Where)))
      PasteOffsets.push_back(T.Where.Begin);
}

/// Notes the names that a macro can expand to, and returns whether it pastes.
bool FixityIndex::followMacro(llvm::StringRef Name) {
  if (!isMacro(Name))
    return false;
  if (auto [Known, IsNew] = Pastes.try_emplace(Name, false); !IsNew)
    return Known->second;
  bool Found = false;
  tok::TokenKind Before = tok::unknown;
  auto Follow = [&](tok::TokenKind Kind, llvm::StringRef Word) {
    // `, ## __VA_ARGS__` only drops a comma.
    Found |= std::exchange(Before, Kind) != tok::comma && Kind == tok::hashhash;
    if (Word.empty())
      return;
    NamesInMacros.insert(Word);
    Found |= followMacro(Word);
    if (OpenMacros.contains(Word))
      OpenMacros.insert(Name);
  };
  for (const Directive *D : Definitions.lookup(Name))
    for (const RawToken &T : llvm::drop_begin(D->Tokens, 2))
      Follow(T.Kind, T.isName() ? text(T.Where) : "");
  for (const MacroInfo *Macro : importsOf(Name)) {
    if (Macro->isBuiltinMacro() ||
        isInKnownHeader(Sources, Macro->getDefinitionLoc()))
      continue;
    if (!isLiteral(*Macro) && !isStandardTypeName(Name) && Name != "assert" &&
        Headers.choosesMacro(Macro->getDefinitionLoc()))
      OpenMacros.insert(Name);
    for (const Token &T : Macro->tokens()) {
      const IdentifierInfo *Word =
          T.is(tok::identifier) ? T.getIdentifierInfo() : nullptr;
      Follow(T.getKind(),
             Word && Macro->getParameterNum(Word) < 0 ? Word->getName() : "");
    }
  }
  return Pastes[Name] = Found;
}

bool FixityIndex::mayNameAnything(Span Where) const {
  // `#ifdef HOOK` around a use of HOOK.
  llvm::StringSet<> Tested;
  for (const Directive &D : directivesIn(Where))
    for (const RawToken &T : llvm::drop_begin(D.Tokens, !D.Tokens.empty()))
      if (D.Name.contains("if") && T.isName() && !isMacro(text(T.Where)))
        Tested.insert(text(T.Where));
  return llvm::any_of(tokensIn(Where),
                      [&](const RawToken &T) {
                        return OpenMacros.contains(text(T.Where));
                      }) ||
         names(Where, Tested);
}

bool FixityIndex::mayPaste(Span Where) const {
  return llvm::lower_bound(PasteOffsets, Where.Begin) !=
         llvm::lower_bound(PasteOffsets, Where.End);
}

/// The definitions from outside the file, even those that it later undefines.
llvm::SmallVector<const MacroInfo *, 1>
FixityIndex::importsOf(llvm::StringRef Name) const {
  llvm::SmallVector<const MacroInfo *, 1> Found;
  for (const MacroDirective *Step = macroHistory(Name); Step;
       Step = Step->getPrevious())
    if (const auto *Defined = dyn_cast<DefMacroDirective>(Step);
        Defined && !Sources.isWrittenInMainFile(Defined->getLocation()))
      Found.push_back(Defined->getInfo());
  return Found;
}

void FixityIndex::markRedeclared(const llvm::StringSet<> &Declared,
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

void FixityIndex::markUnsettled(llvm::StringRef Name) {
  if (!isStandardTypeName(Name))
    Fixities[Name] = Fixity::Unsettled;
}

Fixity FixityIndex::fixityOf(llvm::StringRef Name) {
  // Entered first, since a macro may mention itself.
  if (auto [Known, IsNew] = Fixities.try_emplace(Name, Fixity::Settled); !IsNew)
    return Known->second;
  Fixity Result = computeFixity(Name);
  return Fixities[Name] = Result;
}

Fixity FixityIndex::fixityOf(Span Where) {
  Fixity Worst = Fixity::Settled;
  for (const RawToken &T : tokensIn(Where))
    if (T.isName())
      Worst = std::max(Worst, fixityOf(text(T.Where)));
  return Worst;
}

Fixity FixityIndex::computeFixity(llvm::StringRef Name) {
  // The type that this names would change with a narrowed variable.
  if (Name == "decltype")
    return Fixity::Unsettled;
  if (isStandardTypeName(Name))
    return Fixity::Settled;
  // A stand-in for a built-in function, for targets that lack it.
  if (Name.starts_with("__shfl") && !macroHistory(Name))
    return Fixity::Settled;
  Fixity Worst = Fixity::Settled;
  for (const Directive *D : Definitions.lookup(Name))
    Worst = std::max(Worst, fixityOfDefinition(*D));
  for (const MacroInfo *Macro : importsOf(Name))
    Worst = std::max(Worst, fixityOfImport(Name, *Macro));
  return Worst;
}

/// Of a macro from a header or from the command line.
Fixity FixityIndex::fixityOfImport(llvm::StringRef Name,
                                   const MacroInfo &Macro) const {
  if (Macro.isBuiltinMacro())
    return Fixity::Unsettled;
  if (isInKnownHeader(Sources, Macro.getDefinitionLoc()) &&
      !dependsOnTarget(Name))
    return Fixity::Settled;
  bool IsNumber = Macro.isObjectLike() && !Macro.tokens_empty() &&
                  llvm::all_of(Macro.tokens(), [&](const Token &T) {
                    return isArithmeticToken(T.getKind(), PP.getSpelling(T));
                  });
  return IsNumber ? Fixity::SomeValue : Fixity::Unsettled;
}

Fixity FixityIndex::fixityOfDefinition(const Directive &Definition) {
  bool Replaceable = Definition.Conditional;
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
