#include "Copying.h"

namespace cutidy {

/// Moves the declarations that cannot be copied from `B` to `Prologue`.
static Block extractUnique(Function &Fn, const Block &B, Block &Prologue) {
  return Fn.mapStmts(B, [&](StmtRef S) -> StmtRef {
    if (!S->is(StmtKind::Declare) || !S->Unique || S->Fixed ||
        S->Var->NamesLocal || !safe("prologue.own-name", !S->Var->NameReused))
      return S;
    Prologue.push_back(S);
    return nullptr;
  });
}

SplitBody splitPrologue(Function &Fn, const Block &Body) {
  SplitBody Split;
  llvm::ArrayRef<StmtRef> Rest = Body;
  auto IsConstant = [](StmtRef S) {
    return S->is(StmtKind::Declare) && S->Var->Literal && S->Value &&
           S->Value->isStable() &&
           safe("prologue.uniform",
                !anySubterm(S->Value,
                            [](TermRef T) {
                              return T->has(PerThread) ||
                                     (T->Var &&
                                      T->Var->Kind != Storage::Constant &&
                                      !T->Var->Literal);
                            })) &&
           S->Value->Ty->isIntegral() && S->Var->isRegister() &&
           !S->Var->Editable;
  };
  while (!Rest.empty() &&
         (IsConstant(Rest[0]) ||
          (Rest[0]->is(StmtKind::Declare) && Rest[0]->Unique))) {
    if (IsConstant(Rest[0]))
      Split.Known.push_back(
          Fn.Terms.binary(Op::Eq, Fn.Terms.read(Rest[0]->Var), Rest[0]->Value));
    Split.Prologue.push_back(Rest.consume_front());
  }
  // Half of `int a, b;` must not stay behind.
  if (!Rest.empty() && Rest[0]->Origin && Rest[0]->At.Whole.empty())
    return {{}, Body, {}};
  bool DeclaresTypes = anyStmt(Rest, [](StmtRef S) { return S->Declares; });
  Split.Rest =
      DeclaresTypes ? Rest.vec() : extractUnique(Fn, Rest, Split.Prologue);
  return Split;
}

static Block unroll(Function &Fn, const Block &B) {
  Block Out;
  for (StmtRef S : B) {
    auto Trips = tripCount(S);
    for (Int Trip = 0; Trip < Trips.value_or(0); ++Trip) {
      TermRef Value = Fn.Terms.constant(
          S->Value->Value + Trip * asCounting(S)->Step, S->Var->Ty);
      llvm::append_range(
          Out,
          unroll(Fn, Fn.substitute(S->Body, {{Fn.Terms.read(S->Var), Value}})));
    }
    if (!Trips)
      Out.push_back(Fn.mapBlocks(
          S, [&](const Block &Inner) { return unroll(Fn, Inner); }));
  }
  return Out;
}

std::optional<Block> unrollNest(Function &Fn, StmtRef Loop) {
  auto IsPlain = [](StmtRef S) {
    return !S->is(StmtKind::Declare) && !S->Fixed &&
           safe("unroll.no-jump", !S->isJump()) &&
           (!S->isLoop() ||
            (tripCount(S) && safe("unroll.counter-visible", !S->Var->Pinned)));
  };
  if (anyStmt(Loop, std::not_fn(IsPlain)))
    return std::nullopt;
  return unroll(Fn, {Loop});
}

} // namespace cutidy
