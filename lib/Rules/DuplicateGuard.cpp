#include "SameCode.h"
#include "cutidy/Analysis/Uniformity.h"
#include "cutidy/Rules/Rule.h"

namespace cutidy {

namespace {

class GuardMerger : public RuleRewriter {
public:
  GuardMerger(Pipeline &P, const Block &Body)
      : RuleRewriter(P), Uniform(P.Fn, Body) {}

  Block rewriteBlock(const Block &B) override {
    Block Out;
    for (llvm::ArrayRef<StmtRef> Rest = B; !Rest.empty();) {
      StmtRef S = Rest.consume_front();
      State.arrive(S);
      if (isMovable(S))
        S = absorbNeighbours(S, Rest);
      emit(Out, mergeArms(descend(S)));
    }
    return Out;
  }

private:
  bool isMovable(StmtRef S) {
    return S->is(StmtKind::If) && S->Cond->isPure() &&
           !S->Cond->is(Op::Const) && P.allows(S->At.Whole) &&
           safe("duplicate-guard.convergence",
                !effectsOf(S).has(Convergent) || Uniform.isUniform(S->Cond));
  }

  /// Merges into `First` the guards at the front of `Rest` that allow it.
  StmtRef absorbNeighbours(StmtRef First, llvm::ArrayRef<StmtRef> &Rest) {
    Stmt Merged = *First;
    Effects Before = effectsOf(First);
    std::size_t Count = Rest.size();
    while (!Rest.empty() && isMovable(Rest[0]) &&
           safe("duplicate-guard.undisturbed",
                !disturbs(Fn, Before, Rest[0]->Cond)) &&
           absorb(Merged, Rest[0], Rest.size() == Count))
      Before.add(effectsOf(Rest.consume_front()));
    return Rest.size() == Count ? First : Fn.add(std::move(Merged));
  }

  bool absorb(Stmt &Merged, StmtRef Next, bool IsFirstMerge) {
    bool Same = State.equivalent(Merged.Cond, Next->Cond);
    bool Opposite =
        !Same && State.equivalent(Merged.Cond, Terms.negation(Next->Cond));
    Block Then = Opposite ? Next->Else : Next->Body,
          Else = Opposite ? Next->Body : Next->Else;
    if (!Same && !Opposite) {
      if (!Merged.isGuard() || !Next->isGuard())
        return false;
      TermList Mine = flatten(Merged.Cond, Op::And),
               Theirs = flatten(Next->Cond, Op::And);
      TermList Shared = takeShared(Mine, Theirs);
      if (Shared.empty() || (!Mine.empty() && !IsFirstMerge))
        return false;
      if (!Mine.empty())
        Merged.Body = {Fn.withCond(Fn.add(Merged), Terms.conjunction(Mine))};
      if (!Theirs.empty())
        Then = {Fn.withCond(Next, Terms.conjunction(Theirs))};
      Merged.Cond = Terms.conjunction(Shared);
    }
    for (auto [Arm, More] :
         {std::pair(&Merged.Body, &Then), std::pair(&Merged.Else, &Else)}) {
      if (IsFirstMerge)
        Fn.splice(*Arm, std::exchange(*Arm, {}));
      Fn.splice(*Arm, *More);
    }
    P.report(Next->At.Head,
             Same       ? "this guard means the same as the one before it"
             : Opposite ? "this guard is the opposite of the one before it"
                        : "this guard shares '" + excerpt(Merged.Cond) +
                              "' with the one before it",
             Note{Merged.At.Head, "it can be merged into this one"});
    return true;
  }

  /// Takes the conjuncts that both lists have out of them.
  TermList takeShared(TermList &Mine, TermList &Theirs) {
    TermList Shared;
    for (std::size_t I = 0; I < Mine.size();) {
      const auto *Twin = llvm::find_if(Theirs, [&](TermRef T) {
        return State.value(T) == State.value(Mine[I]);
      });
      if (Twin == Theirs.end() || !safe("duplicate-guard.conjunct-defined",
                                        I == 0 || State.canEvaluate(Mine[I]))) {
        ++I;
        continue;
      }
      Shared.push_back(Mine[I]);
      Theirs.erase(Twin);
      Mine.erase(Mine.begin() + I);
    }
    return Shared;
  }

  /// Turns `if (c) X else X` into `X`, and `if (c) X else if (g) X` into
  /// `if (g) X` where `c` implies `g`.
  Block mergeArms(StmtRef S) {
    if (!isMovable(S) || S->Body.empty() || S->Else.empty())
      return {S};
    llvm::SmallVector<StmtRef> Guards;
    for (const Block *Arm = &S->Else; !sameCode(Fn, S->Body, *Arm);
         Arm = &Guards.back()->Body) {
      if (Arm->size() != 1 || !Arm->front()->isGuard() ||
          !isMovable(Arm->front()))
        return {S};
      Guards.push_back(Arm->front());
    }
    Flow::Scope Then(State);
    State.enter(S);
    State.arrive(S->Body.front());
    for (StmtRef Guard : Guards)
      if (!safe("duplicate-guard.arm-implied", State.holds(Guard->Cond)) ||
          !safe("duplicate-guard.arm-defined", State.canEvaluate(Guard->Cond)))
        return {S};
    P.report(
        S->At.Head,
        Guards.empty()
            ? "both arms are the same"
            : "the 'else' arm does the same wherever this condition holds");
    Block Out;
    Fn.splice(Out, Guards.empty() ? S->Body : S->Else);
    return Out;
  }

  Uniformity Uniform;
};

Block run(Pipeline &P, const Block &Body) {
  return GuardMerger(P, Body).rewriteBlock(Body);
}

} // namespace

const Rule DuplicateGuard = {
    {"duplicate-guard", RuleLevel::O1,
     "Merges neighbouring guards that mean the same, and identical arms",
     R"(Neighbouring `if` statements become one where their conditions are equivalent or
opposite, or share a conjunct.

```cuda
if (i < n) a[i] = 0;
if (n > i) b[i] = 0;
```

becomes

```cuda
if (i < n) {
  a[i] = 0;
  b[i] = 0;
}
```

An `if` whose arms are the same loses its condition. So does the test for a
full tile, where the `else` arm only adds a bounds check to the same code.

## Limitations

Nothing is merged if the first guard's code may change what the second
condition reads. A guard around a barrier or a shuffle is merged only if its
condition is the same for the whole block.)"},
    run};

} // namespace cutidy
