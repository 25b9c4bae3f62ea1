// How statements change what is known.

#include "cutidy/Analysis/Flow.h"
#include "cutidy/Safe.h"
#include "llvm/ADT/STLExtras.h"

namespace cutidy {

Flow::Scope::Scope(Flow &Owner)
    : Owner(Owner), Registers(Owner.Registers),
      StableValues(Owner.StableValues), Evaluated(Owner.Evaluated),
      Known(Owner.Known), Stores(Owner.Stores), Guards(Owner.Guards.size()),
      Arithmetic(Owner.Arithmetic.size()) {}

Flow::Scope::~Scope() {
  Owner.Known = Known;
  Owner.Stores = Stores;
  Owner.Guards.resize(Guards);
  Owner.Arithmetic.resize(Arithmetic);
  Owner.PassingValues.clear();
}

Flow::Flow(Function &F, Facts &Root, llvm::ArrayRef<TermRef> Assumed)
    : Fn(F), Known(&Root), Outermost(*this) {
  for (const Given &G : F.givensWith(Assumed))
    assume(G.Condition, G.Source);
}

bool Flow::equivalent(TermRef A, TermRef B) {
  Poly First = value(A);
  return First == value(B) || (implies(A, B) && implies(B, A));
}

void Flow::assumeValue(const Poly &Condition, Note Source) {
  Guards.push_back({Known, std::move(Source)});
  Known = &Known->with(Condition);
}

void Flow::assume(TermRef Condition, const Note &Source) {
  // Each conjunct may make the next one's value simpler.
  for (TermRef Part : flatten(Condition, Op::And))
    assumeValue(value(Part), Source);
  if (anySubterm(Condition, [](TermRef T) {
        return T->Var && (T->Var->Kind == Storage::BlockDim ||
                          T->Var->Kind == Storage::GridDim);
      }))
    boundLaunchIndices();
}

/// Passes what is known of the launch's sizes on to its indices.
void Flow::boundLaunchIndices() {
  auto Range = [&](Storage Kind, unsigned Axis) {
    return range(Fn.Terms.launchValue(Kind, Axis));
  };
  auto Bound = [&](Storage Index, unsigned Axis, Int Size) {
    if (Range(Index, Axis).Hi >= Size)
      assumeValue(atoms().nonNegative(Poly(Size - 1) -
                                      value(Fn.Terms.launchValue(Index, Axis))),
                  Guards.back().Source);
  };
  for (unsigned Axis = 0; Axis < 3; ++Axis) {
    Int Others = Range(Storage::BlockDim, (Axis + 1) % 3).Lo;
    Others *= Range(Storage::BlockDim, (Axis + 2) % 3).Lo;
    Bound(Storage::ThreadIdx, Axis,
          std::min(Range(Storage::BlockDim, Axis).Hi, Fn.MaxThreads / Others));
    Bound(Storage::BlockIdx, Axis, Range(Storage::GridDim, Axis).Hi);
  }
}

std::optional<Note> Flow::reasonFor(const Poly &Condition) {
  auto Needed = std::ranges::partition_point(
      Guards, [&](const Guard &G) { return !G.Before->holds(Condition); });
  if (Needed != Guards.begin() && !std::prev(Needed)->Source.Message.empty())
    return std::prev(Needed)->Source;
  if (dependsOn(Condition, Storage::ThreadIdx) && !Fn.LaunchBoundsAt.empty())
    return Note{Fn.LaunchBoundsAt, "a block has at most " +
                                       std::to_string(Fn.MaxThreads) +
                                       " threads"};
  return std::nullopt;
}

Poly Flow::freshValue(const Variable *V) {
  Owners[V] = V;
  return atoms().symbol(V, ++Versions[V], declaredRange(V));
}

void Flow::set(const Variable *V, const Poly &Value) {
  Registers.insert(V, Value);
  PassingValues.clear();
}

void Flow::store(const Variable *Root) {
  if (isPrivate(Root))
    return set(Root, freshValue(Root));
  llvm::erase_if(Stores,
                 [&](const auto &Entry) { return Entry.first == Root; });
  Stores.emplace_back(Root, ++Versions[nullptr]);
  PassingValues.clear();
}

Poly Flow::memoryVersion(const Variable *Root) {
  if (isPrivate(Root))
    return variableValue(Root);
  for (const auto &[Stored, Version] : llvm::reverse(Stores))
    if (!safe("flow.store-elsewhere", !mayAlias(Fn, Root, Stored)))
      return Version;
  return 0;
}

void Flow::forget(const Effects &E) {
  for (const Variable *V : E.Changed)
    if (!safe("flow.unassigned", !V->Assigned))
      set(V, freshValue(V));
  for (const Variable *Root : E.Stored)
    store(Root);
  if (!safe("flow.unsynchronized", !E.synchronizes()))
    store(nullptr);
}

void Flow::arrive(StmtRef S) {
  TermList Own = S->terms();
  bool InFlux = llvm::any_of(Own, [](TermRef T) { return !T->isPure(); });
  if (InFlux != std::exchange(MemoryInFlux, InFlux))
    PassingValues.clear();
  // An unknown call may end the thread before the rest is evaluated.
  bool MayEnd =
      InFlux && anySubterm(Own, [](TermRef T) {
        return (T->OwnTraits & Convergent) && !(T->OwnTraits & BuiltIn);
      });
  if (S->is(StmtKind::Loop) || !safe("flow.completes", !MayEnd))
    return;
  if (S->is(StmtKind::For)) {
    noteEvaluated(S->Value);
    if (auto Count = asCounting(S))
      noteEvaluated(Count->Bound);
    return;
  }
  for (TermRef T : Own)
    noteEvaluated(T);
}

void Flow::enter(StmtRef S, bool ElseArm) {
  arrive(S);
  if (S->is(StmtKind::If)) {
    assume(ElseArm ? Fn.Terms.negation(S->Cond) : S->Cond,
           {S->At.Head, ElseArm ? "this condition is false here"
                                : "this guard holds here"});
    if (!S->Cond->isPure())
      store(nullptr);
  } else if (S->is(StmtKind::For)) {
    enterCountedLoop(S);
  } else if (S->is(StmtKind::Loop)) {
    for (StmtRef Part : S->Else)
      if (Part->Var)
        set(Part->Var, freshValue(Part->Var));
    forget(effectsOf(S));
    if (S->Cond && S->Cond->isPure())
      assume(S->Cond, {S->At.Head, "this loop's condition holds here"});
  }
}

void Flow::enterCountedLoop(StmtRef Loop) {
  Note Source{Loop->At.Head, "this loop bounds '" + Loop->Var->Name + "'"};
  Poly First = value(Loop->Value);
  forget(effectsOf(Loop));
  Poly Counter = freshValue(Loop->Var);
  set(Loop->Var, Counter);
  assume(Loop->Cond, Source);
  noteEvaluated(Loop->Cond);
  if (!Loop->Cond->isPure() || !Loop->Next->isPure())
    store(nullptr);

  // The step is judged here, so it must not depend on what the body does.
  if (!safe("flow.stable-step", Loop->Next->isStable()))
    return;
  Poly Step;
  {
    Scope Trial(*this);
    Step = value(Loop->Next) - Counter;
  }
  if (safe("flow.rising", Known->nonNegative(Step)))
    assumeValue(atoms().nonNegative(Counter - First), Source);
  else if (Known->nonNegative(-Step))
    assumeValue(atoms().nonNegative(First - Counter), Source);
  auto Count = asCounting(Loop);
  if (!Count || Count->Step == 1)
    return;
  // The counter skips values, so it stops short of its bound.
  Poly Length = value(Count->Bound) + Count->Inclusive - First;
  assumeValue(atoms().nonNegative(
                  Known->floorDiv(Counter - First, Count->Step) * Count->Step -
                  (Counter - First)),
              Source);
  if (Poly Last = Known->floorDiv(Length - 1, Count->Step) * Count->Step;
      Length.content() % Count->Step == 0)
    assumeValue(atoms().nonNegative(First + Last - Counter), Source);
}

TermRef Flow::entryCondition(StmtRef Loop) {
  TermMap AtEntry{{Fn.Terms.read(Loop->Var), Loop->Value}};
  TermRef Cond = Fn.Terms.substitute(Loop->Cond, AtEntry);
  if (Cond->isComparison() && (*Cond)[0]->is(Op::Const))
    return Fn.Terms.binary(swapped(Cond->Kind), (*Cond)[1], (*Cond)[0]);
  return Cond;
}

/// Follows `if (c) v = a; else v = b;`, which generators write for `?:`.
bool Flow::advanceOverChoice(StmtRef If) {
  if (If->Body.size() != 1 || If->Else.size() > 1 ||
      effectsOf(If).has(SideEffects))
    return false;
  StmtRef Then = If->Body[0], Else = If->Else.empty() ? nullptr : If->Else[0];
  const Variable *V =
      Then->is(StmtKind::Assign) ? registerOf(Then->Target) : nullptr;
  if (!V || !Then->Target->Ty->isIntegral() ||
      (Else && Else->Target != Then->Target))
    return false;
  set(V, value(Fn.Terms.select(If->Cond, Then->Value,
                               Else ? Else->Value : Then->Target)));
  return true;
}

void Flow::advance(StmtRef S) {
  arrive(S);
  if (S->isAssumption())
    assume((*S->Value)[0], {S->At.Head, "assumed here"});
  if (S->is(StmtKind::If) && advanceOverChoice(S))
    return;
  if (S->is(StmtKind::If) && alwaysJumps(S->Body) != alwaysJumps(S->Else))
    assume(alwaysJumps(S->Body) ? Fn.Terms.negation(S->Cond) : S->Cond,
           {S->At.Head, "the other case leaves here"});

  const Variable *Set = S->is(StmtKind::Declare)  ? S->Var
                        : S->is(StmtKind::Assign) ? registerOf(S->Target)
                                                  : nullptr;
  bool Followed = Set && S->Value && S->Value->Ty->isIntegral() &&
                  Set->isRegister() && !Set->Editable;
  Poly Value = Followed ? value(S->Value) : 0;
  forget(effectsOf(S));
  if (!Set)
    return;
  if (Set->isRegister())
    set(Set, Followed ? Value : freshValue(Set));
  else
    store(Set);
}

} // namespace cutidy
