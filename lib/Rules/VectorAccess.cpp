#include "Copying.h"
#include "SuggestName.h"
#include "Vectors.h"
#include "llvm/ADT/Sequence.h"

namespace cutidy {

namespace {

/// How far apart the statements of one vector access may be.
constexpr std::size_t Window = 64;

/// One scalar access, in the statement at `Index` of its block.
struct Lane {
  TermRef Access;
  Poly Offset;
  std::size_t Index;
};

/// Accesses to neighbouring elements, the lowest first.
struct Group {
  std::vector<Lane> Lanes;
  bool IsStore;

  TermRef base() const { return (*Lanes[0].Access)[0]; }
  /// The lanes that come first and last in the code.
  auto ends() const { return std::ranges::minmax(Lanes, {}, &Lane::Index); }
  /// Which of the group's elements `L` accesses, if any.
  std::optional<unsigned> placeOf(const Lane &L) const {
    Poly Apart = L.Offset - Lanes[0].Offset;
    if ((*L.Access)[0] != base() || !Apart.isConstant() ||
        Apart.constant() < 0 || Apart.constant() >= std::ssize(Lanes))
      return std::nullopt;
    return Apart.constant();
  }
};

/// A statement, and what goes around it.
struct Slot {
  Block Before;
  StmtRef Own;
  Block After;
};

class Vectorizer : public RuleRewriter {
public:
  explicit Vectorizer(Pipeline &P) : RuleRewriter(P, Follow::Input) {}

  Block rewriteBlock(const Block &B) override {
    Block Out;
    for (llvm::ArrayRef<StmtRef> Rest = B; !Rest.empty();) {
      llvm::ArrayRef<StmtRef> Run = Rest.take_front(Window).take_while(
          [&](StmtRef S) { return isPlain(S); });
      State.arrive(Rest[0]);
      llvm::append_range(Out, Run.empty() ? visit(Rest[0]) : combine(Run));
      for (std::size_t I = 0; I < std::max<std::size_t>(Run.size(), 1); ++I)
        State.advance(Rest.consume_front());
    }
    return Out;
  }

  /// The temporaries that now only copy a lane, each with that lane.
  TermMap LaneCopies;

private:
  bool isPlain(StmtRef S) const {
    return hasPlainAccesses(S) && P.allows(S->At.Whole) &&
           !(S->Var && S->Var->NameReused);
  }

  /// Writes out a short loop if that brings adjacent accesses together.
  Block visit(StmtRef S) override {
    auto Trips = tripCount(S);
    bool IsShort =
        Trips && *Trips > 1 && !S->Body.empty() &&
        *Trips * S->Body.size() <= Window / 2 && P.mayCopy(S) &&
        llvm::all_of(S->Body, [&](StmtRef Inner) { return isPlain(Inner); });
    auto Copies = IsShort ? unrollNest(Fn, S) : std::nullopt;
    if (!Copies)
      return {descend(S)};
    Block Combined = combine(*Copies);
    return Combined == *Copies ? Block{descend(S)} : Combined;
  }

  bool isCandidate(TermRef T) const { return isVectorElement(Fn, T, 2); }

  Block combine(llvm::ArrayRef<StmtRef> Run) {
    std::vector<Lane> Loads, Stores;
    Flow::Scope Ahead(State);
    for (auto [Index, S] : llvm::enumerate(Run)) {
      State.arrive(S);
      if (S->Value)
        forEachEvaluated(S->Value, [&, Index = Index](TermRef T) {
          if (isCandidate(T))
            Loads.push_back({T, State.value((*T)[1]), Index});
        });
      if (S->Target && isCandidate(S->Target) && S->Value->Ty == S->Target->Ty)
        Stores.push_back({S->Target, State.value((*S->Target)[1]), Index});
      State.advance(S);
    }

    std::vector<Slot> Slots;
    for (StmtRef S : Run)
      Slots.push_back({.Own = S});
    for (bool IsStore : {false, true})
      for (std::vector<Lane> &All = IsStore ? Stores : Loads;
           unsigned Count : {VectorLanes, VectorLanes / 2})
        while (auto Found = nextGroup(All, Count, Run, IsStore)) {
          replace(*Found, All, Run, Slots);
          std::erase_if(All, [&](const Lane &L) {
            return Found->placeOf(L).has_value();
          });
        }
    Block Out;
    for (const auto &[Before, Own, After] : Slots) {
      Out.append_range(Before);
      Out.push_back(Own);
      Out.append_range(After);
    }
    return Out;
  }

