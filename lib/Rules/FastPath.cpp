#include "Copying.h"
#include "FastPathFacts.h"
#include "InlineIndices.h"
#include "cutidy/Analysis/Cost.h"
#include "llvm/ADT/StringExtras.h"

namespace cutidy {

namespace {

/// All versions together stay under this many statements.
constexpr unsigned MaxStatements = 6000;
/// With fewer interior blocks than this, the grid is too small to wait for.
constexpr double MinShareToCoarsen = 0.9;

/// The share of the cost of the version behind it that a version must stay
/// under. The estimate of a short kernel is the less certain.
double requiredRatio(double Cost) { return Cost < 100 ? 0.93 : 0.96; }

/// One version of the kernel, and all that it relies on beyond the one before.
struct Version {
  TermList Tests;
  std::vector<std::string> Summaries;
  Outcome Code;
  double Cost = 0;
};

class Versioner {
public:
  Versioner(Pipeline &P, SplitBody Split)
      : P(P), Terms(P.Terms), Split(std::move(Split)),
        Assumed(this->Split.Known) {}

  /// The versions, the most general first. Each adds to the facts of the last.
  std::vector<Version> build() {
    Body = inlineIndices(P.Fn, Split.Rest);
    if (Body != Split.Rest)
      Body = P.simplify(Body, Assumed);
    Version General{.Code = P.specialize(Split.Rest, Assumed)};
    General.Cost = estimateCost(General.Code.Body);
    Versions.push_back(std::move(General));

    if (assume(find(findSizeFacts)))
      tryVersion(/*Aligned=*/false);
    bool IsLastResort = Versions.size() > 1;
    // The guesses share a version, and a launch that fails one gets the version
    // before. Other strides are common; other shapes are not.
    assume(find(findShapeFacts));
    bool Strided = assume(find(findStrideFacts));
    IsLastResort |= tryVersion(/*Aligned=*/true) && !Strided;
    // A kernel needs the registers of its hungriest version, so code that
    // rarely runs is only tidied.
    if (IsLastResort)
      Versions[0].Code = P.specialize(Split.Rest, Split.Known, /*Speed=*/false);
    bool Interior = assume(find(findInteriorFacts));
    if ((Share >= MinShareToCoarsen && assume(find(findCoarseningFacts))) ||
        Interior)
      tryVersion(/*Aligned=*/true);
    if (assume(pitchFacts()))
      tryVersion(/*Aligned=*/true);
    return std::move(Versions);
  }

private:
  Premise find(Premise (*Finder)(Flow &, const Block &)) {
    Flow State(P.Fn, P.NoFacts, Assumed);
    return Finder(State, Body);
  }

  Premise pitchFacts() {
    Premise Found{.Summary = "pitches are multiples of " +
                             std::to_string(VectorLanes)};
    for (const Variable *Pitch : Pitches)
      if (isSizeParameter(Terms.read(Pitch)))
        Found.add(Terms.binary(
            Op::Eq,
            Terms.binary(Op::BitAnd, Terms.read(Pitch), VectorLanes - 1),
            Int(0)));
    return Found;
  }

  bool assume(const Premise &Facts) {
    if (Facts.Tests.empty() && Facts.Equal.empty())
      return false;
    Pending.Tests.append(Facts.Tests);
    if (!Facts.Tests.empty())
      Pending.Summaries.push_back(Facts.Summary);
    Assumed.append(Facts.Assumed);
    Share *= Facts.Share;
    Body = P.simplify(P.Fn.substitute(Body, Facts.Equal), Assumed);
    return true;
  }

  /// Specializes with all pointers taken as aligned, and adds the test for
  /// those where that made a difference.
  Outcome specializeAligned(Version &New) {
    llvm::SmallVector<Variable *> Raised;
    for (Variable *Parameter : P.Fn.Parameters)
      if (Parameter->Ty->isPointer() && Parameter->Alignment == 0 &&
          Terms.read(Parameter)->isStable())
        Raised.emplace_back(Parameter)->Alignment = VectorBytes;
    Outcome Code = P.specialize(Body, Assumed);
    Pitches = Code.Alignment.Wanted;
    TermRef Union = nullptr;
    for (Variable *Parameter : Raised) {
      Parameter->Alignment = 0;
      if (!Code.Alignment.Used.contains(Parameter) ||
          llvm::is_contained(Tested, Parameter))
        continue;
      TermRef Address =
          Terms.cast(Terms.UnsignedLongLongTy, Terms.read(Parameter));
      Union = Union ? Terms.binary(Op::BitOr, Union, Address) : Address;
      Testing.push_back(Parameter);
    }
    if (Union) {
      New.Tests.push_back(Terms.binary(
          Op::Eq, Terms.binary(Op::BitAnd, Union, VectorBytes - 1), Int(0)));
      New.Summaries.emplace_back("buffers are aligned");
    }
    return Code;
  }

