#include "Copying.h"
#include "cutidy/Analysis/BoundsChecks.h"
#include "llvm/Support/SaveAndRestore.h"
#include <unordered_set>

namespace cutidy {

namespace {

/// Writing a nest out must leave no more statements than this.
constexpr Int MaxStatements = 96;

Int unrolledSize(const Block &B) {
  Int Size = 0;
  for (StmtRef S : B) {
    if (S->isLoop() && (!tripCount(S) || !S->At.Pragma.empty()))
      return MaxStatements + 1;
    Size += std::min(tripCount(S).value_or(1), MaxStatements + 1) *
                std::max<Int>(unrolledSize(S->Body), 1) +
            unrolledSize(S->Else);
  }
  return std::min(Size, MaxStatements + 1);
}

class Unroller : public RuleRewriter {
public:
  using RuleRewriter::RuleRewriter;

private:
  Block visit(StmtRef S) override {
    bool InLoop = Depth > 0;
    llvm::SaveAndRestore Inside(Depth, Depth + S->isLoop());
    // A register tile in a loop is better predicated than cut into branches.
    auto IsBuffer = [](const Variable *Root) {
      return !Root || Root->Kind == Storage::Parameter;
    };
    if (InLoop && llvm::none_of(effectsOf(S).Loaded, IsBuffer) &&
        llvm::none_of(effectsOf(S).Stored, IsBuffer))
      return {S};
    if (!S->isLoop() || unrolledSize({S}) > MaxStatements || !P.mayCopy(S) ||
        effectsOf(S).has(Convergent))
      return {descend(S)};
    // With the counter a literal, the checks of many iterations mean the same.
    std::optional<Block> Copies =
        hasThreadCheck(S) ? unrollNest(Fn, S) : std::nullopt;
    if (!Copies)
      return {descend(S)};
    std::unordered_set<Poly, Poly::Hash> Meanings;
    std::vector<BoundsCheck> Checks = findBoundsChecks(State, *Copies);
    for (const BoundsCheck &Check : Checks)
      Meanings.insert(tightened(Check.Margin));
    if (Meanings.size() * 3 > Checks.size())
      return {descend(S)};
    P.report(S->At.Head, "written out, the " + llvm::Twine(Checks.size()) +
                             " bounds checks of this loop come to " +
                             llvm::Twine(Meanings.size()));
    return *Copies;
  }

  /// Whether a guard adds the counter to a multiple of a thread's index, and
  /// compares that with a literal.
  bool hasThreadCheck(StmtRef Loop) {
    return llvm::any_of(
        findBoundsChecks(State, Loop), [&](const BoundsCheck &Check) {
          auto Is = [&](const Variable *V) { return V == Loop->Var; };
          Poly Others = State.partWithout(Check.Margin, Storage::Local);
          return Check.Where->isGuard() && State.dependsOn(Check.Margin, Is) &&
                 Others.content() > 2;
        });
  }

  unsigned Depth = 0;
};

Block run(Pipeline &P, const Block &Body) {
  return Unroller(P).rewriteBlock(Body);
}

} // namespace

const Rule GuardUnroll = {
    {"guard-unroll", RuleLevel::O2,
     "Writes out a short loop whose iterations mostly check the same bound",
     R"(Where each thread takes a run of elements, the check on each one differs only in
spelling: for `k` from 1 to 6, `t * 7 + k < 197` always means `t < 28`.

```cuda
for (int k = 0; k < 7; ++k)
  if (t * 7 + k < 197) sum += in[t * 7 + k];
```

The loop is written out, and `cutidy-duplicate-guard` then leaves two guards
instead of seven. The loads under one guard can be issued together.

## Limitations

The nest must have literal bounds, no `#pragma`, no barrier and at most 96
statements once written out. At least two checks in three must merge.)"},
    run};

} // namespace cutidy
