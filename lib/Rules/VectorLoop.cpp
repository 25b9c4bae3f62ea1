#include "SuggestName.h"
#include "Vectors.h"
#include "cutidy/Analysis/Induction.h"

namespace cutidy {

namespace {

/// A shorter run does not earn back the loops on either side.
constexpr Int MinTrips = 32;
/// The body is written seven times.
constexpr unsigned MaxStatements = 4, MaxWeight = 48;

bool isSimple(Pipeline &P, StmtRef Loop) {
  auto Count = asCounting(Loop);
  if (!Count || Count->Step != 1 || Count->Inclusive ||
      Count->Bound->Ty != Loop->Var->Ty || Count->Bound->has(Unseen) ||
      Loop->Var->Ty->Bits < 32 || Loop->Fixed || Loop->Var->Pinned ||
      !Loop->Value->isStable() || Loop->Value->has(Unseen) ||
      mayBeHidden(Loop->Value) || !Loop->At.Pragma.empty() ||
      isUnrolled(Loop) || Loop->IsShort || Loop->Body.size() > MaxStatements ||
      !P.mayCopy(Loop))
    return false;
  return llvm::all_of(Loop->Body, [](StmtRef S) {
    return S->is(StmtKind::Assign) && hasPlainAccesses(S) &&
           S->Value->Weight <= MaxWeight;
  });
}

/// A load that every iteration makes, from a row that is the thread's own.
TermRef findRow(Pipeline &P, Flow &State, StmtRef Loop) {
  llvm::DenseSet<TermRef> Always;
  for (StmtRef S : Loop->Body)
    forEachEvaluated(S->Value, [&](TermRef T) { Always.insert(T); });
  auto OffsetOf = [&](TermRef T) {
    return isVectorElement(P.Fn, T, VectorLanes) &&
                   safe("vector-loop.every-iteration", Always.contains(T))
               ? (*T)[1]
               : nullptr;
  };
  for (const auto &[Load, Offset] : findProgressions(State, Loop, OffsetOf)) {
    auto Aliases = [&](const Variable *Root) {
      return mayAlias(P.Fn, Root, rootOf(Load));
    };
    if (safe("vector-loop.adjacent",
             Offset.Stride == 1 && spellerBefore(State, Loop, (*Load)[1])
                                       .displacement(Offset.First)) &&
        State.dependsOn(Offset.First, Storage::ThreadIdx) &&
        safe("vector-loop.no-alias",
             llvm::none_of(effectsOf(Loop).Stored, Aliases)))
      return Load;
  }
  return nullptr;
}

class RowReader {
public:
  RowReader(Function &Fn, StmtRef Loop, TermRef Load)
      : Fn(Fn), Terms(Fn.Terms), Loop(Loop), Load(Load),
        Counter(Terms.read(Loop->Var)), End(asCounting(Loop)->Bound) {}

  /// The loop in three parts. It must run at least `VectorLanes` times.
  Block parts() {
    Block Out;
    TermRef Start = name("aligned_start",
                         Terms.binary(Op::Add, Loop->Value, tripsToAlignment()),
                         Out),
            Stop = name(
                "aligned_end",
                Terms.binary(Op::Sub, End,
                             Terms.binary(Op::BitAnd,
                                          Terms.binary(Op::Sub, End, Start),
                                          VectorLanes - 1)),
                Out);
    Stmt Middle = part(Start, Stop);
    Middle.Next = Terms.binary(Op::Add, Counter, VectorLanes);
    Middle.Body = vectorBody();
    for (Stmt Part : {edge(Loop->Value, Start), Middle, edge(Stop, End)})
      Out.push_back(Fn.add(std::move(Part)));
    return Out;
  }

private:
  TermRef name(const char *Name, TermRef Value, Block &Out) {
    Variable *V = Fn.temporary(Name, Value->Ty);
    Out.push_back(Fn.declaration(V, Value));
    return Terms.read(V);
  }