  /// Makes one access for the group, and lets those of `All` in its span use
  /// it.
  void replace(const Group &G, llvm::ArrayRef<Lane> All,
               llvm::ArrayRef<StmtRef> Run, std::vector<Slot> &Slots) {
    auto [First, Last] = G.ends();
    const Variable *Buffer = G.base()->Var;
    TypeRef Ty = vectorOf(Fn, First.Access->Ty, G.Lanes.size());
    Variable *Value = Fn.temporary(nameAfter(Buffer, "_vec"), Ty, G.IsStore);
    TermRef Start = (*G.Lanes[0].Access)[1];
    // The lowest lane's index may name what is only declared further down.
    if (!G.IsStore &&
        disturbs(Fn, effectsOf(Run.drop_front(First.Index)), Start))
      Start = Terms.binary(Op::Sub, (*First.Access)[1], Int(*G.placeOf(First)));
    TermRef Place = vectorAt(Terms, Ty, G.base(), Start, !G.IsStore);
    Slots[First.Index].Before.push_back(
        Fn.declaration(Value, G.IsStore ? nullptr : Place));
    if (G.IsStore)
      Slots[Last.Index].After.push_back(
          Fn.assignment(Place, Terms.read(Value)));
    for (const Lane &L : All)
      if (auto Number = G.placeOf(L);
          Number && L.Index >= First.Index && L.Index <= Last.Index)
        redirect(Slots[L.Index].Own, L.Access,
                 Terms.lane(Terms.read(Value), *Number), G.IsStore);
    P.Alignment.Used.insert(Buffer);
    P.report(Run[First.Index]->At.Head,
             llvm::Twine(G.Lanes.size()) + " adjacent " +
                 (G.IsStore ? "stores to '" : "loads from '") + Buffer->Name +
                 "' can be one");
  }

  void redirect(StmtRef &S, TermRef Access, TermRef Field, bool IsStore) {
    Stmt New = *S;
    TermMap Replacement{{Access, Field}};
    if (IsStore)
      New.Target = Field;
    else
      New.Value = Terms.substitute(New.Value, Replacement);
    if (New.Var && New.Value == Field && !New.Origin && !New.Var->Assigned)
      LaneCopies[Terms.read(New.Var)] = Field;
    S = Fn.add(std::move(New));
  }

  /// The first accesses to `Count` elements for which one aligned access can
  /// do.
  std::optional<Group> nextGroup(llvm::ArrayRef<Lane> All, unsigned Count,
                                 llvm::ArrayRef<StmtRef> Run, bool IsStore) {
    for (const Lane &Start : All) {
      if (!vectorOf(Fn, Start.Access->Ty, Count))
        continue;
      Group G{{}, IsStore};
      while (G.Lanes.size() < Count) {
        const Lane *Next = llvm::find_if(All, [&](const Lane &L) {
          return (*L.Access)[0] == (*Start.Access)[0] &&
                 L.Offset == Start.Offset + std::ssize(G.Lanes);
        });
        if (Next == All.end())
          break;
        G.Lanes.push_back(*Next);
      }
      if (G.Lanes.size() == Count &&
          safe("vector-access.no-alias", !crossesAlias(G, Run)) &&
          isAligned(G, Run[G.ends().min.Index]))
        return G;
    }
    return std::nullopt;
  }

