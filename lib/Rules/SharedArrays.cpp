#include "SharedArrays.h"
#include "cutidy/Analysis/Cost.h"
#include "llvm/Support/SaveAndRestore.h"

namespace cutidy {

namespace {

/// Enough iterations of a loop to see which accesses nvcc joins.
constexpr Int SampledTrips = 4;
constexpr std::size_t MaxSamples = 64;

bool isSharedArray(TermRef T) {
  return T->is(Op::Var) && T->Var->Kind == Storage::Shared &&
         T->Ty->isArray() && T->Ty->Count > 0 && isPower2(T->Ty->Element->Bits);
}

bool mayHideSharedMemory(TermRef T) {
  return ((T->OwnTraits & (Reads | Writes | Singular)) &&
          !(T->OwnTraits & BuiltIn)) ||
         (T->Var && T->Var->Kind == Storage::Global);
}

class Surveyor : public RuleRewriter {
public:
  using RuleRewriter::RuleRewriter;

  /// Works out the first warp's indices along the axes that `Body` uses.
  bool findWarp(const Block &Body) {
    Int Below = 1;
    for (unsigned Axis = 0; Axis < 3; ++Axis) {
      TermRef Index = Terms.launchValue(Storage::ThreadIdx, Axis);
      if (Below == 0 && anyTerm(Body, [&](TermRef T) { return T == Index; }))
        return false;
      Interval Size = State.range(Terms.launchValue(Storage::BlockDim, Axis));
      for (unsigned Lane = 0; Lane < WarpSize; ++Lane)
        Warp[Lane][Axis] = Below ? Lane / Below % Size.Hi : 0;
      Below = Size.isPoint() ? Below * Size.Hi : 0;
    }
    return true;
  }

  llvm::MapVector<const Variable *, SharedArray> Arrays;

private:
  Block visit(StmtRef S) override {
    Region += S->isBarrier();
    for (TermRef Root : S->terms())
      forEachSubterm(Root, [&](TermRef T) {
        auto Access = asSharedAccess(Terms, T);
        if (Access && Access->Offset->isStable() &&
            !Access->Offset->has(Unseen) &&
            !anySubterm(Access->Offset, isSharedArray)) {
          note(S, *Access, T->Ty->Bits / 8, T == S->Target);
          return false;
        }
        if (T->is(Op::AddressOf) && rootOf(T))
          Arrays[rootOf(T)].IsMovable = false;
        if (isSharedArray(T))
          Arrays[T->Var].IsMovable &=
              safe("shared-arrays.only-accessed", false);
        return true;
      });
    if (S->isLoop())
      Loops.push_back(S);
    Region += isRolled(S);
    descend(S);
    if (S->isLoop())
      Loops.pop_back();
    return {S};
  }

  void note(StmtRef S, SharedAccess Access, int Bytes, bool IsStore) {
    SharedArray &Array = Arrays[Access.Array];
    int ElementBytes = Access.Array->Ty->Element->Bits / 8;
    Poly Address = State.value(Access.Offset) * ElementBytes;
    Array.WidestAccess = std::max(Array.WidestAccess, Bytes);
    Array.IsMovable &=
        !S->Fixed && !S->isLoop() && P.allows(S->At.Head) && Address.valid() &&
        isPower2(Bytes) &&
        safe("shared-arrays.within-row",
             gcd(Address.content(), Address.constant()) % Bytes == 0);

    std::vector<Int> Offsets = {0};
    double Times = 1;
    for (StmtRef Loop : llvm::reverse(Loops)) {
      AtomId Counter = Loop->Var ? State.counterOf(Loop) : 0;
      Poly Step = Address.coefficientOf(Counter);
      // nvcc makes one access for the unrolled iterations that share it.
      if (isUnrolled(Loop) && !State.dependsOn(Address, [&](const Variable *V) {
            return V == Loop->Var;
          }))
        continue;
      Times *= expectedTrips(Loop);
      Int Trips = std::min(tripCount(Loop).value_or(0), SampledTrips);
      if (!Step.isConstant() || Step == 0 || Trips == 0 ||
          Offsets.size() * Trips > MaxSamples)
        continue;
      Address = Address.substitute(Counter, 0);
      for (std::size_t I = 0, Before = Offsets.size(); I < Before; ++I)
        for (Int Trip = 1; Trip < Trips; ++Trip)
          Offsets.push_back(Offsets[I] +
                            Step.constant() * Trip * asCounting(Loop)->Step);
    }
    LanePattern Lanes = patternOf(Address.withoutConstant());
    for (Int Offset : Offsets)
      Array.Traffic.add(
          Lanes,
          {Region, IsStore, Bytes, toAddress(Address.constant() + Offset)},
          Times / static_cast<double>(Offsets.size()));
  }