  /// Keeps a version under the facts so far, if it pays for their tests.
  bool tryVersion(bool Aligned) {
    Version New = Pending;
    Testing.clear();
    New.Code = Aligned ? specializeAligned(New) : P.specialize(Body, Assumed);
    if (New.Tests.empty())
      return false;
    double Before = Versions.back().Cost;
    double Test = estimateCost(Terms.conjunction(New.Tests));
    New.Cost = estimateCost(New.Code.Body);
    unsigned Size = countStmts(New.Code.Body);
    bool Pays = New.Code.SavesWaiting != Versions.back().Code.SavesWaiting
                    ? New.Code.SavesWaiting
                    : Test + Share * New.Cost + (1 - Share) * Before <=
                          requiredRatio(Before) * Before;
    if (!Pays || Statements + Size > MaxStatements)
      return false;
    Statements += Size;
    Versions.push_back(std::move(New));
    Tested.append(Testing);
    Pending = {};
    return true;
  }

  Pipeline &P;
  TermPool &Terms;
  SplitBody Split;
  /// The body, simplified under all that is assumed so far.
  Block Body;
  TermList Assumed;
  /// The tests that no version has made yet.
  Version Pending;
  llvm::SmallVector<Variable *> Tested, Testing;
  double Share = 1;
  VariableSet Pitches;
  unsigned Statements = 0;
  std::vector<Version> Versions;
};

Block run(Pipeline &P, const Block &Body) {
  if (!P.Fn.IsKernel || countStmts(Body) > MaxStatements)
    return Body;
  SplitBody Split = splitPrologue(P.Fn, Body);
  if (!P.mayCopy(Split.Rest) || !P.allows(P.Fn.NameAt))
    return Body;
  Block Out = Split.Prologue;
  std::vector<Version> Versions = Versioner(P, std::move(Split)).build();
  if (Versions.size() == 1)
    return Body;

  Block Chain = Versions.back().Code.Body;
  for (std::size_t I = Versions.size() - 1; I > 0; --I) {
    std::string Facts = llvm::join(Versions[I].Summaries, ", ");
    TermRef Test = P.Terms.conjunction(Versions[I].Tests);
    P.report(P.Fn.NameAt, "'" + P.Fn.Name +
                              "' gets a fast path for launches where " + Facts);
    P.missed(P.Fn.NameAt, "promises could stand in for the run-time test '" +
                              print(Test) + "'");
    Chain = {P.Fn.add({.Kind = StmtKind::If,
                       .Cond = Test,
                       .Body = std::move(Chain),
                       .Else = Versions[I - 1].Code.Body,
                       .Comment = "Fast path: " + Facts + "."})};
  }
  // The fallback's findings would repeat those of the faster versions.
  Versions[0].Code.Findings.clear();
  for (const Version &Kept : Versions)
    P.adopt(Kept.Code);
  llvm::append_range(Out, Chain);
  return Out;
}

} // namespace

const Rule FastPath = {
    {"fast-path", RuleLevel::O2,
     "Specializes a kernel under a cheap run-time test, with the general code "
     "as fallback",
     R"(Much that holds of nearly every launch cannot be proved from a kernel's text. This
rule tests for it at the top of the kernel, lets the other rules work on a copy
under it, and keeps general code for the launches that fail.

```cuda
// Fast path: sizes are positive.
if (w > 0 && h > 0) {
  // Fast path: strides are compact.
  if (stride_w == 1 && stride_h == w) { ... } else { ... }
} else {
  ...
}
```

| Version | Tests that |
| --- | --- |
| 1 | Sizes, and the divisors made of them, are positive; 64-bit sizes and indices fit 32 bits |
| 2 | The block has the shape that the indices suggest; strides are compact; buffers are aligned |
| 3 | The block's tile lies inside every bound that the kernel checks; the block is as large as its launch bound, where that allows `cutidy-thread-coarsening` |
| 4 | Pitches are multiples of 4, where that allows vector accesses |

A launch that fails one test gets the version before it. The tests depend only on
parameters, `blockIdx` and the launch's shape, so all threads of a block take the
same version, and none can overflow. A promise removes its test.

A version is kept only if its estimated cost, with its test, is at least 4% below
that of the one before (7% for a short kernel), or if it is the first to coarsen
threads or pad a shared array. All together stay under 6,000 statements.

## Limitations

The tests cost a few instructions, which a launch whose loops run only a few
times may not earn back. Device functions get no fast path. Nor does a kernel
with a `NOLINT` comment or an `#if` in its body.)"},
    run};

} // namespace cutidy