  /// Loads move up past stores, and stores move down past everything.
  bool crossesAlias(const Group &G, llvm::ArrayRef<StmtRef> Run) {
    auto Aliases = [&](const Variable *Root) {
      return mayAlias(Fn, Root, G.base()->Var);
    };
    auto [First, Last] = G.ends();
    return llvm::any_of(
        llvm::seq_inclusive(First.Index, Last.Index), [&](std::size_t I) {
          const Effects &E = effectsOf(Run[I]);
          bool IsMember = std::ranges::contains(G.Lanes, I, &Lane::Index);
          return G.IsStore
                     ? (I > First.Index && llvm::any_of(E.Loaded, Aliases)) ||
                           (!IsMember && llvm::any_of(E.Stored, Aliases))
                     : I < Last.Index && llvm::any_of(E.Stored, Aliases);
        });
  }

  bool isAligned(const Group &G, StmtRef Where) {
    const Lane &Start = G.Lanes[0];
    unsigned Count = G.Lanes.size(), Bytes = Start.Access->Ty->Bits / 8 * Count;
    if (!safe("vector-access.offset-aligned",
              isMultiple(Start.Offset, Count))) {
      wishForPitches(Start.Offset, Count, Where);
      return false;
    }
    if (safe("vector-access.base-aligned", G.base()->Var->Alignment >= Bytes))
      return true;
    P.missed(Where->At.Head,
             "adjacent accesses to '" + G.base()->Var->Name +
                 "' could be one with --assume-aligned=" + llvm::Twine(Bytes));
    return false;
  }

  bool isMultiple(const Poly &Offset, Int Count) {
    auto Divides = [&](const Poly &P) {
      return State.facts().equal(State.facts().floorMod(P, Count), 0);
    };
    return Offset.constant() % Count == 0 &&
           llvm::all_of(Offset.summands(), [&](const Summand &S) {
             return S.Coefficient % Count == 0 ||
                    llvm::any_of(S.Product.atoms(), [&](AtomId A) {
                      return State.variableOf(A) &&
                             (Divides(Poly::atom(A)) ||
                              State.facts().equal(
                                  State.facts().remainder(Poly::atom(A), Count),
                                  0));
                    });
           });
  }

  /// Notes the parameters that would align `Offset` if they were multiples.
  void wishForPitches(const Poly &Offset, unsigned Count, StmtRef Where) {
    VariableSet Pitches;
    for (const Summand &S : Offset.summands()) {
      auto Variables = llvm::map_range(
          S.Product.atoms(), [&](AtomId A) { return State.variableOf(A); });
      auto Pitch = llvm::find_if(Variables, [](const Variable *V) {
        return V && V->Kind == Storage::Parameter;
      });
      if (S.Coefficient % Count != 0 && Pitch == Variables.end())
        return;
      if (S.Coefficient % Count != 0)
        Pitches.insert(*Pitch);
    }
    if (Count < VectorLanes || Offset.constant() % Count != 0 ||
        Pitches.empty())
      return;
    P.Alignment.Wanted.insert_range(Pitches);
    P.missed(Where->At.Head, "adjacent accesses could be one with --assume='" +
                                 Pitches[0]->Name + " % 4 == 0'");
  }
};

Block run(Pipeline &P, const Block &Body) {
  bool AnyAligned = llvm::any_of(
      P.Fn.Parameters, [](const Variable *V) { return V->Alignment > 0; });
  if (!AnyAligned && !P.ReportMissed)
    return Body;
  Vectorizer Combiner(P);
  Block New = Combiner.rewriteBlock(Body);
  return Combiner.LaneCopies.empty()
             ? New
             : P.Fn.substitute(New, Combiner.LaneCopies);
}

} // namespace

const Rule VectorAccess = {
    {"vector-access", RuleLevel::O2,
     "Turns adjacent scalar accesses into one vector access",
     R"(Two or four accesses to neighbouring elements of a kernel's buffer become one, if
the first is aligned to their whole size. That includes the lanes of a gather
that are proved contiguous, and the iterations of a short loop.

```cuda
for (int j = 0; j < 4; ++j)
  out[t * 4 + j] = in[t * 4 + j] * 2.0f;
```

becomes one `float4` load, four multiplications and one `float4` store.

## Limitations

A pointer is aligned only to its element, so the rule needs `--assume-aligned`
or the test that `cutidy-fast-path` makes. Every lane must be accessed
unconditionally, and no access that may alias them may lie between them.)"},
    run};

} // namespace cutidy
