#include "cutidy/Analysis/Induction.h"
#include "cutidy/Analysis/Rewriter.h"
#include "cutidy/Safe.h"
#include "llvm/ADT/DenseSet.h"

namespace cutidy {

llvm::MapVector<TermRef, Progression>
findProgressions(Flow &State, StmtRef Loop,
                 llvm::function_ref<TermRef(TermRef)> OperandOf) {
  Poly Start = State.value(Loop->Value);
  Flow::Scope Inside(State);
  State.enter(Loop);
  AtomId Counter = State.counterOf(Loop);

  llvm::MapVector<TermRef, Poly> Values;
  llvm::DenseSet<StmtRef> Rolled;
  walk(State, Loop->Body, [&](StmtRef S) {
    if (isRolled(S))
      forEachStmt(S, [&](StmtRef Inner) { Rolled.insert(Inner); });
    forEachSubterm(S->terms(), [&](TermRef T) {
      if (TermRef Operand = OperandOf(T)) {
        Poly Value =
            Rolled.contains(S) ? Poly::invalid() : State.value(Operand);
        // Guards can give one term different meanings.
        if (Poly &Known = Values.try_emplace(T, Value).first->second;
            !safe("induction.one-meaning", Known == Value))
          Known = Poly::invalid();
      }
      return true;
    });
  });

  llvm::MapVector<TermRef, Progression> Found;
  for (const auto &[T, Value] : Values)
    if (Poly Slope = Value.coefficientOf(Counter); Slope.valid() && Slope != 0)
      Found[T] = {Value.substitute(Counter, Start),
                  Slope * asCounting(Loop)->Step};
  return Found;
}

Speller spellerBefore(Flow &State, StmtRef Loop, TermRef Inside) {
  Speller Spell(State);
  forEachSubterm(Inside, [&](TermRef T) {
    bool Outside = isInvariant(State.Fn, T, Loop) && State.canEvaluate(T);
    if (Outside)
      Spell.learn(T);
    return !Outside;
  });
  return Spell;
}

bool runsAtMost(Flow &State, StmtRef Loop, Int Trips) {
  Counting Count = *asCounting(Loop);
  Poly End = State.value(Loop->Value) + Trips * Count.Step;
  return State.facts().nonNegative(End - Count.Inclusive -
                                   State.value(Count.Bound));
}

} // namespace cutidy
