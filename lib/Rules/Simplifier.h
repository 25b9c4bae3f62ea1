// Rewrites the parts of a statement's terms that the facts there decide. Two
// rules share it, and each takes its own kinds of term.

#ifndef CUTIDY_RULES_SIMPLIFIER_H
#define CUTIDY_RULES_SIMPLIFIER_H

#include "cutidy/Rules/Rule.h"

namespace cutidy {

class Simplifier {
public:
  enum class Targets : std::uint8_t {
    Corrections, ///< Sign fix-ups of division, and divisions that do nothing.
    Conditions,  ///< Every other condition, minimum and maximum.
  };

  Simplifier(Flow &State, Targets Wanted)
      : State(State), Terms(State.Fn.Terms), Wanted(Wanted) {}

  TermRef simplify(TermRef T);

  /// The first thing that was decided.
  struct Decision {
    std::string Message;
    std::optional<Note> Reason;
  };
  std::optional<Decision> First;

private:
  TermRef simplifyOperands(TermRef Condition);
  TermRef prune(TermRef Condition);
  TermRef pruneChain(TermRef Chain);
  TermRef simplifySelect(TermRef T);
  TermRef simplifyInteger(TermRef T);
  TermRef decided(TermRef Replacement, TermRef Subject, llvm::StringRef Verdict,
                  const Poly &Fact = 1);

  Flow &State;
  TermPool &Terms;
  Targets Wanted;
  TermMap Done;
};

/// `S` with its own terms simplified, and the change reported.
StmtRef simplifyStatement(Pipeline &P, Flow &State, StmtRef S,
                          Simplifier::Targets Wanted);

} // namespace cutidy

#endif
