#include "cutidy/Analysis/Demand.h"
#include "cutidy/Safe.h"
#include "llvm/ADT/STLExtras.h"

namespace cutidy {

namespace {

/// A statement that runs for more combinations of counters is not followed.
constexpr Int MaxInstances = 4096;

/// The variable that `T` is a floating-point element of, or the whole of.
const Variable *ownerOf(TermRef T) {
  bool IsNumber = T->Ty->Kind == TypeKind::Float ||
                  (T->Ty->Bits == 16 && T->Ty->Name.ends_with("half"));
  while (T->is(Op::Index) && (*T)[0]->Ty->isArray())
    T = (*T)[0];
  const Variable *V = T->Var;
  return IsNumber && V && V->Kind == Storage::Local &&
                 safe("demand.private", !V->Escapes && !V->Volatile)
             ? V
             : nullptr;
}

/// Whether garbage in the elements that `S` reads can do nothing but flow into
/// what it sets: it decides no address, no branch and no integer.
bool isPlainFlow(StmtRef S) {
  auto ReadsElement = [](TermRef T) { return anySubterm(T, ownerOf); };
  auto Decides = [&](TermRef T) {
    bool Foreign = T->is(Op::Opaque) || T->isForeignCall();
    return (T->Ty->isIntegral() || Foreign) && T->has(Reads | Varies) &&
           ReadsElement(T);
  };
  return !S->Fixed && !effectsOf(S).has(SideEffects) &&
         safe("demand.plain-flow", !anySubterm(S->terms(), Decides));
}

} // namespace

Demand::Demand(Flow &State, const Block &Body) : State(State) {
  Site Around{};
  collect(Body, Around);
  for (Site &At : Sites) {
    dropIdleCounters(At);
    Int Instances = 1;
    for (const Counter &C : At.Counters)
      Instances = std::min(Instances * std::max<Int>(*tripCount(C.Loop), 1),
                           MaxInstances + 1);
    auto Check = [&](const Place &P) {
      bool Linear = llvm::all_of(P.Offset.summands(), [&](const Summand &S) {
        return S.Product.degree() == 1 &&
               llvm::any_of(At.Counters, [&](const Counter &C) {
                 return S.Product.count(C.Symbol);
               });
      });
      if (!P.Offset.valid() || !safe("demand.known-element", Linear) ||
          Instances > MaxInstances)
        Lost.insert(P.Var);
    };
    llvm::for_each(At.Reads, Check);
    if (At.Sets)
      Check(*At.Sets);
  }
  for (Site &At : Sites) {
    std::erase_if(At.Reads,
                  [&](const Place &P) { return Lost.contains(P.Var); });
    if (At.Sets && Lost.contains(At.Sets->Var))
      At.Sets.reset();
  }
  std::erase_if(Sites,
                [](const Site &At) { return !At.Sets && At.Reads.empty(); });
  propagate();
}

std::optional<Demand::Place> Demand::placeOf(TermRef T) {
  const Variable *V = ownerOf(T);
  if (!V)
    return std::nullopt;
  Poly Offset;
  for (Int Stride = 1; T->is(Op::Index); T = (*T)[0]) {
    Offset = (*T)[0]->Ty->Count && Stride < power2(32)
                 ? Offset + State.value((*T)[1]) * Stride
                 : Poly::invalid();
    Stride *= Stride < power2(32) ? (*T)[0]->Ty->Count : 1;
  }
  return Place{V, Offset};
}

void Demand::collect(const Block &B, Site &Around) {
  Flow::Scope Whole(State);
  for (StmtRef S : B) {
    State.arrive(S);
    Site Here = Around;
    Here.S = S;
    TermRef Target = S->is(StmtKind::Declare) && S->Value
                         ? State.Fn.Terms.read(S->Var)
                         : S->Target;
    if (Target && isPlainFlow(S))
      Here.Sets = placeOf(Target);
    forEachSubterm(S->terms(), [&](TermRef T) {
      // A target counts as read where its value is, or where it is not set.
      if (T == S->Target && Here.Sets &&
          !anySubterm(S->Value, [&](TermRef Sub) { return Sub == T; }))
        return true;
      // The header of a loop has other values in each iteration.
      if (S->isLoop() && ownerOf(T))
        Lost.insert(ownerOf(T));
      else if (auto Read = placeOf(T))
        Here.Reads.push_back(*Read);
      return T->has(Reads | Varies) || !T->Args.empty();
    });
    if (Here.Sets || !Here.Reads.empty())
      Sites.push_back(std::move(Here));

    for (bool IsElse : {false, true}) {
      const Block &Arm = IsElse ? S->Else : S->Body;
      if (Arm.empty())
        continue;
      Flow::Scope Inside(State);
      Site Inner = Around;
      if (S->is(StmtKind::If) && !IsElse)
        for (TermRef Part : flatten(S->Cond, Op::And))
          Inner.Tests.push_back({S, Part, State.inequality(Part)});
      // A guard may go, so no element may be found with its help.
      if (safe("demand.unguarded-offset", !S->is(StmtKind::If)))
        State.enter(S, IsElse);
      if (tripCount(S))
        Inner.Counters.push_back({S, State.counterOf(S)});
      collect(Arm, Inner);
    }
    State.advance(S);
  }
}

void Demand::dropIdleCounters(Site &At) const {
  std::erase_if(At.Counters, [&](const Counter &C) {
    auto Uses = [&](const Place &P) { return P.Offset.mentions(C.Symbol); };
    return !(At.Sets && Uses(*At.Sets)) && llvm::none_of(At.Reads, Uses);
  });
}

void Demand::enumerate(const Site &At, Visitor Visit) const {
  Binding Values;
  auto Next = [&](this const auto &Self) -> void {
    if (Values.size() == At.Counters.size())
      return Visit(Values);
    StmtRef Loop = At.Counters[Values.size()].Loop;
    Int Step = asCounting(Loop)->Step;
    for (Int Trip = 0, Trips = *tripCount(Loop); Trip < Trips; ++Trip) {
      Values.push_back(Loop->Value->Value + Trip * Step);
      Self();
      Values.pop_back();
    }
  };
  Next();
}

Poly Demand::instantiate(Poly P, const Site &At, const Binding &Values) const {
  for (auto [C, Value] : llvm::zip(At.Counters, Values))
    if (P.mentions(C.Symbol))
      P = P.substitute(C.Symbol, Value);
  return P;
}

/// Whether `P` has one value throughout a thread's run.
bool Demand::isFixedPerThread(const Poly &P) const {
  return P.valid() && !State.dependsOn(P, [](const Variable *V) {
    return !V || !V->isRegister() || V->Assigned || V->Kind == Storage::Local;
  });
}

void Demand::propagate() {
  std::map<Element, std::set<Element>> Sources;
  std::unordered_map<Poly, unsigned, Poly::Hash> Numbers;
  for (const Site &At : Sites)
    enumerate(At, [&](const Binding &Values) {
      auto ElementOf = [&](const Place &P) {
        return Element{P.Var->Id, instantiate(P.Offset, At, Values).constant()};
      };
      if (At.Sets) {
        for (const Place &Read : At.Reads)
          Sources[ElementOf(*At.Sets)].insert(ElementOf(Read));
        return;
      }
      std::vector<Poly> Margins;
      Poly Key = 1;
      for (const Test &T : At.Tests)
        if (Poly Margin = instantiate(T.Margin, At, Values);
            safe("demand.fixed-condition", isFixedPerThread(Margin)))
          Key = State.atoms().both(
              Key, State.atoms().nonNegative(Margins.emplace_back(Margin)));
      if (Key == 0)
        return;
      auto [Number, IsNew] = Numbers.try_emplace(Key, Conditions.size());
      if (IsNew)
        Conditions.push_back(std::move(Margins));
      for (const Place &Read : At.Reads)
        Demands[ElementOf(Read)].insert(Number->second);
    });

  auto Pending = llvm::to_vector_of<Element>(llvm::make_first_range(Demands));
  while (!Pending.empty()) {
    Element Set = Pending.back();
    Pending.pop_back();
    for (const Element &Source : Sources[Set]) {
      std::set<unsigned> &When = Demands[Source];
      std::size_t Before = When.size();
      if (Source != Set)
        When.insert(Demands[Set].begin(), Demands[Set].end());
      if (When.size() != Before)
        Pending.push_back(Source);
    }
  }
}

const std::set<unsigned> &Demand::demandOf(const Site &At,
                                           const Binding &Values) const {
  static const std::set<unsigned> Never;
  auto Found = Demands.find(
      {At.Sets->Var->Id, instantiate(At.Sets->Offset, At, Values).constant()});
  return Found == Demands.end() ? Never : Found->second;
}

bool Demand::isDefinition(StmtRef S) const {
  if (!(S->Target || (S->is(StmtKind::Declare) && S->Value)) || !isPlainFlow(S))
    return false;
  const Variable *V =
      ownerOf(S->Target ? S->Target : State.Fn.Terms.read(S->Var));
  return V && !Lost.contains(V);
}

bool Demand::holdsOnlyDefinitions(const Block &B) const {
  return llvm::all_of(B, [&](StmtRef S) {
    if (S->is(StmtKind::If) || S->is(StmtKind::Scope) || tripCount(S))
      return !effectsOf(S).has(SideEffects) && holdsOnlyDefinitions(S->Body) &&
             holdsOnlyDefinitions(S->Else);
    bool IsName = S->is(StmtKind::Declare) && !S->Unique && S->Value &&
                  S->Value->isStable() && !S->Var->Assigned;
    return IsName || isDefinition(S);
  });
}

bool Demand::isPadding(StmtRef Guard, TermRef Conjunct) {
  if (!safe("demand.only-definitions", holdsOnlyDefinitions(Guard->Body)))
    return false;
  bool Implied = true, Found = false;
  for (const Site &At : Sites)
    for (const Test &T : At.Tests) {
      if (T.Guard != Guard || T.Conjunct != Conjunct)
        continue;
      Found = true;
      // A condition inside would be decided by what the padding computes.
      Implied = Implied && At.Sets;
      enumerate(At, [&](const Binding &Values) {
        Poly Margin = instantiate(T.Margin, At, Values);
        Implied = Implied &&
                  safe("demand.fixed-guard", isFixedPerThread(Margin)) &&
                  llvm::all_of(demandOf(At, Values), [&](unsigned Number) {
                    Facts *Known = &State.facts();
                    for (const Poly &Demanded : Conditions[Number]) {
                      if (Demanded == Margin)
                        return true;
                      Known = &Known->with(State.atoms().nonNegative(Demanded));
                    }
                    return safe("demand.implied", Known->nonNegative(Margin));
                  });
      });
    }
  return Found && Implied;
}

std::optional<std::set<Int>> Demand::liveIterations(StmtRef Loop) const {
  if (!tripCount(Loop) ||
      !safe("demand.loop-of-definitions", holdsOnlyDefinitions(Loop->Body)))
    return std::nullopt;
  llvm::DenseSet<StmtRef> Inside;
  forEachStmt(Loop->Body, [&](StmtRef S) { Inside.insert(S); });
  std::set<Int> Live;
  for (const Site &At : Sites) {
    if (!Inside.contains(At.S))
      continue;
    auto Own = llvm::find_if(At.Counters,
                             [&](const Counter &C) { return C.Loop == Loop; });
    if (!At.Sets || Own == At.Counters.end())
      return std::nullopt;
    enumerate(At, [&](const Binding &Values) {
      if (!safe("demand.dead", demandOf(At, Values).empty()))
        Live.insert(Values[Own - At.Counters.begin()]);
    });
  }
  return Live;
}

unsigned Demand::liveElements(const Variable *Array) const {
  return llvm::count_if(Demands, [&](const auto &Entry) {
    return Entry.first.first == Array->Id && !Entry.second.empty();
  });
}

} // namespace cutidy
