#include "Simplifier.h"
#include "llvm/Support/SaveAndRestore.h"

namespace cutidy {

namespace {

/// Whether a select picks between a value and an adjusted one by a sign.
bool isCorrection(TermRef Select) {
  TermRef Condition = (*Select)[0], A = (*Select)[1], B = (*Select)[2];
  auto Adjusts = [](TermRef X, TermRef Y) {
    return (X->is(Op::Add) || X->is(Op::Sub)) && (*X)[0] == Y;
  };
  auto TestsSign = [](TermRef T) {
    return T->isOrdering() && ((*T)[0]->isConst(0) || (*T)[1]->isConst(0));
  };
  return Select->Ty->isInteger() &&
         (Adjusts(A, B) || Adjusts(B, A) || A->isDivision() ||
          B->isDivision()) &&
         anySubterm(Condition, TestsSign);
}

} // namespace

TermRef Simplifier::decided(TermRef Replacement, TermRef Subject,
                            llvm::StringRef Verdict, const Poly &Fact) {
  if (!First)
    First = {"'" + excerpt(Subject) + "' " + Verdict.str(),
             Fact == 1 ? std::nullopt : State.reasonFor(Fact)};
  return Replacement;
}

TermRef Simplifier::simplify(TermRef T) {
  if (TermRef Known = Done.lookup(T))
    return Known;
  TermRef New = T;
  if (T->is(Op::Select)) {
    New = simplifySelect(T);
  } else if (T->Ty->isBool() && !T->is(Op::Const) && !isAccess(T)) {
    New = simplifyOperands(T);
    New = Wanted == Targets::Conditions ? prune(New) : New;
  } else {
    New = Terms.mapArgs(T, [&](TermRef Arg) { return simplify(Arg); });
    New = New->Ty->isInteger() && New->isPure() ? simplifyInteger(New) : New;
  }
  return Done[T] = New;
}

/// The numbers in a condition are simplified under the statement's facts alone,
/// so that equal ones stay equal.
TermRef Simplifier::simplifyOperands(TermRef Condition) {
  return Terms.mapArgs(Condition, [&](TermRef Arg) {
    return Condition->isLogical() ? simplifyOperands(Arg) : simplify(Arg);
  });
}

TermRef Simplifier::prune(TermRef Condition) {
  if (Condition->is(Op::And) || Condition->is(Op::Or))
    return pruneChain(Condition);
  if (Condition->is(Op::Not))
    return Terms.rebuild(Condition, prune((*Condition)[0]));
  if (Condition->is(Op::Const) ||
      !safe("simplify.pure-condition", Condition->isPure()))
    return Condition;
  auto Truth = State.decide(Condition);
  if (!Truth)
    return Condition;
  return decided(Terms.boolean(*Truth), Condition,
                 *Truth ? "is always true here" : "is always false here",
                 State.value(*Truth ? Condition : Terms.negation(Condition)));
}

TermRef Simplifier::pruneChain(TermRef Chain) {
  Op Kind = Chain->Kind;
  TermList Parts = flatten(Chain, Kind);
  auto Passes = [&](TermRef Part) {
    return Kind == Op::And ? Part : Terms.negation(Part);
  };
  auto Join = [&](llvm::ArrayRef<TermRef> Some) {
    TermRef Joined = Terms.boolean(Kind == Op::And);
    for (TermRef Part : Some)
      Joined = Terms.binary(Kind, Joined, Part);
    return Joined;
  };
  TermList Kept;
  {
    Flow::Scope Inside(State);
    for (TermRef Part : Parts) {
      State.noteEvaluated(Part);
      State.assume(Passes(Kept.emplace_back(prune(Part))));
    }
  }
  // An early part can go if a later one is stricter and does not need it.
  constexpr std::size_t LongestChain = 8;
  for (std::size_t I = 0;
       Kind == Op::And && Kept.size() <= LongestChain && I + 1 < Kept.size();
       ++I) {
    TermRef Rest = Join(llvm::ArrayRef(Kept).drop_front(I + 1));
    if (!Kept[I]->is(Op::Const) && Kept[I]->isPure() && Rest->isPure() &&
        State.implies(Rest, Kept[I]) &&
        safe("simplify.later-part-defined", State.canEvaluate(Rest)))
      Kept[I] = decided(Terms.boolean(true), Kept[I],
                        "follows from the rest of the condition");
  }
  return Kept == Parts ? Chain : Join(Kept);
}

TermRef Simplifier::simplifySelect(TermRef T) {
  TermRef Condition = simplifyOperands((*T)[0]);
  if (isCorrection(T) == (Wanted == Targets::Corrections))
    Condition = prune(Condition);
  auto Arm = [&](TermRef Value, TermRef Taken) {
    if (Taken->isConst(0) || Value->Args.empty())
      return Value;
    if (Taken->isConst(1) || (Value->Ty->isIntegral() && !Value->has(Reads)))
      return simplify(Value);
    Flow::Scope Inside(State);
    llvm::SaveAndRestore Fresh(Done, TermMap());
    State.assume(Taken);
    return simplify(Value);
  };
  TermRef A = Arm((*T)[1], Condition);
  return Terms.rebuild(T,
                       {Condition, A, Arm((*T)[2], Terms.negation(Condition))});
}

TermRef Simplifier::simplifyInteger(TermRef T) {
  if (Wanted == Targets::Conditions) {
    // nvcc knows of no promise, so it is given the value.
    if (T->is(Op::Var) && T->isStable() &&
        (T->Var->isLaunchValue() || T->Var->Kind == Storage::Parameter) &&
        State.Fn.HasPromises && State.range(T).isPoint())
      return decided(Terms.constant(State.range(T).Lo, T->Ty), T,
                     "is always " + toString(State.range(T).Lo) + " here");
    if (T->is(Op::Min) || T->is(Op::Max))
      for (TermRef Operand : T->Args)
        if (State.value(T) == State.value(Operand) &&
            !State.value(T).isConstant())
          return decided(Operand, T, "always picks the same operand");
    return T;
  }

  if (!(T->isDivision() || T->is(Op::Shr) || T->is(Op::BitAnd)) ||
      State.value((*T)[0]).isConstant())
    return T;
  Poly Value = State.value(T);
  if (Value.isConstant() && T->Ty->range().contains(Value.constant()))
    return decided(Terms.constant(Value.constant(), T->Ty), T,
                   "is always " + toString(Value.constant()) + " here",
                   Value == 0 ? State.atoms().nonNegative(State.value((*T)[0]))
                              : 1);
  if ((T->is(Op::Rem) || T->is(Op::BitAnd)) && Value == State.value((*T)[0]))
    return decided((*T)[0], T, "leaves its operand as it is",
                   T->is(Op::Rem)
                       ? State.value(Terms.binary(Op::Lt, (*T)[0], (*T)[1]))
                       : 1);
  return T;
}

StmtRef simplifyStatement(Pipeline &P, Flow &State, StmtRef S,
                          Simplifier::Targets Wanted) {
  if (!P.allows(S->At.Head))
    return S;
  Simplifier Simple(State, Wanted);
  StmtRef New = mapOuterTerms(P.Fn, S, [&](TermRef T) {
    // The place that is assigned has no value to decide.
    return T == S->Target
               ? P.Terms.mapArgs(
                     T, [&](TermRef Arg) { return Simple.simplify(Arg); })
               : Simple.simplify(T);
  });
  if (New == S || !Simple.First)
    return S;
  llvm::StringRef Prefix =
      Wanted == Simplifier::Targets::Corrections ? "needless correction: " : "";
  P.report(S->At.Head, Prefix + Simple.First->Message, Simple.First->Reason);
  return New;
}

} // namespace cutidy
