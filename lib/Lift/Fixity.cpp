#include "Fixity.h"
#include "cutidy/Frontend/KnownHeaders.h"
#include "llvm/ADT/STLExtras.h"

using namespace clang;

namespace cutidy {

namespace {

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
  const MacroDirective *History = macroHistory(Name);
  // A stand-in for a built-in function, for targets that lack it.
  if (!History && Name.starts_with("__shfl"))
    return Fixity::Settled;
  Fixity Worst = Fixity::Settled;
  for (const Directive *D : Definitions.lookup(Name))
    Worst = std::max(Worst, fixityOfDefinition(*D));
  // One from outside counts even if the file undefines it later.
  for (; History; History = History->getPrevious())
    if (const auto *Defined = dyn_cast<DefMacroDirective>(History);
        Defined && !Sources.isWrittenInMainFile(Defined->getLocation()))
      Worst = std::max(Worst, fixityOfImport(Name, *Defined->getInfo()));
  return Worst;
}

/// Of a macro from a header or from the command line.
Fixity FixityIndex::fixityOfImport(llvm::StringRef Name,
                                   const MacroInfo &Macro) const {
  if (Macro.isBuiltinMacro())
    return Fixity::Unsettled;
  if (isInKnownHeader(Sources, Macro.getDefinitionLoc()) &&
      !Name.starts_with("__CUDA") && !Name.contains("VERSION"))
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