  TermRef tripsToAlignment() {
    TermMap AtStart{{Counter, Loop->Value}};
    TermRef Address =
                Terms.cast(Terms.UnsignedLongLongTy,
                           Terms.offset((*Load)[0],
                                        Terms.substitute((*Load)[1], AtStart))),
            Element =
                Terms.binary(Op::Shr, Terms.cast(Terms.UnsignedTy, Address),
                             floorLog2(Load->Ty->Bits / 8));
    return Terms.cast(
        Counter->Ty,
        Terms.binary(
            Op::BitAnd,
            Terms.binary(Op::Sub, Terms.constant(0, Terms.UnsignedTy), Element),
            VectorLanes - 1));
  }

  Stmt part(TermRef From, TermRef To) {
    Stmt Part = *Loop;
    Part.Value = From;
    Part.Cond = Terms.binary(Op::Lt, Counter, To);
    return Part;
  }

  Stmt edge(TermRef From, TermRef To) {
    Stmt Part = part(From, To);
    Part.IsShort = true;
    Part.Unroll = 1;
    return Part;
  }

  Block vectorBody() {
    TypeRef Ty = vectorOf(Fn, Load->Ty, VectorLanes);
    Variable *Value = Fn.temporary(nameAfter((*Load)[0]->Var, "_vec"), Ty);
    Block Body = {Fn.declaration(
        Value, vectorAt(Terms, Ty, (*Load)[0], (*Load)[1], /*Const=*/true))};
    for (unsigned Lane = 0; Lane < VectorLanes; ++Lane)
      llvm::append_range(
          Body,
          Fn.substitute(Loop->Body,
                        {{Load, Terms.lane(Terms.read(Value), Lane)},
                         {Counter, Terms.binary(Op::Add, Counter, Lane)}}));
    return Body;
  }

  Function &Fn;
  TermPool &Terms;
  StmtRef Loop;
  TermRef Load, Counter, End;
};

Block run(Pipeline &P, const Block &Body) {
  auto Replace = [&](Flow &State, StmtRef Loop) -> Block {
    TermRef Load = isSimple(P, Loop) && !runsAtMost(State, Loop, MinTrips - 1)
                       ? findRow(P, State, Loop)
                       : nullptr;
    if (!Load ||
        !safe("vector-loop.start", State.within(Loop->Value, {0, power2(30)})))
      return {Loop};
    P.report(Loop->At.Head, "each thread reads its own row of '" +
                                rootOf(Load)->Name +
                                "' one element at a time; it can read " +
                                llvm::Twine(VectorLanes));
    Block Parts = RowReader(P.Fn, Loop, Load).parts();
    TermRef IsLong =
        P.Terms.binary(Op::Ge, asCounting(Loop)->Bound,
                       P.Terms.binary(Op::Add, Loop->Value, MinTrips));
    return State.holds(IsLong)
               ? Parts
               : Block{P.Fn.branch(IsLong, std::move(Parts), {Loop})};
  };
  return rewriteStatements(P, Body, Order::ChildrenFirst, Replace);
}

} // namespace

const Rule VectorLoop = {
    {"vector-loop", RuleLevel::O2,
     "Reads a thread's own row four elements at a time",
     R"(Where each thread walks its own row, every load of a warp touches 32 different
cache lines. Reading four elements at once makes a quarter as many such loads.

```cuda
for (int k = 0; k < n; ++k)
  sum += in[t * n + k];
```

becomes three loops: up to three single elements until the address is aligned,
then one `float4` and four additions in each iteration, then the last few. The
additions keep their order. Neither the pointer nor the pitch need be aligned,
and a row of under 32 elements takes the original loop.

## Limitations

The body must be a few assignments that store to nothing that may alias the row,
and the loop may have no `#pragma`. Only one row in a loop is read this way.)"},
    run};

} // namespace cutidy
