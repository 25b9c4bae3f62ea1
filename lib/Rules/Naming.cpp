#include "Naming.h"
#include "SuggestName.h"

namespace cutidy {

namespace {

/// `Pointer + Offset`, of a type that can be spelled.
bool isMovedPointer(TermRef T) {
  return T->is(Op::Add) && T->Ty->isPointer() && (*T)[0]->Ty == T->Ty &&
         T->Ty->isPlain();
}

/// Where in a block a term is written, and how often.
struct Uses {
  unsigned Count = 0;
  unsigned First = 0; ///< The index of the first statement that has it.
  /// The one inner block that has them all, if there is one.
  const Block *Within = nullptr;
  /// Some are under no `if`.
  bool Unguarded = false;

  void add(const Uses &More) {
    Within = Count == 0 || Within == More.Within ? More.Within : nullptr;
    Unguarded |= More.Unguarded;
    First = Count == 0 ? More.First : std::min(First, More.First);
    Count = std::min(Count + More.Count, 1U << 20);
  }
};

/// The buffer that `T`, give or take a literal, is first an index of in `S`.
const Variable *indexedBuffer(TermRef T, StmtRef S) {
  constexpr unsigned LookAhead = 8;
  const Variable *Found = nullptr;
  for (unsigned Depth = 0; S && !Found && Depth < LookAhead;
       ++Depth, S = S->Body.empty() ? nullptr : S->Body[0])
    forEachSubterm(S->terms(), [&](TermRef Sub) {
      TermRef Offset =
          Sub->is(Op::Index) ? withoutWidening((*Sub)[1]) : nullptr;
      if (Offset && !Found &&
          (Offset == T || (Offset->is(Op::Add) && (*Offset)[0] == T &&
                           (*Offset)[1]->is(Op::Const))))
        Found = rootOf(Sub);
      return !Found && Sub->has(Reads);
    });
  return Found;
}

class Namer : public RuleRewriter {
public:
  Namer(Pipeline &P, const NamingPolicy &Policy)
      : RuleRewriter(P), Policy(Policy) {}

  Block rewriteBlock(const Block &B) override {
    auto Planned = plan(B);
    std::size_t OuterNames = Named.size();
    Block Out;
    for (auto [Index, S] : llvm::enumerate(B)) {
      State.arrive(S);
      for (; !Planned.empty() && Planned.back().second.First == Index;
           Planned.pop_back())
        declare(Planned.back().first, Planned.back().second, S, Out);
      StmtRef Inside = descend(S);
      Out.push_back(
          P.allows(S->At.Head)
              ? Fn.mapTerms(Inside, [&](TermRef T) { return replace(T); })
              : Inside);
      if (isName(S) && Out.back()->Value->is(Op::Var) &&
          !mayBeHidden(Out.back()->Value) && !S->Var->Pinned &&
          !P.HasSuppressions) {
        // It has become a second name for the same value.
        bind(Terms.read(S->Var), Out.back()->Value->Var);
        Out.pop_back();
      } else if (isName(S) && !Names.contains(S->Value)) {
        bind(S->Value, S->Var);
        Reused[S->Value] = S;
      }
      State.advance(S);
    }
    for (; Named.size() > OuterNames; Named.pop_back()) {
      Names.erase(Named.back());
      Reused.erase(Named.back());
    }
    Replaced.clear();
    return Out;
  }

private:
  void declare(TermRef T, const Uses &Used, StmtRef User, Block &Out) {
    if (!safe("naming.defined", State.canEvaluate(T)))
      return;
    TermRef Value = replace(T);
    Variable *V =
        Fn.temporary(suggestName(Value, indexedBuffer(T, User)), T->Ty);
    V->PointsInto = rootOf(T);
    Out.push_back(Fn.declaration(V, Value));
    bind(T, V);
    Policy.Named(T, Used.Count, User);
  }

  /// Whether `S` already gives a term a name that later code can use.
  bool isName(StmtRef S) const {
    return S->is(StmtKind::Declare) && S->Value && S->Value->Ty == S->Var->Ty &&
           isCandidate(S->Value) && Policy.Deserves(S->Value, 4) &&
           safe("naming.reusable", S->Var->isRegister() && !S->Var->Assigned &&
                                       !S->Var->Hidden && !S->Var->Editable &&
                                       !S->Var->Restrict);
  }

