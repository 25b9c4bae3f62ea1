#include "cutidy/Rules/Rule.h"

namespace cutidy {

namespace {

class CallbackRewriter : public RuleRewriter {
public:
  CallbackRewriter(Pipeline &P, Order Visit,
                   llvm::function_ref<Block(Flow &, StmtRef)> Replace)
      : RuleRewriter(P), ChildrenFirst(Visit == Order::ChildrenFirst),
        Replace(Replace) {}

  Block rewriteBlock(const Block &B) override {
    Block Out;
    for (StmtRef S : B) {
      State.arrive(S);
      for (StmtRef New : Replace(State, ChildrenFirst ? descend(S) : S))
        emit(Out, ChildrenFirst ? New : descend(New));
    }
    return Out;
  }

private:
  bool ChildrenFirst;
  llvm::function_ref<Block(Flow &, StmtRef)> Replace;
};

} // namespace

Block rewriteStatements(Pipeline &P, const Block &Body, Order Visit,
                        llvm::function_ref<Block(Flow &, StmtRef)> Replace) {
  return CallbackRewriter(P, Visit, Replace).rewriteBlock(Body);
}

} // namespace cutidy
