// Positive sizes, and indices that fit 32 bits.

#include "FastPathFacts.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include <map>
#include <ranges>

namespace cutidy {

namespace {

using TermSet = llvm::SmallSetVector<TermRef, 8>;

/// Leaves room for sums of a few sizes.
constexpr unsigned SizeBits = 30;
/// A limit on the grid below this would turn too many launches away.
constexpr Int LeastGridLimit = power2(16);

void addParameters(TermSet &Set, TermRef T) {
  forEachSubterm(T, [&](TermRef Sub) {
    if (isSizeParameter(Sub))
      Set.insert(Sub);
    return !Sub->has(Reads) || !isAccess(Sub);
  });
}

bool isCheapToTest(TermRef T) { return isOfSizes(T) && !T->has(Divides); }

/// How a kernel uses its parameters.
struct Uses {
  TermSet Divisors; ///< The terms themselves.
  TermSet Positive, Dividing, Compared, LoopBounds;
  bool Divides = false, HasLoop = false, IsWide = false;

  explicit Uses(const Block &Body) {
    forEachTerm(Body, [&](TermRef T) {
      if (T->isDivision() && !(*T)[0]->has(Reads)) {
        Divides = true;
        IsWide |= T->Ty->isWide();
        addParameters(Positive, T);
        addParameters(Dividing, (*T)[1]);
        Divisors.insert((*T)[1]);
      } else if (T->isOrdering() && (*T)[0]->Ty->isWide() && T->isStable()) {
        IsWide = true;
        addParameters(Compared, T);
      }
    });
    forEachStmt(Body, [&](StmtRef S) {
      HasLoop |= isRolled(S);
      if (auto Count = asCounting(S)) {
        addParameters(Positive, Count->Bound);
        LoopBounds.insert(Count->Bound);
      }
    });
  }
};

class SizeFinder {
public:
  SizeFinder(Flow &State, const Block &Body)
      : State(State), Terms(State.Fn.Terms), Body(Body), Used(Body) {}

  Premise find() {
    Flow::Scope Trial(State);
    TermSet Sizes = Used.Positive;
    Sizes.insert_range(Used.Compared);
    limitSizes(llvm::filter_to_vector(
                   Sizes, [](TermRef T) { return T->Ty->isWide(); }),
               SizeBits);
    for (TermRef Size : Used.Positive)
      if (!Size->Ty->isWide() || Used.Dividing.contains(Size))
        require(Terms.binary(Op::Gt,
                             Size->Ty->isWide() ? Terms.cast(Terms.IntTy, Size)
                                                : Size,
                             Int(0)),
                Terms.binary(Op::Gt, Size, Int(0)));
    for (TermRef Divisor : Used.Divisors) {
      // A division leaves a loop only if its divisor cannot overflow.
      if (Used.HasLoop && isCheapToTest(Divisor) &&
          !State.canEvaluate(Divisor)) {
        TermSet Parts;
        addParameters(Parts, Divisor);
        limitSizes(Parts.getArrayRef(), SizeBits);
      }
      requirePositive(Divisor);
    }
    // The largest products first: they bound the smaller ones.
    std::multimap<Int, TermRef, std::greater<>> Limited;
    for (TermRef T :
         llvm::concat<const TermRef>(Used.Divisors, Used.LoopBounds))
      Limited.emplace(
          T->isStable() ? State.facts().range(State.value(T)).Hi : 0, T);
    for (TermRef T : std::views::values(Limited))
      limitProducts(T);
    if (Used.IsWide || Used.HasLoop || Used.Divides)
      limitGrid();
    // A square of a counter, say, fits only if the sizes are small.
    if (!dividendsFit() && dividendsFitIf(Used.Positive.getArrayRef(), 16))
      limitSizes(Used.Positive.getArrayRef(), 16);
    Found.Summary = Used.Positive.empty() ? "indices fit 32 bits"
                    : Used.IsWide ? "sizes are positive and indices fit 32 bits"
                                  : "sizes are positive";
    return std::move(Found);
  }

private:
  void require(TermRef Test, TermRef Fact) {
    if (!State.holds(Fact))
      Found.require(State, Test, Fact);
  }

  /// A positive size does not make half of it positive, or two less.
  void requirePositive(TermRef Divisor) {
    TermRef Test = Terms.binary(Op::Gt, Divisor, Int(0));
    if (Divisor->is(Op::Mul))
      for (TermRef Factor : Divisor->Args)
        requirePositive(Factor);
    else if (isCheapToTest(Divisor) &&
             safe("fast-path.divisor-defined", State.canEvaluate(Divisor)) &&
             State.decide(Test) != false)
      require(Test, Test);
  }

