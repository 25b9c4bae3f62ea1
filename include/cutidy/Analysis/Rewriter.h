// Walks statements in order and rebuilds them, keeping a `Flow` in step.

#ifndef CUTIDY_ANALYSIS_REWRITER_H
#define CUTIDY_ANALYSIS_REWRITER_H

#include "cutidy/Analysis/Flow.h"

namespace cutidy {

/// Which statements the flow moves past. Following the input keeps more facts,
/// and is right for a rewrite that changes no variable's value.
enum class Follow : std::uint8_t { Output, Input };

class FlowRewriter {
public:
  FlowRewriter(Function &F, Facts &Root, Follow Follows = Follow::Output)
      : Follows(Follows), Fn(F), Terms(F.Terms), State(F, Root) {}
  virtual ~FlowRewriter() = default;

  /// Rewrites a block that starts where the flow stands.
  virtual Block rewriteBlock(const Block &B);

protected:
  /// What replaces `S`. The flow stands before `S`, and is left there.
  virtual Block visit(StmtRef S) { return {descend(S)}; }

  /// `S` with its blocks rewritten.
  StmtRef descend(StmtRef S);

  /// `Changed`, which is `S` with other terms, with the blocks of `S`
  /// rewritten.
  StmtRef descend(StmtRef S, StmtRef Changed);

  /// Appends finished statements to `Out` and moves the flow past them.
  void emit(Block &Out, llvm::ArrayRef<StmtRef> Finished);

  const Follow Follows;
  Function &Fn;
  TermPool &Terms;
  Flow State;
};

/// `S` with `Change` applied to those of its own terms that mean something
/// where the flow stands before it: of a loop, its start and its bound.
StmtRef mapOuterTerms(Function &F, StmtRef S,
                      llvm::function_ref<TermRef(TermRef)> Change);

/// Calls `Visit` on each statement, parents first, with `State` before it.
void walk(Flow &State, llvm::ArrayRef<StmtRef> Body,
          llvm::function_ref<void(StmtRef)> Visit);

} // namespace cutidy

#endif
