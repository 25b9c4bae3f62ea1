// What a rule is, and what it is given to work with.

#ifndef CUTIDY_RULES_RULE_H
#define CUTIDY_RULES_RULE_H

#include "cutidy/Analysis/Rewriter.h"
#include "cutidy/Emit/Print.h"
#include "cutidy/RuleFilter.h"
#include "cutidy/RuleInfo.h"
#include "cutidy/Safe.h"

namespace cutidy {

class Pipeline;

/// What a rule saves.
enum class Saving : std::uint8_t {
  Instructions,
  Registers, ///< Which a kernel needs even for code that never runs.
  Waiting,   ///< Which `estimateCost` does not count.
};

struct Rule {
  RuleInfo Info;
  /// Returns the function's new body; the same statements if nothing applies.
  Block (*Run)(Pipeline &P, const Block &Body);
  Saving Saves = Saving::Instructions;
};

#define RULE(Stage, Name) extern const Rule Name;
#include "cutidy/Rules/Rules.def"

/// What vector accesses ask of a kernel's parameters.
struct AlignmentNeeds {
  VariableSet Used;   ///< Pointers whose alignment was relied on.
  VariableSet Wanted; ///< Sizes that would help as multiples of `VectorLanes`.
};

/// The lengths that a body needs its shared arrays to have.
using ArrayExtents = llvm::DenseMap<const Variable *, unsigned>;

/// A body, and how it came about.
struct Outcome {
  Block Body;
  std::vector<Finding> Findings;
  AlignmentNeeds Alignment;
  ArrayExtents Extents = ArrayExtents();
  bool SavesWaiting = false;
};

/// Runs the rules on one function.
class Pipeline {
public:
  Pipeline(Function &Fn, const RuleFilter &Filter, bool ReportMissed);

  Outcome run();

  /// Runs the last two stages on `Body`, with `Assumed` added to the function's
  /// givens. With `Speed` off, rules of -O2 run only if they save registers.
  /// Nothing is reported.
  Outcome specialize(const Block &Body, llvm::ArrayRef<TermRef> Assumed,
                     bool Speed = true);
  /// The same with the tidying rules alone.
  Block simplify(const Block &Body, llvm::ArrayRef<TermRef> Assumed);
  /// Reports what was done for speed, or missed, in a version that is kept,
  /// and makes room for its arrays.
  void adopt(const Outcome &Kept);

  bool enabled(const Rule &R) const { return Filter.enabled(R.Info.Name); }
  /// Whether the current rule may change the text at `Where`.
  bool allows(Span Where) const;
  /// Whether the current rule may make a second copy of `Code`.
  bool mayCopy(llvm::ArrayRef<StmtRef> Code) const;
  void report(Span Where, const llvm::Twine &Message,
              const std::optional<Note> &Reason = std::nullopt);
  void report(Finding Found);
  /// Names a fact that would have allowed a rewrite.
  void missed(Span Where, const llvm::Twine &Message);

  Function &Fn;
  TermPool &Terms;
  AtomTable Atoms;
  Facts NoFacts{Atoms};
  const bool ReportMissed;
  /// NOLINT comments are in or around it, which a copy of its code would upset.
  const bool HasSuppressions;
  AlignmentNeeds Alignment;
  ArrayExtents Extents;

private:
  enum class Stage : std::uint8_t {
    Inspect,
    Tidy,
    Version,
    Restructure,
    Lower
  };
  friend std::vector<RuleInfo> kernelRules();
  static llvm::ArrayRef<std::pair<Stage, const Rule *>> rules();

  Block apply(const Rule &R, const Block &Body);
  Block runStage(Stage Which, Block Body, bool Speed = true);
  Block tidy(Block Body);

  const RuleFilter &Filter;
  const Rule *Current = nullptr;
  std::vector<Finding> Findings;
  bool SavedWaiting = false;
};

/// The base of a rule that walks the function with a `Flow`.
class RuleRewriter : public FlowRewriter {
public:
  explicit RuleRewriter(Pipeline &P, Follow Follows = Follow::Output)
      : FlowRewriter(P.Fn, P.NoFacts, Follows), P(P) {}

protected:
  Pipeline &P;
};

enum class Order : std::uint8_t { ParentsFirst, ChildrenFirst };

/// A rewriter that is one function of each statement.
Block rewriteStatements(Pipeline &P, const Block &Body, Order Visit,
                        llvm::function_ref<Block(Flow &, StmtRef)> Replace);

/// Whether a rule of -O2 made the finding.
bool isSpeedFinding(const Finding &Found);

} // namespace cutidy

#endif
