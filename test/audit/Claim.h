// Puts the prover's claims to Z3. The encoding follows the definitions of the
// atoms in Atom.h, and uses none of the prover's reasoning.

#ifndef CUTIDY_TEST_AUDIT_CLAIM_H
#define CUTIDY_TEST_AUDIT_CLAIM_H

#include "cutidy/Prover/Facts.h"
#include <z3.h>

namespace cutidy {

/// SMT-LIB over the integers, which a counterexample to `P >= 0` under `Known`
/// satisfies. Claims that differ only in their atoms' numbers read the same.
std::string encodeClaim(const Facts &Known, const Poly &P);

enum class Verdict : std::uint8_t { Confirmed, Unknown, Refuted };

/// One Z3 context, for one thread. Its work on a claim is bounded by a count of
/// steps, never by a clock.
class Checker {
public:
  Checker();
  Checker(const Checker &) = delete;
  ~Checker() { Z3_del_context(Context); }

  Verdict check(const std::string &Claim);

private:
  Z3_context Context;
};

} // namespace cutidy

#endif
