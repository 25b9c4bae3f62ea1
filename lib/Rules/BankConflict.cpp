#include "SharedArrays.h"
#include "cutidy/Analysis/Cost.h"
#include "cutidy/Analysis/Speller.h"
#include <cmath>
#include <ranges>

namespace cutidy {

namespace {

/// CUDA's limit on a kernel's static shared memory.
constexpr Int MaxSharedBytes = 48 * 1024;
/// More would cost too many resident blocks.
constexpr double MaxGrowth = 0.26;
/// A multiprocessor issues four instructions in the time of one pass.
constexpr double InstructionsPerPass = 4;
constexpr double RequiredRatio = 0.96;
/// Each way to find the row takes a register and a few instructions.
constexpr std::size_t MaxRowTerms = 8;
constexpr std::size_t MaxTries = 6;

/// Moves each access to one array to its place in a padded layout.
class Padder : public RuleRewriter {
public:
  Padder(Pipeline &P, const Block &Body, const Variable *Array, Padding Layout)
      : RuleRewriter(P, Follow::Input), Array(Array),
        Row(Layout.Row * 8 / Array->Ty->Element->Bits),
        Gap(Layout.Gap * 8 / Array->Ty->Element->Bits) {
    Result = rewriteBlock(Body);
  }

  /// None if an offset cannot be written, or only at a cost.
  std::optional<Block> result() const {
    return Failed ? std::nullopt : std::optional(Result);
  }
  unsigned extent() const {
    unsigned Unit = std::max(GrowthUnit * 8 / Array->Ty->Element->Bits, 1U);
    return Array->Ty->Count +
           llvm::alignTo((Array->Ty->Count - 1) / Row * Gap, Unit);
  }

private:
  Block visit(StmtRef S) override {
    if (Failed)
      return {S};
    AtHand.clear();
    forEachSubterm(S->isLoop() ? TermList() : S->terms(), [&](TermRef T) {
      if (T->is(Op::Index) && (*T)[1]->isStable())
        AtHand.insert_range(State.value((*T)[1]).atoms());
      return T->has(Reads);
    });
    TermMap Done;
    return {descend(S, Fn.mapTerms(S, [&](TermRef T) {
      return Terms.rewrite(T, Done, [&](TermRef Sub) { return move(Sub); });
    }))};
  }

  TermRef move(TermRef T) {
    auto Access = asSharedAccess(Terms, T);
    if (!Access || Access->Array != Array)
      return T;
    Poly Offset = State.value(Access->Offset),
         Rows = State.facts().floorDiv(Offset, Row);
    for (AtomId Id : Rows.atoms())
      if (State.atoms()[Id].isQuotient() && !AtHand.contains(Id)) {
        RowTerms.insert(Id);
        Failed |= RowTerms.size() > MaxRowTerms ||
                  (State.dependsOn(Poly::atom(Id), Storage::Local) &&
                   State.dependsOn(Poly::atom(Id), Storage::ThreadIdx));
      }
    if (Rows == 0)
      return T;
    Speller Spell(State);
    Spell.learn(Access->Offset);
    TermRef Moved = Spell.exact(Offset + Rows * Gap);
    Failed |= !Moved;
    return Moved ? withOffset(Terms, T, Moved) : T;
  }

