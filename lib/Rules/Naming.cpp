#include "Naming.h"
#include "cutidy/Rules/Helpers.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"

namespace cutidy {

namespace {

/// `Pointer + Offset`, of a type that can be spelled.
bool isMovedPointer(TermRef T) {
  return T->is(Op::Add) && T->Ty->isPointer() && (*T)[0]->Ty == T->Ty &&
         T->Ty->Element->Bits > 0;
}

/// Where in a block a term is written, and how often.
struct Uses {
  unsigned Count = 0;
  unsigned First = 0; ///< The index of the first statement that has it.
  /// The one inner block that has them all, if there is one.
  const Block *Within = nullptr;

  void add(const Uses &More) {
    Within = Count == 0 || Within == More.Within ? More.Within : nullptr;
    First = Count == 0 ? More.First : std::min(First, More.First);
    Count = std::min(Count + More.Count, 1U << 20);
  }
};

class Namer : public FlowRewriter {
public:
  Namer(Pipeline &P, const NamingPolicy &Policy)
      : FlowRewriter(P.Fn, P.NoFacts), P(P), Policy(Policy) {}

  Block rewriteBlock(const Block &B) override {
    auto Planned = plan(B);
    std::size_t OuterNames = Named.size();
    Block Out;
    for (auto [Index, S] : llvm::enumerate(B)) {
      State.arrive(S);
      for (; !Planned.empty() && Planned.back().second.First == Index;
           Planned.pop_back()) {
        auto [T, Used] = Planned.back();
        if (!safe("naming.defined", State.canEvaluate(T)))
          continue;
        TermRef Value = replace(T);
        Variable *V = Fn.temporary(suggestName(Value), T->Ty);
        V->PointsInto = rootOf(T);
        Out.push_back(Fn.declaration(V, Value));
        bind(T, V);
        Policy.Named(T, Used.Count, S);
      }
      StmtRef Inside = descend(S);
      Out.push_back(
          P.allows(S->At.Head)
              ? Fn.mapTerms(Inside, [&](TermRef T) { return replace(T); })
              : Inside);
      if (isName(S) && Out.back()->Value->is(Op::Var) && !S->Var->Pinned &&
          !Fn.HasSuppressions) {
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
  /// Whether `S` already gives a term a name that later code can use.
  bool isName(StmtRef S) const {
    return S->is(StmtKind::Declare) && S->Value && S->Value->Ty == S->Var->Ty &&
           isCandidate(S->Value) && Policy.Deserves(S->Value, 4) &&
           safe("naming.reusable", S->Var->isRegister() && !S->Var->Assigned &&
                                       !S->Var->Hidden && !S->Var->Editable);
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
      count(Top, {1, static_cast<unsigned>(Index), nullptr}, /*IsTop=*/true,
            /*InLoop=*/false,
            [&](TermRef T, const Uses &Here) { Pending[T].add(Here); });

    // Parents come first. A named one is written once, and so are its operands.
    std::vector<std::pair<TermRef, Uses>> Planned;
    for (auto &[T, Used] : Pending) {
      if (Names.contains(T) || T->is(Op::Opaque))
        continue;
      Uses Passed = Used;
      StmtRef User = B[Used.First];
      if (Used.Count > 1 && isCandidate(T) && Policy.Deserves(T, Used.Count)) {
        bool Belongs = !Used.Within || User->isLoop();
        bool IsDeclared = isName(User) && User->Value == T;
        if (Belongs && !IsDeclared && P.allows(User->At.Head) &&
            !disturbs(Fn, effectsOf(User), T)) {
          Planned.emplace_back(T, Used);
          Passed.Within = nullptr;
        }
        Passed.Count = Belongs && !IsDeclared &&
                               (Planned.empty() || Planned.back().first != T)
                           ? Policy.LoopFactor
                           : 1;
      }
      for (TermRef Arg : T->Args)
        Pending[Arg].add(Passed);
    }
    std::ranges::stable_sort(Planned, std::greater(), [](const auto &Entry) {
      return Entry.second.First;
    });
    return Planned;
  }

  void count(StmtRef S, Uses Here, bool IsTop, bool InLoop,
             llvm::function_ref<void(TermRef, const Uses &)> Add) {
    // A name from outside a loop holds a register throughout it, which only a
    // division is worth.
    auto AddPart = [&](TermRef T) {
      bool Counts = !InLoop || (T->has(Divides | Total) && T->isStable());
      if (Counts)
        Add(T, Here);
      return !Counts && T->has(Divides | Total);
    };
    if (!S->Fixed && P.allows(S->At.Head))
      for (TermRef T : S->terms())
        if (T != S->Target || !S->Compound)
          forEachSubterm(T, AddPart);
    if (S->isLoop())
      Here.Count = std::max(Here.Count, Policy.LoopFactor);
    InLoop = InLoop || (S->isLoop() && !isUnrolled(S));
    for (const Block *Arm : {&S->Body, &S->Else}) {
      Here.Within = IsTop ? Arm : Here.Within;
      for (StmtRef Inner : *Arm)
        count(Inner, Here, false, InLoop, Add);
    }
  }

  Pipeline &P;
  const NamingPolicy &Policy;
  TermMap Names, Replaced;
  TermList Named;
  /// The author's own names that have not been used again yet.
  llvm::DenseMap<TermRef, StmtRef> Reused;
};

/// The name of the one variable in `T`, if it is short.
std::string soleVariable(TermRef T) {
  llvm::SmallVector<const Variable *> Found;
  forEachSubterm(T, [&](TermRef Sub) {
    if (Sub->Var)
      Found.push_back(Sub->Var);
    return true;
  });
  bool Usable =
      Found.size() == 1 && Found[0]->Name.size() < 20 &&
      llvm::all_of(
          Found[0]->Name, [](char C) { return llvm::isAlnum(C) || C == '_'; });
  return Usable ? Found[0]->Name : "";
}

std::string divisorName(TermRef Divisor) {
  if (Divisor->is(Op::Const))
    return "_" + toString(magnitude(Divisor->Value));
  std::string Name = soleVariable(Divisor);
  return Name.empty() ? "" : "_" + llvm::StringRef(Name).ltrim('_').str();
}

std::string indexName(TermRef T) {
  unsigned Kinds = 0, Axes = 0;
  llvm::SmallVector<llvm::StringRef> Parameters;
  forEachSubterm(T, [&](TermRef Sub) {
    if (const Variable *V = Sub->Var) {
      Kinds |= 1U << static_cast<unsigned>(V->Kind);
      Axes |= V->isLaunchValue() ? 1U << V->Axis : 0;
      Parameters.push_back(V->Name);
    }
    return true;
  });
  auto Only = [&](std::initializer_list<Storage> Allowed) {
    unsigned Others = Kinds;
    for (Storage Kind : Allowed)
      Others &= ~(1U << static_cast<unsigned>(Kind));
    return Others == 0;
  };
  if (Only({Storage::Parameter})) {
    std::string Joined = llvm::join(Parameters, "_");
    return Joined.size() < 16 && !Joined.empty() && llvm::isAlpha(Joined[0])
               ? "size_" + Joined
               : "size";
  }
  if (Only({Storage::ThreadIdx, Storage::BlockDim}))
    return "thread_offset";
  if (Only({Storage::BlockIdx, Storage::BlockDim, Storage::Parameter}))
    return "block_offset";
  if (Only({Storage::ThreadIdx, Storage::BlockIdx, Storage::BlockDim}) &&
      isPower2(Axes))
    return std::string("global_") + "xyz"[floorLog2(Axes)];
  return "offset";
}

} // namespace

Block nameTerms(Pipeline &P, const Block &Body, const NamingPolicy &Policy) {
  return Namer(P, Policy).rewriteBlock(Body);
}

std::string pointerName(const Variable *Base) {
  return llvm::StringRef(Base->Name).trim('_').str() + "_at";
}

std::string suggestName(TermRef T) {
  while (T->is(Op::Cast))
    T = (*T)[0];
  if (T->Ty->isBool())
    return "inside";
  if (T->Ty->isPointer())
    return rootOf(T) ? pointerName(rootOf(T)) : "at";
  if (T->isDivision())
    return (T->is(Op::Div) ? "div" : "mod") +
           (divisorName((*T)[1]).empty() ? "_size" : divisorName((*T)[1]));
  if (isHelperCall(T))
    return T->Text.rsplit('_').second.str() +
           divisorName((*T)[T->Args.size() > 1]);
  // A quotient or remainder with its sign fixed up.
  if (T->is(Op::Select) ||
      (T->is(Op::Add) && ((*T)[1]->is(Op::Shr) || (*T)[1]->is(Op::BitAnd)))) {
    TermRef Plain = (*T)[T->is(Op::Select)];
    std::string Name = Plain->isDivision() ? suggestName(Plain)
                       : Plain->Var        ? Plain->Var->Name
                                           : "";
    if (Name.starts_with("div_") || Name.starts_with("mod_"))
      return "floor" + Name;
  }
  return indexName(T);
}

} // namespace cutidy
