#include "Orphans.h"
#include "cutidy/Analysis/Effects.h"
#include "llvm/ADT/DenseSet.h"

namespace cutidy {

namespace {

using Variables = llvm::DenseSet<const Variable *>;

/// The variable that `S` does nothing but declare or set.
const Variable *definedBy(StmtRef S) {
  if (S->Fixed || !(S->is(StmtKind::Declare) || S->is(StmtKind::Assign)) ||
      effectsOf(S).has(SideEffects))
    return nullptr;
  const Variable *V = S->Var                  ? S->Var
                      : registerOf(S->Target) ? registerOf(S->Target)
                                              : rootOf(S->Target);
  return V && V->Kind == Storage::Local && !V->Escapes && !V->Pinned &&
                 !V->Volatile
             ? V
             : nullptr;
}

/// The variables that matter to something other than their own definitions,
/// given that all in `Kept` do.
Variables needed(const Block &Body, const Variables &Kept) {
  llvm::DenseMap<const Variable *, TermList> Definitions;
  std::vector<TermRef> Pending;
  forEachStmt(Body, [&](StmtRef S) {
    const Variable *V = definedBy(S);
    if (V && !Kept.contains(V))
      Definitions[V].append(S->terms());
    else
      llvm::append_range(Pending, S->terms());
  });
  Variables Needed = Kept;
  llvm::DenseSet<TermRef> Seen;
  while (!Pending.empty()) {
    TermRef T = Pending.back();
    Pending.pop_back();
    if (!Seen.insert(T).second)
      continue;
    llvm::append_range(Pending, T->Args);
    if (T->Var && Needed.insert(T->Var).second)
      llvm::append_range(Pending, Definitions.lookup(T->Var));
  }
  return Needed;
}

Block sweep(Function &Fn, const Block &Body, const Variables &Needed) {
  Block Out;
  for (StmtRef S : Body) {
    if (const Variable *V = definedBy(S); V && !Needed.contains(V))
      continue;
    StmtRef New = Fn.mapBlocks(
        S, [&](const Block &Inner) { return sweep(Fn, Inner, Needed); });
    bool Hollow =
        New != New->Origin && New->Body.empty() && New->Else.empty() &&
        !effectsOf(New).has(SideEffects) &&
        (New->is(StmtKind::If) || New->is(StmtKind::Scope) || asCounting(New));
    if (!Hollow)
      Out.push_back(New);
  }
  return Out;
}

} // namespace

Block removeOrphans(Pipeline &P, const Block &Body) {
  Function &Fn = P.Fn;
  // What had no use as it was written is the author's business.
  Variables WasNeeded = needed(Fn.Body, {}), Kept;
  forEachStmt(Fn.Body, [&](StmtRef S) {
    if (S->Var && !WasNeeded.contains(S->Var))
      Kept.insert(S->Var);
    if (!P.allows(S->At.Head) && definedBy(S))
      Kept.insert(definedBy(S));
  });
  for (Block Current = Body;;) {
    Block Swept = sweep(Fn, Current, needed(Current, Kept));
    if (Swept == Current)
      return Swept;
    Current = std::move(Swept);
  }
}

} // namespace cutidy