  TermRef isBelow(TermRef Size, unsigned Bits) {
    return Terms.conjunction({Terms.binary(Op::Ge, Size, Int(0)),
                              Terms.binary(Op::Lt, Size, power2(Bits))});
  }

  /// One test for all: the bits above `Bits` are clear in each.
  void limitSizes(llvm::ArrayRef<TermRef> Sizes, unsigned Bits) {
    TermRef Union = nullptr;
    TermList Facts;
    bool Wide = llvm::any_of(Sizes, [](TermRef T) { return T->Ty->isWide(); });
    for (TermRef Size : Sizes)
      if (!State.holds(isBelow(Size, Bits))) {
        TermRef Same =
            Size->Ty->isWide() == Wide && (!Union || Union->Ty == Size->Ty)
                ? Size
                : Terms.cast(Union ? Union->Ty : Terms.LongLongTy, Size);
        Union = Union ? Terms.binary(Op::BitOr, Union, Same) : Same;
        Facts.push_back(isBelow(Size, Bits));
      }
    if (Union)
      require(Terms.binary(Op::Lt,
                           Terms.cast(Terms.unsignedOf(Union->Ty), Union),
                           power2(Bits)),
              Terms.conjunction(Facts));
  }

  /// Keeps the wide products of sizes in `T` small.
  void limitProducts(TermRef T) {
    if (!T->Ty->isWide() || !T->isStable())
      return;
    bool IsProduct = T->is(Op::Mul) && isCheapToTest(T);
    // Its factors must be small first, if it could overflow.
    if (!IsProduct || !State.canEvaluate(T))
      for (TermRef Arg : T->Args)
        limitProducts(Arg);
    if (IsProduct && safe("fast-path.test-defined", State.canEvaluate(T)) &&
        !State.within(T, Terms.IntTy->range())) {
      TermRef Small = Terms.binary(Op::Lt, T, power2(SizeBits));
      require(Small, Small);
    }
  }

  /// Bounds `blockIdx.x`, so that the offsets made from it fit an `int`.
  void limitGrid() {
    TermRef Index = Terms.launchValue(Storage::BlockIdx, 0),
            Size = Terms.launchValue(Storage::GridDim, 0);
    AtomId Block = State.value(Index).asAtom();
    Int Limit = power2(31);
    bool UsesSize = false;
    walk(State, Body, [&](StmtRef S) {
      forEachSubterm(S->terms(), [&](TermRef T) {
        UsesSize |= T == Size;
        if (!T->isRing() || !T->isStable() ||
            (S->isLoop() && mentions(T, S->Var)))
          return true;
        // Without a loop, a 32-bit offset stays where the input computes it.
        bool Scales = T->is(Op::Mul) && withoutWidening((*T)[0]) == Index;
        if (!T->Ty->isWide() && !Used.HasLoop && T->Ty->Signed)
          return true;
        Poly Value =
            Scales ? Poly::atom(Block) * State.value((*T)[1]) : State.value(T);
        Poly Factor = Value.coefficientOf(Block);
        Int Largest = State.facts().range(Factor).Hi,
            Rest = State.facts().range(Value.substitute(Block, 0)).Hi;
        if (Largest > 0 && Rest < power2(SizeBits) &&
            (power2(31) - 1 - Rest) / Largest + 1 >= LeastGridLimit)
          Limit = std::min(Limit, (power2(31) - 1 - Rest) / Largest + 1);
        return true;
      });
    });
    if (Limit >= power2(31))
      return;
    Limit = power2(floorLog2(Limit));
    TermRef Test = Terms.binary(Op::Lt, UsesSize ? Size : Index, Limit);
    require(Test, Test);
  }

  bool dividendsFit() {
    bool Fit = true;
    walk(State, Body, [&](StmtRef S) {
      if (!S->isLoop())
        forEachSubterm(S->terms(), [&](TermRef T) {
          Fit =
              Fit && !(T->isDivision() && T->Ty->isWide() &&
                       !State.within((*T)[0], {Terms.IntTy->range().Lo,
                                               Terms.UnsignedTy->range().Hi}));
          return Fit;
        });
    });
    return Fit;
  }

  bool dividendsFitIf(llvm::ArrayRef<TermRef> Sizes, unsigned Bits) {
    Flow::Scope Trial(State);
    for (TermRef Size : Sizes)
      State.assume(isBelow(Size, Bits));
    return dividendsFit();
  }

  Flow &State;
  TermPool &Terms;
  const Block &Body;
  Uses Used;
  Premise Found;
};

} // namespace

Premise findSizeFacts(Flow &State, const Block &Body) {
  return SizeFinder(State, Body).find();
}

} // namespace cutidy
