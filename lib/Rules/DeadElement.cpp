#include "cutidy/Analysis/Demand.h"
#include "cutidy/Rules/Rule.h"

namespace cutidy {

namespace {

/// An array with at most this many live elements is worth keeping in registers.
constexpr unsigned MaxRegisterElements = 96;

class DeadElementRemover {
public:
  DeadElementRemover(Pipeline &P, const Block &Body)
      : P(P), Entry(P.Fn, P.NoFacts), Demanded(Entry, Body) {}

  Block skipDeadIterations(const Block &B) {
    Block Out;
    for (StmtRef S : B) {
      auto Live =
          P.allows(S->At.Whole) ? Demanded.liveIterations(S) : std::nullopt;
      StmtRef New = P.Fn.mapBlocks(
          S, [&](const Block &Inner) { return skipDeadIterations(Inner); });
      Out.push_back(Live && !Live->empty() ? keepOnly(New, *Live) : New);
    }
    return Out;
  }

  /// Unrolls the loops that index a thinned array, so that it leaves memory.
  Block unrollUsers(const Block &B) {
    return P.Fn.mapStmts(B, [&](StmtRef S) {
      auto IsIndexed = [&](TermRef T) {
        return T->is(Op::Index) && Thinned.contains(rootOf(T)) &&
               mentions(T, S->Var);
      };
      if (auto Trips = tripCount(S);
          !Trips || *Trips > MaxRegisterElements || !S->At.Pragma.empty() ||
          !P.allows(S->At.Head) || !anyTerm(S->Body, IsIndexed))
        return S;
      Stmt New = *S;
      New.Unroll = 0;
      return P.Fn.add(std::move(New));
    });
  }

private:
  StmtRef keepOnly(StmtRef Loop, const std::set<Int> &Live) {
    Int First = *Live.begin(), Last = *Live.rbegin(), Step = 0;
    for (Int Value : Live)
      Step = gcd(Step, Value - First);
    Step = std::max<Int>(Step, 1);
    Int Trips = (Last - First) / Step + 1;
    if (Trips == *tripCount(Loop) ||
        !Loop->Var->Ty->range().contains(Last + Step))
      return Loop;
    P.report(Loop->At.Head, "only " + toString(Live.size()) +
                                " of this loop's " +
                                toString(*tripCount(Loop)) +
                                " iterations set an element that is used");
    for (const Variable *Array : effectsOf(Loop).Stored)
      if (Demanded.liveElements(Array) <= MaxRegisterElements)
        Thinned.insert(Array);
    TermRef Counter = P.Terms.read(Loop->Var);
    Stmt New = *Loop;
    New.Value = P.Terms.constant(First, Counter->Ty);
    New.Cond = P.Terms.binary(Op::Lt, Counter, Last + 1);
    New.Next = P.Terms.binary(Op::Add, Counter, Step);
    return P.Fn.add(std::move(New));
  }

  Pipeline &P;
  Flow Entry;
  Demand Demanded;
  llvm::DenseSet<const Variable *> Thinned;
};

Block run(Pipeline &P, const Block &Body) {
  // nvcc removes the dead elements of an array that it keeps in registers.
  bool AnyCandidate = anyStmt(Body, [](StmtRef S) {
    return tripCount(S) > 8 && !effectsOf(S).Stored.empty() &&
           llvm::all_of(effectsOf(S).Stored, isPrivate);
  });
  if (!AnyCandidate)
    return Body;
  DeadElementRemover Remover(P, Body);
  Block New = Remover.skipDeadIterations(Body);
  return New == Body ? New : Remover.unrollUsers(New);
}

} // namespace

const Rule DeadElement = {
    {"dead-element", RuleLevel::O2,
     "Skips loop iterations that only set local array elements that are never "
     "used",
     R"(A generator that cannot bound a tile tightly computes all of it into a local
array, and then stores a few elements.

```cuda
for (int j = 0; j < 225; ++j)
  acc[j] += x * tile[j + t];
for (int j = 0; j < 8; ++j)
  out[j * 32 + t] = acc[j * 32];
```

Here the first loop becomes `for (int j = 0; j < 225; j += 32)`. If what is left
fits in registers, the loops that index the array get `#pragma unroll`.

## Limitations

Every index of the array must follow from loops with literal bounds, its
address must not be taken, and its elements must be floating-point numbers.)"},
    run,
    Saving::Registers};

} // namespace cutidy
