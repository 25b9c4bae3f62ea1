// Assuming and deciding conditions.

#include "cutidy/Prover/Facts.h"
#include "Search.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/SaveAndRestore.h"

namespace cutidy {

namespace {

/// Older facts are forgotten past this, which keeps long functions linear.
constexpr unsigned MaxFacts = 40;
constexpr unsigned MaxCaseDepth = 2;
constexpr unsigned MinQuestions = 6, SeedsPerQuestion = 4, MaxSeeds = 1024,
                   MaxExamples = 48;

/// Drops an entry from the middle: the oldest describe the launch, and the
/// newest the nearest guards.
template <typename T> void pushBounded(std::vector<T> &List, T Entry) {
  if (List.size() == MaxFacts)
    List.erase(List.begin() + MaxFacts / 2);
  List.push_back(std::move(Entry));
}

/// A condition as an atom, or its opposite.
struct Literal {
  const Atom *A;
  bool Positive;
};

std::optional<Literal> asLiteral(const AtomTable &Atoms,
                                 const Poly &Condition) {
  if (AtomId A = Condition.asAtom())
    return Literal{&Atoms[A], true};
  if (AtomId A = AtomTable::negated(Condition).asAtom())
    return Literal{&Atoms[A], false};
  return std::nullopt;
}

/// The `P` for which `Condition` means `P >= 0`.
Poly asInequality(const std::optional<Literal> &L, const Poly &Condition) {
  if (!L || L->A->Kind != AtomKind::NonNegative)
    return Condition - 1;
  return L->Positive ? L->A->Operands[0] : -L->A->Operands[0] - 1;
}

} // namespace

thread_local std::function<void(const Facts &, const Poly &)> Facts::Auditor;

Facts &Facts::with(const Poly &Condition) {
  if (!Condition.valid() || Condition == 1)
    return *this;
  std::unique_ptr<Facts> &Known = Children[Condition];
  if (Known)
    return *Known;
  Known = std::make_unique<Facts>(Atoms);
  Facts &Child = *Known;
  Child.Parent = this;
  Child.Assumed = Condition;
  Child.Inequalities = Inequalities;
  Child.Clauses = Clauses;
  Child.Bounds = Bounds;
  Child.Contradictory = Contradictory;
  Child.Root = Root;
  Child.assume(Condition);
  return Child;
}

std::vector<Poly> Facts::conditions() const {
  std::vector<Poly> All;
  for (const Facts *F = this; F->Parent; F = F->Parent)
    All.push_back(F->Assumed);
  std::ranges::reverse(All);
  return All;
}

void Facts::assume(const Poly &Condition) {
  auto L = asLiteral(Atoms, Condition);
  if (!L || L->A->Kind != AtomKind::Both) {
    assumeNonNegative(asInequality(L, Condition));
  } else if (L->Positive) {
    assume(L->A->Operands[0]);
    assume(L->A->Operands[1]);
  } else {
    pushBounded<const Poly *>(
        Clauses, Owned.emplace_back(std::make_unique<Poly>(Condition)).get());
    assumeNotBoth(L->A->Operands[0], L->A->Operands[1]);
  }
}

void Facts::assumeNotBoth(const Poly &A, const Poly &B) {
  if (holds(A))
    assume(AtomTable::negated(B));
  else if (holds(B))
    assume(AtomTable::negated(A));
}

void Facts::assumeNonNegative(const Poly &P) {
  if (!P.valid())
    return;
  Contradictory = Contradictory || range(P).Hi < 0;
  narrowRanges(P);
  // A bound on one atom is all in its range now.
  if (P.summands().size() > 1 ||
      (!P.isConstant() && P.summands()[0].Product.degree() > 1))
    pushBounded<const Poly *>(
        Inequalities, Owned.emplace_back(std::make_unique<Poly>(P)).get());
  forgetAnswers();
}

void Facts::narrowRanges(const Poly &Inequality) {
  for (const Summand &S : Inequality.summands()) {
    if (S.Product.degree() != 1)
      continue;
    AtomId A = S.Product.atoms()[0];
    Int Slack = range(Inequality - Poly(S)).Hi;
    if (Slack == Interval::Infinity)
      continue;
    Int Limit = floorDivide(Slack, magnitude(S.Coefficient));
    Interval Old = range(A);
    Interval New = Old.meet(S.Coefficient > 0 ? Interval{.Lo = -Limit}
                                              : Interval{.Hi = Limit});
    if (New == Old || New.Lo > New.Hi)
      continue;
    llvm::erase_if(Bounds, [&](const auto &Bound) { return Bound.first == A; });
    pushBounded(Bounds, {A, New});
    Ranges[A] = New;
  }
}

void Facts::forgetAnswers() {
  Proved.clear();
  Ranges.clear();
  Lemmas.clear();
  Examples.clear();
  Seeds = 0;
}

bool Facts::holds(const Poly &Condition) {
  auto L = asLiteral(Atoms, Condition);
  if (!L || L->A->Kind != AtomKind::Both)
    return nonNegative(asInequality(L, Condition));
  const Poly &A = L->A->Operands[0], &B = L->A->Operands[1];
  if (L->Positive)
    return holds(A) && holds(B);
  if (llvm::any_of(Clauses, [&](const Poly *C) { return *C == Condition; }))
    return true;
  // A condition holds where it is at least 1.
  Poly Question = Condition - 1;
  if (auto Known = Proved.find(Question); Known != Proved.end())
    return Known->second;
  bool Answer = holds(AtomTable::negated(A)) || holds(AtomTable::negated(B)) ||
                with(A).holds(AtomTable::negated(B));
  return Proved[Question] = Answer;
}

std::optional<bool> Facts::decide(const Poly &Condition) {
  if (holds(Condition))
    return true;
  if (holds(AtomTable::negated(Condition)))
    return false;
  return std::nullopt;
}

bool Facts::nonNegative(const Poly &P) {
  if (P.isConstant())
    return P.constant() >= 0;
  bool Answer = P.valid() && prove(tightened(P));
  if (Answer && Auditor)
    Auditor(*this, P);
  return Answer;
}

bool Facts::prove(const Poly &P) {
  Interval Quick = range(P);
  if (Contradictory || Quick.Lo >= 0)
    return true;
  if (Quick.Hi < 0)
    return false;
  // Entered as unproved first, so that a circular argument fails.
  if (auto [Known, IsNew] = Proved.try_emplace(P, false); !IsNew)
    return Known->second;
  bool Answer =
      !hasCounterexample(P) &&
      (Search(*this).proves(P) || proveByCases(P) || proveByProducts(P));
  return Proved[P] = Answer;
}

bool Facts::hasCounterexample(const Poly &P) {
  // Most facts are asked little, and examples would only cost them memory.
  if (Proved.size() < MinQuestions)
    return false;
  for (unsigned Try = 0; Try < SeedsPerQuestion && Seeds < MaxSeeds &&
                         Examples.size() < MaxExamples;
       ++Try) {
    Example New(*this, Seeds++);
    auto Holds = [&](const Poly *Fact) { return New.value(*Fact).Lo >= 0; };
    auto IsTrue = [&](const Poly *Clause) { return New.value(*Clause).Lo > 0; };
    auto Fits = [&](const auto &Bound) {
      return Bound.second.contains(New.value(Bound.first));
    };
    if (llvm::all_of(Inequalities, Holds) && llvm::all_of(Clauses, IsTrue) &&
        llvm::all_of(Bounds, Fits))
      Examples.push_back(std::move(New));
  }
  return llvm::any_of(Examples, [&](Example &E) { return E.value(P).Hi < 0; });
}

bool Facts::proveByProducts(const Poly &P) {
  Poly Multiplied = withoutQuotients(P);
  return Multiplied != P && nonNegative(Multiplied);
}

bool Facts::proveByCases(const Poly &P) {
  if (Root->CaseDepth == MaxCaseDepth)
    return false;
  llvm::SaveAndRestore Inside(Root->CaseDepth, Root->CaseDepth + 1);
  for (AtomId Id : P.atoms()) {
    const Atom &A = Atoms[Id];
    if (A.Kind != AtomKind::Choice)
      continue;
    auto HoldsIf = [&](const Poly &Condition, const Poly &Value) {
      return with(Condition).nonNegative(P.substitute(Id, Value));
    };
    return HoldsIf(A.Operands[0], A.Operands[1]) &&
           HoldsIf(AtomTable::negated(A.Operands[0]), A.Operands[2]);
  }
  return false;
}

Poly Facts::choice(const Poly &Condition, const Poly &A, const Poly &B) {
  if (auto Known = A == B ? true : decide(Condition))
    return *Known ? A : B;
  return Atoms.make({AtomKind::Choice, {Condition, A, B}});
}

} // namespace cutidy
