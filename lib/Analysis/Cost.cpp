#include "cutidy/Analysis/Cost.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include <cmath>

namespace cutidy {

namespace {

constexpr double UnknownTrips = 24;

double divisionCost(TermRef T) {
  bool Wide = T->Ty->isWide();
  if (!(*T)[1]->is(Op::Const))
    return (Wide ? 36 : T->Ty->Signed ? 24 : 18) / 1.5;
  return (isPower2((*T)[1]->Value) ? 1 : 2.5) * (T->Ty->Signed ? 2 : 1) *
         (Wide ? 3 : 1);
}

double accessCost(TermRef T) {
  const Variable *Root = rootOf(T);
  if (Root && Root->Kind == Storage::Local)
    return 0;
  // An address costs more unless it is a constant away from a known one.
  TermRef Offset = (*T)[1];
  bool Immediate = Offset->is(Op::Const) ||
                   (Offset->is(Op::Add) && (*Offset)[1]->is(Op::Const));
  return Immediate || (Root && Root->Kind == Storage::Shared) ? 1
         : Offset->Ty->isWide()                               ? 3
                                                              : 2;
}

double operatorCost(TermRef T) {
  if (T->isDivision())
    return divisionCost(T);
  if (T->is(Op::Index))
    return registerOf(T) ? 0 : accessCost(T);
  if (T->is(Op::Call))
    return T->Text.starts_with("make_") ? 0 : T->Args.size() == 1 ? 8 : 4;
  if (T->is(Op::Opaque))
    return 4;
  if (T->is(Op::Var))
    return T->Var->isLaunchValue()              ? 1
           : T->Var->Kind == Storage::Parameter ? 0.5
                                                : 0;
  if (T->Args.empty() || T->is(Op::Member) || T->isLogical() ||
      T->isIntegerCast() || T->Ty->isPointer())
    return T->is(Op::Add) ? 1 : 0;
  TermRef Left = (*T)[0];
  if (!Left->Ty->isWide())
    return T->is(Op::Mul) ? 0.5 : 1;
  if (T->is(Op::Mul))
    return 1 + (withoutWidening(Left) == Left) +
           (withoutWidening((*T)[1]) == (*T)[1] && !(*T)[1]->is(Op::Const));
  return 2;
}

class Estimator {
public:
  double Total = 0;

  void add(TermRef T) {
    if (!Seen.insert(T).second)
      return;
    Order.push_back(T);
    for (TermRef Arg : T->Args)
      add(Arg);
    const Level &Own = Levels[depthOf(T)];
    // nvcc unrolls, and literal multiples of a counter become address offsets.
    bool Folds = T->isRing() && depthOf(T) > 0 &&
                 (Own.Unrolled || !T->Ty->isWide()) && isLinear(T, depthOf(T));
    bool Immediate = T->is(Op::Index) && !(*T)[1]->Ty->isWide() &&
                     depthOf((*T)[1]) > 0 &&
                     isLinear((*T)[1], depthOf((*T)[1]));
    Total +=
        Folds ? 0
              : std::min(operatorCost(T), Immediate ? 1 : HUGE_VAL) * Own.Runs;
  }

  void add(const Block &B) {
    for (StmtRef S : B) {
      if (S->isLoop()) {
        addLoop(S);
        continue;
      }
      for (TermRef T : S->terms())
        add(T);
      if (S->Var && S->Value && !S->Var->Assigned)
        Depths[S->Var] = depthOf(S->Value);
      if (S->Target)
        Total += S->Target->is(Op::Index) && !registerOf(S->Target) &&
                         depthOf(S->Target) + 1 < Levels.size()
                     ? Levels.back().Runs / 2
                     : 0;
      if (S->is(StmtKind::If))
        Total += Levels.back().Runs * (S->Else.empty() ? 0.5 : 1);
      addScoped(S->Body);
    }
  }

private:
  struct Level {
    double Runs;
    bool Unrolled;
  };

  /// The innermost loop whose iterations change `T`.
  unsigned depthOf(TermRef T) {
    if (T->has(Varies | SideEffects))
      return Levels.size() - 1;
    if (auto Known = TermDepths.find(T); Known != TermDepths.end())
      return std::min<unsigned>(Known->second, Levels.size() - 1);
    unsigned Depth = T->Var ? Depths.lookup(T->Var) : 0;
    for (TermRef Arg : T->Args)
      Depth = std::max(Depth, depthOf(Arg));
    if (T->has(Reads))
      Depth = Levels.size() - 1;
    return std::min<unsigned>(TermDepths[T] = Depth, Levels.size() - 1);
  }

  /// Whether `T` grows by a literal in each iteration of the loop at `Depth`.
  bool isLinear(TermRef T, unsigned Depth) {
    if (T->is(Op::Var) || depthOf(T) < Depth)
      return true;
    return T->isStable() && T->Weight < 32 &&
           (T->isRing() || T->is(Op::Cast)) &&
           (!T->is(Op::Mul) || (*T)[1]->is(Op::Const)) &&
           llvm::all_of(
               T->Args, [&](TermRef Arg) { return isLinear(Arg, Depth); });
  }

  /// What is computed inside is not at hand afterwards, unless nvcc can hoist
  /// it.
  void addScoped(const Block &B) {
    std::size_t Outer = Order.size();
    add(B);
    for (; Order.size() > Outer; Order.pop_back())
      if (Order.back()->has(Reads | Varies | Divides) ||
          depthOf(Order.back()) > 0)
        Seen.erase(Order.back());
  }

  void addLoop(StmtRef Loop) {
    auto Trips = tripCount(Loop);
    // What a split leaves of a loop starts late, and runs once or twice.
    bool IsTail = Loop->Origin && Loop->Value && Loop->Origin->Value &&
                  Loop->Origin->Value->is(Op::Const) &&
                  !Loop->Value->is(Op::Const);
    double Count = Trips    ? static_cast<double>(*Trips)
                   : IsTail ? 1
                            : UnknownTrips;
    Levels.push_back({Levels.back().Runs * Count, isUnrolled(Loop)});
    if (Loop->Var)
      Depths[Loop->Var] = Levels.size() - 1;
    if (!Levels.back().Unrolled)
      Total +=
          Levels.back().Runs * (Loop->Var && Loop->Var->Ty->isWide() ? 1.5 : 1);
    addScoped(Loop->Body);
    Levels.pop_back();
  }

  std::vector<Level> Levels = {{1, false}};
  llvm::DenseMap<const Variable *, unsigned> Depths;
  llvm::DenseMap<TermRef, unsigned> TermDepths;
  llvm::DenseSet<TermRef> Seen;
  std::vector<TermRef> Order;
};

} // namespace

double estimateCost(const Block &Body) {
  constexpr double EntryAndExit = 4;
  Estimator Estimate;
  Estimate.add(Body);
  return Estimate.Total + EntryAndExit;
}

double estimateCost(TermRef Test) {
  Estimator Estimate;
  Estimate.add(Test);
  return Estimate.Total + 1;
}

} // namespace cutidy
