// What is known at one point of a function, while a walk moves through it.
//
// Every term has a value: a polynomial over symbols that never change. An
// assignment gives its variable a new value and a store gives later loads new
// symbols, so no fact ever has to be withdrawn. A term's value is what C++
// computes wherever evaluating the term is defined; whether it is defined at a
// new place is a separate question, which `canEvaluate` answers.

#ifndef CUTIDY_ANALYSIS_FLOW_H
#define CUTIDY_ANALYSIS_FLOW_H

#include "cutidy/Analysis/Effects.h"
#include "cutidy/Prover/Facts.h"
#include "llvm/ADT/ScopedHashTable.h"

namespace cutidy {

class Flow {
public:
  /// At the start of `F`, where its givens hold. `Root` holds no facts.
  Flow(Function &F, Facts &Root, llvm::ArrayRef<TermRef> Assumed = {});

  /// Undoes, when it ends, all that was learned or changed since it began.
  class Scope {
  public:
    explicit Scope(Flow &Owner);
    ~Scope();

  private:
    Flow &Owner;
    llvm::ScopedHashTableScope<const Variable *, Poly> Registers;
    llvm::ScopedHashTableScope<TermRef, Poly> StableValues;
    llvm::ScopedHashTableScope<TermRef, bool> Evaluated;
    Facts *Known;
    llvm::SmallVector<std::pair<const Variable *, unsigned>, 4> Stores;
    std::size_t Guards, Arithmetic;
  };

  Function &Fn;
  Facts &facts() const { return *Known; }
  AtomTable &atoms() const { return Known->Atoms; }

  Poly value(TermRef T);
  bool holds(TermRef Condition) { return Known->holds(value(Condition)); }
  std::optional<bool> decide(TermRef Condition) {
    return Known->decide(value(Condition));
  }
  bool implies(TermRef A, TermRef B) {
    return Known->with(value(A)).holds(value(B));
  }
  bool equivalent(TermRef A, TermRef B);
  /// Quick bounds on an integral term.
  Interval range(TermRef T) {
    return Known->range(value(T)).meet(T->Ty->range());
  }
  /// Whether an integral term lies in `Bounds`, if it is defined.
  bool within(TermRef T, Interval Bounds);
  /// The variable that a symbol is a value of, if any.
  const Variable *variableOf(const Atom &Symbol) const {
    return Owners.lookup(Symbol.Key);
  }
  const Variable *variableOf(AtomId Id) const {
    return variableOf(atoms()[Id]);
  }
  /// The symbol for the counter of a `For` loop that the flow is in.
  AtomId counterOf(StmtRef Loop) {
    return value(Fn.Terms.read(Loop->Var)).asAtom();
  }

  /// Whether `P` depends on a variable that `Matches` accepts. It is given null
  /// for a value from memory or a call.
  bool dependsOn(const Poly &P,
                 llvm::function_ref<bool(const Variable *)> Matches) const {
    return atoms().dependsOn(
        P, [&](const Atom &Symbol) { return Matches(variableOf(Symbol)); });
  }
  bool dependsOn(const Poly &P, Storage Kind) const {
    return dependsOn(P,
                     [&](const Variable *V) { return V && V->Kind == Kind; });
  }
  /// The summands of `P` that depend on a variable of this kind.
  Poly partWith(const Poly &P, Storage Kind) const {
    return P.filter([&](const Summand &S) { return dependsOn(Poly(S), Kind); });
  }
  /// The other summands. Neither part has the constant.
  Poly partWithout(const Poly &P, Storage Kind) const {
    return P.filter(
        [&](const Summand &S) { return !dependsOn(Poly(S), Kind); });
  }
  /// The `P` for which an integer ordering means `P >= 0`; otherwise invalid.
  Poly inequality(TermRef Ordering);

  /// What made `Condition` hold: a guard, a loop or the launch.
  std::optional<Note> reasonFor(const Poly &Condition);

  /// Whether `T` is defined here, though the input may not evaluate it here.
  bool canEvaluate(TermRef T);
  /// Whether `Value` is sure to fit `Ty`.
  bool fits(const Poly &Value, TypeRef Ty);
  /// A term that is defined here and equals `T` wherever `T` is defined: it
  /// wraps where `T` might overflow. Null if there is none.
  TermRef speculate(TermRef T);
  /// Records that the input evaluates `T` on every path through here.
  void noteEvaluated(TermRef T);

  void assume(TermRef Condition, const Note &Source = {});
  /// Moves to the start of `S`, to ask about its own terms.
  void arrive(StmtRef S);
  /// Moves into the body of `S`, or its `else` arm. Call it within a `Scope`.
  void enter(StmtRef S, bool ElseArm = false);
  /// Moves past `S`.
  void advance(StmtRef S);

  /// The condition under which a `For` loop runs at least once.
  TermRef entryCondition(StmtRef Loop);

private:
  Poly evaluate(TermRef T);
  Poly evaluateInteger(TermRef T);
  Poly evaluateBitwise(TermRef T);
  Poly compare(TermRef T);
  Poly convert(TermRef T);
  Poly congruent(TermRef T, unsigned Bits);
  Poly applyRing(TermRef T);
  Poly wrap(const Poly &P, TypeRef Ty);
  Poly uninterpreted(TermRef T);
  Poly variableValue(const Variable *V);
  Poly freshValue(const Variable *V);
  Poly memoryVersion(const Variable *Root);
  Interval declaredRange(const Variable *V) const;
  bool canApply(TermRef T);

  void set(const Variable *V, const Poly &Value);
  void store(const Variable *Root);
  void forget(const Effects &E);
  void enterCountedLoop(StmtRef Loop);
  bool advanceOverChoice(StmtRef If);
  void assumeValue(const Poly &Condition, Note Source);
  void boundLaunchIndices();

  struct Guard {
    Facts *Before;
    Note Source;
  };

  Facts *Known;
  std::vector<Guard> Guards;
  llvm::ScopedHashTable<const Variable *, Poly> Registers;
  llvm::ScopedHashTable<TermRef, Poly> StableValues;
  llvm::DenseMap<TermRef, Poly> PassingValues;
  llvm::ScopedHashTable<TermRef, bool> Evaluated;
  /// The signed sums and products among the evaluated terms, which all fit.
  std::vector<TermRef> Arithmetic;
  /// When each root that others may alias was last stored to.
  llvm::SmallVector<std::pair<const Variable *, unsigned>, 4> Stores;
  llvm::DenseMap<const Variable *, AtomId> InitialValues;
  llvm::DenseMap<const void *, unsigned> Versions;
  llvm::DenseMap<const void *, const Variable *> Owners;
  /// The current statement writes memory between its own loads.
  bool MemoryInFlux = false;
  Scope Outermost;
};

} // namespace cutidy

#endif