  const Variable *Array;
  unsigned Row, Gap;
  Block Result;
  llvm::DenseSet<AtomId> RowTerms;
  /// What the current statement's offsets are made of already.
  llvm::DenseSet<AtomId> AtHand;
  bool Failed = false;
};

/// The layouts in which no access straddles a gap or loses its alignment.
std::vector<Padding> candidates(const Variable *V, const SharedArray &Array,
                                double Growth) {
  int Element = V->Ty->Element->Bits / 8,
      Unit = std::max(Array.WidestAccess, Element);
  std::set<int> Rows;
  for (int Stride : Array.Traffic.conflictingStrides())
    Rows.insert({Stride / 2, Stride, Stride * 2});
  std::vector<Padding> Layouts;
  for (int Row : Rows)
    for (int Gap : {4, 8, 16, 32, 64})
      if (Gap <= Row * Growth && Row < Int(V->Ty->Count) * Element &&
          Row % Element == 0 && Gap % Element == 0 &&
          safe("bank-conflict.whole-accesses",
               Row % Unit == 0 && Gap % Unit == 0))
        Layouts.push_back({Row, Gap});
  return Layouts;
}

/// Time, in instructions, where issuing and shared memory mostly overlap.
double estimateTime(BankLoad Load) {
  return std::hypot(Load.Instructions, Load.Passes * InstructionsPerPass);
}

Block run(Pipeline &P, const Block &Input) {
  auto Arrays = findSharedArrays(P, Input);
  auto Bytes = Arrays.empty() ? std::nullopt : staticSharedBytes(P.Fn);
  if (!Bytes)
    return Input;
  // Every version of the kernel may let every array grow by this share.
  double Room = static_cast<double>(MaxSharedBytes - *Bytes) /
                static_cast<double>(*Bytes),
         Growth =
             safe("bank-conflict.fits", Room >= MaxGrowth) ? MaxGrowth : Room;
  BankLoad Total{.Instructions = estimateCost(Input)};
  for (const auto &[V, Array] : Arrays)
    Total.Passes += Array.Traffic.load().Passes;

  Block Body = Input;
  for (const auto &[V, Array] : Arrays) {
    if (!Array.IsMovable || V->ExtentAt.empty() || !P.allows(V->Where) ||
        !safe("bank-conflict.unnamed", !V->Pinned))
      continue;
    BankLoad Own = Array.Traffic.load();
    std::multimap<double, std::pair<Padding, BankLoad>> Ranked;
    for (Padding Layout : candidates(V, Array, Growth)) {
      BankLoad New = Array.Traffic.load(Layout),
               After{Total.Passes + New.Passes - Own.Passes,
                     Total.Instructions + New.Instructions - Own.Instructions};
      // Of two that are nearly as fast, the smaller wins.
      double Time = estimateTime(After) * (1 + 0.1 * Layout.Gap / Layout.Row);
      if (Time < RequiredRatio * estimateTime(Total))
        Ranked.insert({Time, {Layout, After}});
    }
    for (auto [Layout, After] :
         Ranked | std::views::values | std::views::take(MaxTries)) {
      Padder Pad(P, Body, V, Layout);
      if (!Pad.result())
        continue;
      Body = *Pad.result();
      Total = After;
      P.Extents[V] = Pad.extent();
      P.report(V->Where, "a warp's accesses to '" + V->Name +
                             "' meet in the same banks; " +
                             llvm::Twine(Layout.Gap) +
                             " unused bytes after every " +
                             llvm::Twine(Layout.Row) + " spread them out");
      break;
    }
  }
  return Body;
}

} // namespace

const Rule BankConflict = {
    {"bank-conflict", RuleLevel::O2,
     "Pads a shared array whose accesses meet in the same banks",
     R"(Shared memory has 32 banks, and threads of a warp that want different words of
one bank take turns. Down a column of a tile whose rows are a power of two long,
they all want the same bank.

```cuda
__shared__ float tile[1024];
tile[k * 32 + t] = in[k * 32 + t];
...
out[k * 32 + t] = tile[t * 32 + k];
```

becomes

```cuda
__shared__ float tile[1152];
tile[k * 36 + t] = in[k * 32 + t];
...
out[k * 32 + t] = tile[t * 36 + k];
```

The rule works out which banks the first warp asks for, with the loads that nvcc
will join into vectors, and picks the row and the gap that promise the shortest
time. That can mean more instructions. Every element keeps a place of its own, so
a wrong estimate costs only speed.

## Limitations

The array must be static, have one extent and a declaration to itself, and be
used only through indices that read no memory. It grows by a quarter at most, and
the kernel's static shared memory stays within 48 KiB, so a kernel that has
dynamic shared memory, may get it from a launch in the file, or calls a function
that accesses memory is left alone. A kernel that uses `threadIdx.y` needs the
block's shape, from `--block-dim` or `cutidy-fast-path`.)"},
    run,
    Saving::Waiting};

} // namespace cutidy
