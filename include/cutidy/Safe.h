// Marks the conditions that keep a rewrite from being wrong.

#ifndef CUTIDY_SAFE_H
#define CUTIDY_SAFE_H

#include <cstdlib>
#include <string_view>

namespace cutidy {

/// Returns `Holds`. A build for mutation testing can switch the condition
/// called `Name` off, to see that some test then fails.
inline bool safe(std::string_view Name, bool Holds) {
#ifdef CUTIDY_MUTATIONS
  static const char *const Mutated = std::getenv("CUTIDY_MUTATE");
  return Holds || (Mutated && Name == Mutated);
#else
  return Holds;
#endif
}

} // namespace cutidy

#endif
