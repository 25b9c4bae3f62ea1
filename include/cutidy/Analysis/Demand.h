// Finds under which conditions each element of a thread's own floating-point
// variables can reach memory or control flow.
//
// Loops with literal bounds are enumerated, so each element is followed by
// itself. The order of statements is ignored: an element is demanded if any
// read of it is.

#ifndef CUTIDY_ANALYSIS_DEMAND_H
#define CUTIDY_ANALYSIS_DEMAND_H

#include "cutidy/Analysis/Flow.h"
#include "llvm/ADT/DenseSet.h"
#include <map>
#include <set>

namespace cutidy {

class Demand {
public:
  /// `Body` starts where `State` stands.
  Demand(Flow &State, const Block &Body);

  /// Whether `S` only sets an element that is followed.
  bool isDefinition(StmtRef S) const;

  /// Whether all that `Guard` sets is unused wherever `Conjunct` of its
  /// condition fails. It must hold nothing but definitions.
  bool isPadding(StmtRef Guard, TermRef Conjunct);

  /// The values of `Loop`'s counter for which it sets a demanded element.
  /// None if the loop has other effects.
  std::optional<std::set<Int>> liveIterations(StmtRef Loop) const;

  /// How many elements of `Array` are demanded.
  unsigned liveElements(const Variable *Array) const;

private:
  /// An element, by its offset in the flattened variable.
  struct Place {
    const Variable *Var;
    Poly Offset;
  };
  struct Counter {
    StmtRef Loop;
    AtomId Symbol;
  };
  struct Test {
    StmtRef Guard;
    TermRef Conjunct;
    Poly Margin;
  };
  /// A statement that reads or sets followed elements, in its loops and guards.
  struct Site {
    StmtRef S;
    std::optional<Place> Sets;
    std::vector<Place> Reads;
    std::vector<Counter> Counters;
    std::vector<Test> Tests;
  };
  using Element = std::pair<unsigned, Int>;  ///< Variable's id, and offset.
  using Binding = llvm::SmallVector<Int, 4>; ///< A value for each counter.
  using Visitor = llvm::function_ref<void(const Binding &)>;

  void collect(const Block &B, Site &Around);
  std::optional<Place> placeOf(TermRef T);
  void dropIdleCounters(Site &At) const;
  void enumerate(const Site &At, Visitor Visit) const;
  Poly instantiate(Poly P, const Site &At, const Binding &Values) const;
  bool isFixedPerThread(const Poly &P) const;
  void propagate();
  const std::set<unsigned> &demandOf(const Site &At,
                                     const Binding &Values) const;
  bool holdsOnlyDefinitions(const Block &B) const;

  Flow &State;
  std::vector<Site> Sites;
  /// Variables with an access that is no known element.
  llvm::DenseSet<const Variable *> Lost;
  /// Each is a conjunction of margins that are at least zero.
  std::vector<std::vector<Poly>> Conditions;
  /// An element matters where any of its conditions holds.
  std::map<Element, std::set<unsigned>> Demands;
};

} // namespace cutidy

#endif
