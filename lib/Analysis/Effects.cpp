#include "cutidy/Analysis/Effects.h"
#include "cutidy/Safe.h"
#include "llvm/ADT/STLExtras.h"

namespace cutidy {

namespace {

void addEvaluation(Effects &E, TermRef Evaluated) {
  E.Traits |= Evaluated->Traits;
  forEachSubterm(Evaluated, [&](TermRef T) {
    if (isAccess(T))
      E.Loaded.insert(rootOf(T));
    if (T->OwnTraits & Reads)
      E.Loaded.insert(nullptr);
    if (T->OwnTraits & Writes)
      E.Stored.insert(nullptr);
    return T->has(Reads | Writes);
  });
}

void addAssignment(Effects &E, TermRef Target) {
  E.Traits |= Target->Traits & Ordered;
  if (const Variable *V = registerOf(Target)) {
    E.Changed.insert(V);
    return;
  }
  E.Stored.insert(rootOf(Target));
  while (Target->is(Op::Member))
    Target = (*Target)[0];
  for (TermRef Operand : Target->Args)
    addEvaluation(E, Operand);
}

Effects summarize(StmtRef S) {
  Effects E = effectsOf(S->Body);
  E.add(effectsOf(S->Else));
  if (S->isLoop())
    E.Breaks = E.Continues = false;
  for (TermRef T : {S->Value, S->Cond, S->Next})
    if (T)
      addEvaluation(E, T);
  if (S->Target)
    addAssignment(E, S->Target);
  if (S->Var)
    E.Changed.insert(S->Var);
  E.Unique |= S->Unique || E.has(Singular);
  E.DeclaresUnseen |= S->Declares;
  E.Returns |= S->Jumps || S->is(StmtKind::Return);
  E.Breaks |= S->Jumps || S->is(StmtKind::Break);
  E.Continues |= S->Jumps || S->is(StmtKind::Continue);
  return E;
}

/// Whether `Root` stands for the memory that a parameter points to.
bool isPointee(const Variable *Root) {
  return Root->Kind == Storage::Parameter && Root->Ty->isPointer() &&
         !Root->Escapes;
}

} // namespace

void Effects::add(const Effects &Other) {
  Changed.insert_range(Other.Changed);
  Loaded.insert_range(Other.Loaded);
  Stored.insert_range(Other.Stored);
  Traits |= Other.Traits;
  Returns |= Other.Returns;
  Breaks |= Other.Breaks;
  Continues |= Other.Continues;
  Unique |= Other.Unique;
  DeclaresUnseen |= Other.DeclaresUnseen;
}

const Effects &effectsOf(StmtRef S) {
  if (!S->Summary)
    S->Summary = std::make_shared<Effects>(summarize(S));
  return *S->Summary;
}

Effects effectsOf(llvm::ArrayRef<StmtRef> B) {
  Effects E;
  for (StmtRef S : B)
    E.add(effectsOf(S));
  return E;
}

bool isPrivate(const Variable *Root) {
  return Root && Root->isOwned() && !Root->Escapes && !isPointee(Root);
}

bool mayAlias(const Function &F, const Variable *A, const Variable *B) {
  if (A == B)
    return true;
  if (isPrivate(A) || isPrivate(B))
    return false;
  if (!A || !B)
    return true;
  if (!isPointee(A))
    std::swap(A, B);
  // An outside name may be a reference to anything.
  if (!isPointee(A))
    return A->Kind == Storage::Global || B->Kind == Storage::Global ||
           (A->External && B->External);
  if (B->Kind == Storage::Global)
    return true;
  if (isPointee(B))
    return !safe("alias.restrict", A->Restrict || B->Restrict);
  // Only a caller on the device can hold a pointer to shared memory.
  return B->Kind == Storage::Shared && !F.IsKernel;
}

bool disturbs(const Function &F, const Effects &E, TermRef T) {
  auto MayChange = [&](const Variable *Root) {
    return (E.synchronizes() &&
            !safe("effects.synchronization", isPrivate(Root))) ||
           llvm::any_of(E.Stored, [&](const Variable *Stored) {
             return mayAlias(F, Root, Stored);
           });
  };
  auto MayBeNew = [&](const Variable *V) {
    return E.Changed.contains(V) ||
           (V->Kind == Storage::Global &&
            !safe("effects.unseen-declaration", !E.DeclaresUnseen));
  };
  return anySubterm(T, [&](TermRef Sub) {
    return (Sub->Var && MayBeNew(Sub->Var)) ||
           (isAccess(Sub) && MayChange(rootOf(Sub))) ||
           ((Sub->OwnTraits & Reads) && MayChange(nullptr));
  });
}

} // namespace cutidy