  static bool isCandidate(TermRef T) {
    return (T->Ty->isIntegral() || isMovedPointer(T)) &&
           safe("naming.stable", T->isStable()) && T->Weight > 0 &&
           !T->has(Unseen) && withoutWidening(T) == T;
  }

  void bind(TermRef T, const Variable *V) {
    Names[Named.emplace_back(T)] = Terms.read(V);
    Replaced.clear();
  }

  TermRef replace(TermRef T) {
    if (TermRef Name = Names.lookup(T)) {
      if (StmtRef Declaration = Reused.lookup(T)) {
        Reused.erase(T);
        Policy.Named(T, 2, Declaration);
      }
      return Name;
    }
    if (TermRef Known = Replaced.lookup(T))
      return Known;
    TermRef New = Terms.mapArgs(T, [&](TermRef Arg) { return replace(Arg); });
    return Replaced[T] = New;
  }

  /// The terms to name in `B` itself, the first to be declared last.
  std::vector<std::pair<TermRef, Uses>> plan(const Block &B) {
    auto Newer = [](TermRef X, TermRef Y) { return X->Id > Y->Id; };
    std::map<TermRef, Uses, decltype(Newer)> Pending;
    for (auto [Index, Top] : llvm::enumerate(B))
      count(Top, {1, static_cast<unsigned>(Index), nullptr, true},
            /*IsTop=*/true,
            [&](TermRef T, const Uses &Here) { Pending[T].add(Here); });

    // Parents come first. A named one is written once, and so are its operands.
    std::vector<std::pair<TermRef, Uses>> Planned;
    for (auto &[T, Used] : Pending) {
      if (Names.contains(T) || T->is(Op::Opaque))
        continue;
      Uses Passed = Used;
      StmtRef User = B[Used.First];
      if (Used.Count > 1 && isCandidate(T) && Policy.Deserves(T, Used.Count)) {
        // A name from outside a loop holds a register throughout it, which only
        // a division is worth.
        bool Divided = T->has(Divides | Total),
             Belongs = Used.Within
                           ? Divided && repeats(User)
                           : Divided || Used.Unguarded || Policy.LeavesGuards;
        bool Wanted = Belongs && !(isName(User) && User->Value == T),
             Placed = Wanted && P.allows(User->At.Head) &&
                      !disturbs(Fn, effectsOf(User), T);
        if (Placed) {
          Planned.emplace_back(T, Used);
          Passed.Within = nullptr;
          Passed.Unguarded = true;
        }
        Passed.Count = Wanted && !Placed ? Policy.LoopFactor : 1;
      }
      for (TermRef Arg : T->Args)
        Pending[Arg].add(Passed);
    }
    std::ranges::stable_sort(Planned, std::greater(), [](const auto &Entry) {
      return Entry.second.First;
    });
    return Planned;
  }

  void count(StmtRef S, Uses Here, bool IsTop,
             llvm::function_ref<void(TermRef, const Uses &)> Add) {
    if (!S->Fixed && P.allows(S->At.Head))
      for (TermRef T : S->terms())
        if (T != S->Target || !S->Compound)
          Add(T, Here);
    if (repeats(S))
      Here.Count = std::max(Here.Count, Policy.LoopFactor);
    // A name that both arms share would hold a register through their loops.
    bool Apart = IsTop && !S->Else.empty() && anyStmt(S->Body, isRolled);
    Here.Unguarded &= !S->is(StmtKind::If);
    for (const Block *Arm : {&S->Body, &S->Else}) {
      Here.Within = !IsTop ? Here.Within : Apart ? &S->Body : Arm;
      for (StmtRef Inner : *Arm)
        count(Inner, Here, false, Add);
    }
  }

  const NamingPolicy &Policy;
  TermMap Names, Replaced;
  TermList Named;
  /// The author's own names that have not been used again yet.
  llvm::DenseMap<TermRef, StmtRef> Reused;
};

} // namespace

Block nameTerms(Pipeline &P, const Block &Body, const NamingPolicy &Policy) {
  return Namer(P, Policy).rewriteBlock(Body);
}

} // namespace cutidy
