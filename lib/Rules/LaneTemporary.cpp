#include "cutidy/Rules/Rule.h"
#include "llvm/ADT/DenseSet.h"

namespace cutidy {

namespace {

/// A lane whose value takes more operators than this keeps its variable.
constexpr unsigned MaxWeight = 4000;

bool isIntegerVector(const Variable *V) {
  return V && V->Kind == Storage::Local && V->Ty->Kind == TypeKind::Vector &&
         V->Ty->Element->isInteger() && !V->Escapes && !V->Volatile;
}

bool isLane(TermRef T) {
  return T->is(Op::Member) && isIntegerVector((*T)[0]->Var);
}

class LaneForwarder {
public:
  LaneForwarder(Pipeline &P, const Block &Body) : P(P), Terms(P.Terms) {
    forEachStmt(Body, [&](StmtRef S) {
      if (S->Var && S->Value && isIntegerVector(S->Var))
        ++Definitions[Terms.read(S->Var)];
      if (S->Target)
        ++Definitions[S->Target];
      bool DefinesLane =
          isIntegerVector(S->Var) || (S->Target && isLane(S->Target));
      auto Gathers = [](TermRef T) {
        return T->is(Op::Index) && isLane((*T)[1]);
      };
      LaneByLane |= S->Value && (DefinesLane ? anySubterm(S->Value, isLane)
                                             : anySubterm(S->Value, Gathers));
    });
  }

  /// Lanes feed another vector's lanes or a gather, as generators write it.
  bool LaneByLane = false;

  Block rewrite(const Block &B) {
    Block Out;
    llvm::DenseSet<const Variable *> DeclaredHere;
    for (StmtRef Written : B) {
      StmtRef S =
          !P.allows(Written->At.Head)
              ? Written
              : P.Fn.mapTerms(Written, [&](TermRef T) {
                  return T == Written->Target
                             ? Terms.mapArgs(
                                   T, [&](TermRef Arg) { return forward(Arg); })
                             : forward(T);
                });
      if (S != Written && !std::exchange(Reported, true))
        P.report(S->At.Head,
                 "index arithmetic is spread over vector temporaries, and can "
                 "be done on their lanes' values");
      if (S->is(StmtKind::Declare) && isIntegerVector(S->Var)) {
        DeclaredHere.insert(S->Var);
        for (unsigned I = 0; S->Value && I < S->Var->Ty->Count; ++I)
          define(Terms.lane(Terms.read(S->Var), I), laneOf(S->Value, I));
      } else if (S->Target && isLane(S->Target) &&
                 safe("lane-temporary.unconditional",
                      DeclaredHere.contains((*S->Target)[0]->Var))) {
        define(S->Target, S->Value);
      }
      Out.push_back(P.Fn.mapBlocks(
          S, [&](const Block &Inner) { return rewrite(Inner); }));
    }
    return Out;
  }

private:
  TermRef laneOf(TermRef Vector, unsigned I) {
    if (Vector->calls("make_" + Vector->Ty->Name) &&
        Vector->Args.size() == Vector->Ty->Count)
      return (*Vector)[I];
    return Vector->is(Op::Var) && Vector->Ty->Kind == TypeKind::Vector
               ? Lanes.lookup(Terms.lane(Vector, I))
               : nullptr;
  }

  void define(TermRef Lane, TermRef Value) {
    if (!Value || Value->Ty != Lane->Ty || Value->Weight > MaxWeight ||
        Value->has(Unseen) ||
        !safe("lane-temporary.once",
              Definitions.lookup(Lane) + Definitions.lookup((*Lane)[0]) == 1) ||
        !safe("lane-temporary.stable", Value->isStable()) ||
        !safe("lane-temporary.visible", !mayBeHidden(Value)))
      return;
    Lanes[Lane] = fold(Value);
  }

  /// Works out the `1 * 2` that generators write for a lane's offset.
  TermRef fold(TermRef T) {
    if (T->Weight > 16 || !T->isRing() || T->is(Op::Negate))
      return T;
    TermRef Left = fold((*T)[0]);
    return Terms.binary(T->Kind, Left, fold((*T)[1]));
  }

  TermRef forward(TermRef T) {
    if (!T->has(Reads))
      return T;
    TermRef Value = Lanes.lookup(T);
    return Value ? Value
                 : Terms.mapArgs(T, [&](TermRef Arg) { return forward(Arg); });
  }

  Pipeline &P;
  TermPool &Terms;
  llvm::DenseMap<TermRef, unsigned> Definitions;
  TermMap Lanes;
  bool Reported = false;
};

Block run(Pipeline &P, const Block &Body) {
  LaneForwarder Forwarder(P, Body);
  return Forwarder.LaneByLane ? Forwarder.rewrite(Body) : Body;
}

} // namespace

const Rule LaneTemporary = {
    {"lane-temporary", RuleLevel::O1,
     "Replaces integer vector temporaries by their lanes' values",
     R"(TVM computes a vector of indices one operator and one lane at a time. This rule
puts each lane's value where the lane is read and drops the temporaries, so that
the other rules see ordinary index arithmetic.

```cuda
int2 a = make_int2(i, i + 1), b = make_int2(30, 30), c;
c.x = a.x / b.x;
c.y = a.y / b.y;
out[t] = make_float2(in[c.x], in[c.y]);
```

with one declaration to a statement, becomes

```cuda
out[t] = make_float2(in[i / 30], in[(i + 1) / 30]);
```

## Limitations

A lane must be set exactly once, in the block that declares its vector, from
values that never change. Lanes that come from memory stay as they are.)"},
    run};

} // namespace cutidy
