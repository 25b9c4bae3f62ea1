#include "Vectors.h"

namespace cutidy {

TypeRef vectorOf(Function &Fn, TypeRef Element, unsigned Count) {
  static const llvm::StringMap<llvm::StringRef> Stems = {
      {"float", "float"},
      {"double", "double"},
      {"int", "int"},
      {"unsigned", "uint"},
      {"short", "short"},
      {"unsigned short", "ushort"},
      {"signed char", "char"},
      {"unsigned char", "uchar"},
      {"long long", "longlong"},
      {"unsigned long long", "ulonglong"}};
  llvm::StringRef Stem = Stems.lookup(Element->Name);
  std::string Name = Stem.str() + std::to_string(Count);
  if (Stem.empty() || Element->Bits * Count > VectorBytes * 8 ||
      Fn.IsMacro(Name) || Fn.IsDeclared(Name) ||
      std::ranges::any_of(std::array{"x", "y", "z", "w"}, Fn.IsMacro))
    return nullptr;
  return Fn.Terms.intern(
      {TypeKind::Vector, Name, Element->Bits * Count, false, Element, Count});
}

bool isVectorElement(Function &Fn, TermRef T, unsigned Count) {
  return T->is(Op::Index) && (*T)[0]->is(Op::Var) && rootOf(T) &&
         rootOf(T)->Kind == Storage::Parameter && (*T)[0]->Ty->isPointer() &&
         (*T)[1]->isStable() && vectorOf(Fn, T->Ty, Count);
}

bool hasPlainAccesses(StmtRef S) {
  auto TakesAddress = [](TermRef T) { return T->is(Op::AddressOf); };
  return (S->is(StmtKind::Assign) || S->is(StmtKind::Declare)) && !S->Fixed &&
         safe("vectors.plain", !effectsOf(S).has(SideEffects)) &&
         safe("vectors.no-address", !anySubterm(S->terms(), TakesAddress));
}

TermRef vectorAt(TermPool &Terms, TypeRef Vector, TermRef Base, TermRef Offset,
                 bool Const) {
  return Terms.index(
      Terms.cast(Terms.pointerTo(Vector, Const), Terms.offset(Base, Offset)),
      Terms.constant(0, Terms.IntTy));
}

} // namespace cutidy
