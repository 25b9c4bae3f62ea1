#include "FastPathFacts.h"
#include "InlineIndices.h"
#include "Interleave.h"
#include "SuggestName.h"
#include "Vectors.h"
#include "cutidy/Analysis/Banks.h"

namespace cutidy {

namespace {

/// How many threads' work one thread does.
constexpr unsigned Factor = VectorLanes;
/// Smaller blocks wait for the GPU to start them, not for memory.
constexpr Int MinThreads = 256;
/// With more or wider loads, a thread keeps the memory busy by itself.
constexpr unsigned MaxLoads = 5, MaxStoreBits = 32;
constexpr unsigned MaxStatements = 16;

bool isBufferAccess(TermRef T) {
  return T->is(Op::Index) && rootOf(T) &&
         rootOf(T)->Kind == Storage::Parameter && rootOf(T)->Ty->isPointer();
}

/// Whether each thread of `Body` does no more than compute an element or two.
bool isElementwise(const Block &Body) {
  if (countStmts(Body) > MaxStatements)
    return false;
  llvm::DenseSet<TermRef> Stores;
  for (StmtRef S : Body) {
    if (llvm::all_of(effectsOf(S).Stored, isPrivate))
      continue;
    // Under a guard, each copy would wait for its loads in turn.
    if (!S->Target || !isBufferAccess(S->Target) || !S->Target->Ty->isPlain() ||
        S->Target->Ty->Bits > MaxStoreBits)
      return false;
    Stores.insert(S->Target);
  }
  unsigned Loads = 0;
  bool UsesX = false, UsesOthers = false;
  forEachTerm(Body, [&](TermRef T) {
    Loads += isBufferAccess(T) && !Stores.contains(T);
    if (T->Var && T->Var->Kind == Storage::ThreadIdx)
      (T->Var->Axis == 0 ? UsesX : UsesOthers) = true;
  });
  return !Stores.empty() && Loads <= MaxLoads && UsesX && !UsesOthers;
}

bool suits(const Block &Body, Int Threads) {
  return Threads >= MinThreads && Threads % (Factor * WarpSize) == 0 &&
         isElementwise(Body) && canInterleave(Body);
}

/// `Body` with a statement for each load, so that once the statements take
/// turns, all loads are under way before anything waits for one.
Block separateLoads(Function &Fn, const Block &Body) {
  Block Out;
  for (StmtRef S : Body) {
    TermMap Done;
    auto Separate = [&](this const auto &Self, TermRef T) -> TermRef {
      // These may name a place without reading all of it.
      if (!T->has(Reads) || T->is(Op::AddressOf) || T->is(Op::Member) ||
          T->isForeignCall())
        return T;
      if (TermRef Known = Done.lookup(T))
        return Known;
      TermRef New = safe("thread-coarsening.always-loaded", !T->isConditional())
                        ? Fn.Terms.mapArgs(T, Self)
                        : T;
      if (T->Ty->isPlain() && (isBufferAccess(T) || T->is(Op::Select))) {
        Variable *Value = Fn.temporary(
            T->is(Op::Select) ? "chosen" : nameAfter(rootOf(T), "_value"),
            T->Ty);
        Out.push_back(Fn.declaration(Value, New));
        New = Fn.Terms.read(Value);
      }
      return Done[T] = New;
    };
    if (!S->Value || (S->Var && isBufferAccess(S->Value))) {
      Out.push_back(S);
      continue;
    }
    Stmt New = *S;
    New.Value = Separate(S->Value);
    Out.push_back(Fn.add(std::move(New)));
  }
  return Out;
}

/// Whether the copies of each store in `Code` make up aligned vectors.
bool storesVectors(Flow &State, const Block &Code) {
  TermList Places;
  for (StmtRef S : Code)
    if (S->Target && isBufferAccess(S->Target))
      Places.push_back(S->Target);
  return llvm::all_of(llvm::enumerate(Places), [&](auto Entry) {
    auto [Number, Place] = Entry;
    if (!isVectorElement(State.Fn, Place, VectorLanes) ||
        rootOf(Place)->Alignment * 8 < Place->Ty->Bits * VectorLanes)
      return false;
    Int Lane = Number % VectorLanes;
    Poly Start = State.value((*Places[Number - Lane])[1]);
    return State.value((*Place)[1]) == Start + Lane &&
           Start.content() % VectorLanes == 0 &&
           Start.constant() % VectorLanes == 0;
  });
}

Block run(Pipeline &P, const Block &Body) {
  TermPool &Terms = P.Terms;
  Flow State(P.Fn, P.NoFacts);
  Interval Size = State.range(Terms.launchValue(Storage::BlockDim, 0));
  if (!P.Fn.IsKernel || !safe("thread-coarsening.known-size", Size.isPoint()) ||
      !suits(Body, Size.Hi) || !P.mayCopy(Body))
    return Body;
  Int Workers = Size.Hi / Factor;
  TermRef Thread = Terms.launchValue(Storage::ThreadIdx, 0),
          Works = Terms.binary(Op::Lt, Thread, Workers);
  State.assume(Works);
  auto Coarsen = [&, Staged = separateLoads(P.Fn, inlineIndices(P.Fn, Body))](
                     TermRef First, Int Step) {
    TermList Threads;
    for (unsigned Part = 0; Part < Factor; ++Part)
      Threads.push_back(Terms.binary(Op::Add, First, Part * Step));
    return interleaveThreads(State, Staged, Threads);
  };
  Block Code =
      Coarsen(Terms.cast(Thread->Ty,
                         Terms.binary(Op::Mul, Terms.cast(Terms.IntTy, Thread),
                                      Factor)),
              1);
  // Scalar stores are coalesced only if neighbours keep neighbouring elements.
  if (!P.enabled(VectorAccess) || !storesVectors(State, Code))
    Code = Coarsen(Thread, Workers);
  P.report(P.Fn.NameAt, "each thread of '" + P.Fn.Name +
                            "' waits for one element; a quarter of them can "
                            "fetch four at once");
  return {
      P.Fn.add({.Kind = StmtKind::If,
                .Cond = Works,
                .Body = std::move(Code),
                .Comment = "Each of these threads does the work of four."})};
}

} // namespace

Premise findCoarseningFacts(Flow &State, const Block &Body) {
  TermPool &Terms = State.Fn.Terms;
  TermRef Test = Terms.binary(Op::Eq, Terms.launchValue(Storage::BlockDim, 0),
                              State.Fn.MaxThreads);
  Premise Found{.Summary = "the block is full"};
  if (!State.Fn.LaunchBoundsAt.empty() && suits(Body, State.Fn.MaxThreads) &&
      !State.decide(Test))
    Found.add(Test);
  return Found;
}

const Rule ThreadCoarsening = {
    {"thread-coarsening", RuleLevel::O2,
     "Lets a quarter of the threads do four elements each",
     R"(A thread that loads one element and stores one spends its life waiting, and all
the threads that a GPU holds do not ask for enough to keep its memory busy.
Threads that never meet may run in any order, so one can do the work of four.

```cuda
out[b * 256 + t] = in[b * 256 + t] * 2.0f;
```

becomes, in a block of 256,

```cuda
if (t < 64) {
  const float4 in_vec = *(const float4 *)(in + (b * 256 + t * 4));
  ...
}
```

The other warps end at once and make room for the next block. The launch stays
as it is, and each block does the work that it did. A thread takes four
neighbours if `cutidy-vector-access` can then store them as one vector, and
otherwise four that are a quarter of a block apart. All loads come first, and the
four share each division and branch that is the same for them.

## Limitations

The block's size must be known, from `--block-dim` or from the test that
`cutidy-fast-path` makes against `__launch_bounds__`, and be a multiple of 128
from 256 up. The kernel may use no axis of `threadIdx` but `x`, make up to five
loads, store values of up to 4 bytes, and have no loop, barrier, atomic or
volatile access. No store may be under a guard, so a block at the edge of the
data runs as before.)"},
    run,
    Saving::Waiting};

} // namespace cutidy