  /// Only an estimate rests on it, so an absurd value need only do no harm.
  static int toAddress(Int Value) {
    return static_cast<int>(Value % power2(20));
  }

  /// With every symbol but the thread's indices taken as zero.
  const LanePattern &patternOf(const Poly &Address) {
    auto [Entry, IsNew] = Patterns.try_emplace(Address);
    LanePattern &Pattern = Entry->second;
    for (unsigned Lane = 0; IsNew && Lane < WarpSize; ++Lane) {
      Example Values(State.facts(), /*Seed=*/0);
      State.atoms().dependsOn(Address, [&](const Atom &Symbol) {
        const Variable *V = State.variableOf(Symbol);
        Values.fix(Symbol.Id, V && V->Kind == Storage::ThreadIdx
                                  ? Warp[Lane][V->Axis]
                                  : 0);
        return false;
      });
      Pattern.Addresses[Lane] = toAddress(Values.value(Address).Lo);
      Pattern.Alignment = toAddress(Address.content());
    }
    return Pattern;
  }

  std::array<std::array<Int, 3>, WarpSize> Warp{};
  std::vector<StmtRef> Loops;
  unsigned Region = 0;
  std::unordered_map<Poly, LanePattern, Poly::Hash> Patterns;
};

} // namespace

std::optional<SharedAccess> asSharedAccess(TermPool &Terms, TermRef T) {
  if (!T->is(Op::Index) || T->Ty->Bits == 0)
    return std::nullopt;
  TermRef Base = (*T)[0];
  if (isSharedArray(Base))
    return SharedAccess{Base->Var, (*T)[1]};
  if (!Base->is(Op::Cast) || !(*T)[1]->isConst(0))
    return std::nullopt;
  TermRef Start = (*Base)[0];
  if (isSharedArray(Start))
    return SharedAccess{Start->Var, Terms.constant(0, Terms.IntTy)};
  if (Start->is(Op::Add) && isSharedArray((*Start)[0]))
    return SharedAccess{(*Start)[0]->Var, (*Start)[1]};
  return std::nullopt;
}

TermRef withOffset(TermPool &Terms, TermRef T, TermRef Offset) {
  TermRef Base = (*T)[0];
  if (isSharedArray(Base))
    return Terms.index(Base, Offset);
  TermRef Array = Terms.read(asSharedAccess(Terms, T)->Array);
  return Terms.index(Terms.rebuild(Base, Terms.offset(Array, Offset)), (*T)[1]);
}

llvm::MapVector<const Variable *, SharedArray>
findSharedArrays(Pipeline &P, const Block &Body) {
  Surveyor Survey(P);
  if (anyTerm(Body, isSharedArray) && Survey.findWarp(Body))
    Survey.rewriteBlock(Body);
  return std::move(Survey.Arrays);
}

std::optional<Int> staticSharedBytes(const Function &Fn) {
  bool SeesAll = Fn.IsKernel && !Fn.MayGetDynamicShared &&
                 !anyTerm(Fn.Body, mayHideSharedMemory);
  Int Total = 0;
  forEachStmt(Fn.Body, [&](StmtRef S) {
    if (!S->Var || S->Var->Kind != Storage::Shared)
      return;
    Int Bits = 1;
    TypeRef Ty = S->Var->Ty;
    for (; Ty->isArray(); Ty = Ty->Element)
      Bits *= Ty->Count;
    Bits *= Ty->Bits;
    SeesAll &= Bits > 0 && !S->Var->External;
    // Each may start with a gap, to align it, and have its growth rounded up.
    Total += Bits / 8 + std::max(S->Var->Alignment, VectorBytes) + GrowthUnit;
  });
  return SeesAll ? std::optional(Total) : std::nullopt;
}

} // namespace cutidy
