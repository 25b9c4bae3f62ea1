#include "cutidy/Model/Term.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallPtrSet.h"
#include <array>
#include <utility>

namespace cutidy {

bool Variable::isRegister() const {
  if (Kind >= Storage::Constant)
    return true;
  if (!isOwned() || Escapes || Volatile)
    return false;
  TypeRef Held = Ty->isArray() && Ty->Count == 1 ? Ty->Element : Ty;
  return Held->isIntegral() || Held->isPointer() ||
         Held->Kind == TypeKind::Float;
}

const Variable *registerOf(TermRef T) {
  if (T->is(Op::Index) && (*T)[0]->is(Op::Var) && (*T)[0]->Ty->isArray())
    T = (*T)[0];
  else if (!T->is(Op::Var) || T->Ty->isArray())
    return nullptr;
  return T->Var->isRegister() ? T->Var : nullptr;
}

/// The root of what the pointer or array `T` points to.
static const Variable *pointeeRoot(TermRef T) {
  if (T->Ty->isArray())
    return rootOf(T);
  switch (T->Kind) {
  case Op::Var:
    return T->Var->Kind == Storage::Parameter && !T->Var->Assigned &&
                   !T->Var->Escapes
               ? T->Var
               : T->Var->PointsInto;
  case Op::AddressOf:
    return rootOf((*T)[0]);
  case Op::Add:
  case Op::Sub:
  case Op::Cast:
    return (*T)[0]->Ty->isIntegral() ? nullptr : pointeeRoot((*T)[0]);
  default:
    return nullptr;
  }
}

const Variable *rootOf(TermRef T) {
  if (T->is(Op::Index))
    return pointeeRoot((*T)[0]);
  if (T->is(Op::Member))
    return rootOf((*T)[0]);
  if (T->is(Op::Var) && (T->Ty->isArray() || !T->Var->isRegister()))
    return T->Var;
  return T->Ty->isPointer() ? pointeeRoot(T) : nullptr;
}

bool isAccess(TermRef T) {
  return (T->is(Op::Var) || T->is(Op::Index) || T->is(Op::Member)) &&
         !T->Ty->isArray() && !registerOf(T);
}

TermRef withoutWidening(TermRef T) {
  while (T->isIntegerCast() && T->Ty->range().contains((*T)[0]->Ty->range()))
    T = (*T)[0];
  return T;
}

void forEachSubterm(llvm::ArrayRef<TermRef> Roots,
                    llvm::function_ref<bool(TermRef)> Visit) {
  llvm::SmallPtrSet<TermRef, 32> Seen;
  llvm::SmallVector<TermRef, 32> Pending(llvm::reverse(Roots));
  while (!Pending.empty()) {
    TermRef T = Pending.pop_back_val();
    if (Seen.insert(T).second && Visit(T))
      Pending.append(T->Args.rbegin(), T->Args.rend());
  }
}

bool anySubterm(llvm::ArrayRef<TermRef> Roots,
                llvm::function_ref<bool(TermRef)> Matches) {
  bool Found = false;
  forEachSubterm(Roots, [&](TermRef Sub) {
    Found = Found || Matches(Sub);
    return !Found;
  });
  return Found;
}

bool mentions(TermRef T, const Variable *V) {
  return anySubterm(T, [&](TermRef Sub) { return Sub->Var == V; });
}

bool mayBeHidden(TermRef T) {
  return anySubterm(T,
                    [](TermRef Sub) { return Sub->Var && Sub->Var->Hidden; });
}

void forEachEvaluated(TermRef Root, llvm::function_ref<void(TermRef)> Visit) {
  forEachSubterm(Root, [&](TermRef T) {
    Visit(T);
    bool OnlyFirst = T->isConditional();
    if (OnlyFirst)
      forEachEvaluated((*T)[0], Visit);
    return !OnlyFirst && !T->is(Op::Opaque) && !T->is(Op::AddressOf);
  });
}

TermList flatten(TermRef T, Op Kind) {
  if (!T->is(Kind))
    return {T};
  TermList Parts = flatten((*T)[0], Kind);
  Parts.append(flatten((*T)[1], Kind));
  return Parts;
}

llvm::StringRef spelling(Op Kind) {
  static constexpr std::array Tokens = {
      "&", "-",  "~",  "!",  "*", "/", "%", "+",  "-",  "<<", ">>",  "<",  "<=",
      ">", ">=", "==", "!=", "&", "^", "|", "&&", "||", "?",  "min", "max"};
  return Tokens[std::to_underlying(Kind) - std::to_underlying(Op::AddressOf)];
}

} // namespace cutidy
