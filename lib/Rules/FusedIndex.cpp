#include "cutidy/Analysis/Speller.h"
#include "cutidy/Rules/Rule.h"
#include "llvm/ADT/DenseSet.h"

namespace cutidy {

namespace {

/// How many quotients of one number are tried as the digit before another.
constexpr std::size_t MaxQuotients = 16;

/// The `K` with `Multiple == K * Divisor`, where one product is enough for it.
Poly exactQuotient(const Poly &Multiple, const Poly &Divisor) {
  auto Leading = [](const Poly &P) {
    return P.isConstant() ? Summand{{}, P.constant()} : P.summands()[0];
  };
  if (!Multiple.valid() || !Divisor.valid() || Divisor == 0)
    return Poly::invalid();
  Summand Top = Leading(Multiple), Bottom = Leading(Divisor);
  for (AtomId A : Bottom.Product.atoms())
    Top.Product = Top.Product.without(A);
  Poly K({Top.Product, Top.Coefficient / Bottom.Coefficient});
  return K * Divisor == Multiple ? K : Poly::invalid();
}

/// What the divisions in `P` cost, those inside them included.
unsigned divisionCost(AtomTable &Atoms, const Poly &P) {
  llvm::SmallDenseSet<AtomId, 16> Seen;
  llvm::SmallVector<AtomId, 8> Pending = P.atoms();
  unsigned Cost = P.summands().size();
  while (!Pending.empty()) {
    const Atom &A = Atoms[Pending.pop_back_val()];
    if (!Seen.insert(A.Id).second)
      continue;
    bool ByShift = A.Operands.size() == 2 && A.Operands[1].isConstant() &&
                   isPower2(A.Operands[1].constant());
    if (A.isRemainder() && !ByShift)
      Pending.push_back(Atoms.quotientOf(A).asAtom());
    Cost += !A.isQuotient() || ByShift   ? A.isRemainder() || A.isQuotient()
            : A.Operands[1].isConstant() ? 3
                                         : 14;
    for (const Poly &Operand : A.Operands)
      Pending.append(Operand.atoms());
  }
  return Cost;
}

/// Whether the names in `Other` are sure to mean the same where `T` stands.
bool isInScopeOf(TermRef T, TermRef Other) {
  return !mayBeHidden(Other) && !anySubterm(Other, [&](TermRef Sub) {
    return Sub->Var && Sub->Var->Kind == Storage::Local &&
           !mentions(T, Sub->Var);
  });
}

class Fuser : public RuleRewriter {
public:
  using Step = TermRef (Fuser::*)(TermRef);

  Fuser(Pipeline &P, const Block &Body, Step Apply)
      : RuleRewriter(P, Follow::Input), Apply(Apply) {
    forEachStmt(Body, [&](StmtRef S) {
      for (TermRef T : S->terms())
        Users[T].push_back(nullptr);
      if (S->is(StmtKind::For) && !isUnrolled(S))
        Counters.insert(S->Var);
    });
    forEachTerm(Body, [&](TermRef T) {
      for (TermRef Arg : T->Args)
        Users[Arg].push_back(T);
      if (T->is(Op::Div) && Quotients[(*T)[0]].size() < MaxQuotients)
        Quotients[(*T)[0]].push_back(T);
    });
  }

  /// Rewrites digits of a mixed-radix number so that each divides the last:
  /// `x % (k * d) / d` as `x / d % k`, and `x / (k * d)` as `x / d / k`.
  TermRef chainDigits(TermRef T) {
    if (!T->isDivision() || !isNatural(T))
      return T;
    TermRef X = (*T)[0], D = (*T)[1];
    if (X->is(Op::Rem) && isNatural(X))
      if (TermRef K = ratio((*X)[1], D))
        return T->is(Op::Rem)
                   ? Terms.binary(Op::Rem, (*X)[0], D)
                   : Terms.binary(Op::Rem, Terms.binary(Op::Div, (*X)[0], D),
                                  K);
    if (T->is(Op::Div) && !D->is(Op::Const) && !Users.contains(twin(T)))
      for (TermRef Other : Quotients.lookup(X))
        if (Other != T && isInScopeOf(T, Other) && isNatural(Other) &&
            State.canEvaluate(Other))
          if (TermRef K = ratio(D, (*Other)[1]);
              K && (!K->is(Op::Const) || K->Value > 1))
            return Terms.binary(Op::Div, Other, K);
    return T;
  }

  /// Puts digits back together: `x / d * d + x % d` is `x`.
  TermRef recombine(TermRef T) {
    if (!T->is(Op::Index) || !(*T)[1]->Ty->isInteger() ||
        !(*T)[1]->isStable() || (*T)[1]->Ty->Bits < 32)
      return T;
    TermRef Offset = (*T)[1];
    Poly Best = State.value(Offset);
    unsigned Before = divisionCost(P.Atoms, Best), Least = Before, Budget = 64;
    auto Try = [&](this const auto &Self, const Poly &Value,
                   AtomId Below) -> void {
      for (AtomId Id : Value.atoms()) {
        const Atom &A = P.Atoms[Id];
        if (Id >= Below || !A.isRemainder() || Budget == 0)
          continue;
        --Budget;
        Poly Joined = Value.substitute(Id, State.facts().expandRemainder(A));
        if (unsigned Cost = divisionCost(P.Atoms, Joined);
            Joined.valid() && Cost < Least)
          std::tie(Best, Least) = std::pair(Joined, Cost);
        Self(Joined, Id);
      }
    };
    Try(Best, -1);
    if (Least + 2 > Before)
      return T;
    Speller Spell(State);
    Spell.learn(Offset);
    TermRef New = Spell.wrapping(Best, Offset->Ty);
    // Wrapping would hide from later rules how a loop moves through the buffer.
    if (New && State.value(New) != Best &&
        State.dependsOn(
            Best, [&](const Variable *V) { return Counters.contains(V); }))
      New = Spell.displacement(Best);
    return New ? Terms.rebuild(T, {(*T)[0], New}) : T;
  }

  /// Drops a division whose result nothing else needs: `x / d < n` becomes
  /// `x < n * d`, and `x / d / e` becomes `x / (d * e)`.
  TermRef dropDivision(TermRef T) {
    TermRef Quotient = T->Args.size() == 2 ? (*T)[0] : T;
    bool IsBound = T->is(Op::Lt);
    if (!(IsBound || T->is(Op::Div)) || !Quotient->is(Op::Div) ||
        !Quotient->isDivision() || (*Quotient)[1]->is(Op::Const) ||
        !T->isStable() || !isNatural(Quotient) ||
        Users.contains(twin(Quotient)) ||
        (!IsBound && (!isNatural(T) || Users.contains(twin(T)))) ||
        !llvm::all_of(Users.lookup(Quotient), [&](TermRef User) {
          return User && (IsBound ? User->is(Op::Lt) : User == T);
        }))
      return T;
    Speller Spell(State);
    Spell.learn(T);
    TermRef X = (*Quotient)[0],
            Product =
                Spell.exact(State.value((*T)[1]) * State.value((*Quotient)[1]));
    if (!Product || !X->Ty->Signed)
      return T;
    if (Product->Ty->isWide() && !IsBound) {
      P.missed(Where, "two divisions could be one if '" + excerpt(Product) +
                          "' were known to fit 32 bits");
      return T;
    }
    TypeRef Ty = X->Ty->isWide() ? X->Ty : Product->Ty;
    return Terms.binary(T->Kind, Terms.cast(Ty, X), Terms.cast(Ty, Product));
  }

private:
  Block visit(StmtRef S) override {
    Where = S->At.Head;
    TermMap Done;
    auto Rewrite = [&](TermRef Root) {
      return Terms.rewrite(Root, Done,
                           [&](TermRef T) { return (this->*Apply)(T); });
    };
    StmtRef New = P.allows(Where) ? mapOuterTerms(Fn, S, Rewrite) : S;
    if (New != S)
      P.report(S->At.Head, "this index needs fewer divisions");
    return {descend(S, New)};
  }

  bool isNatural(TermRef Division) {
    return Division->isStable() &&
           safe("fused-index.natural",
                State.facts().nonNegative(State.value((*Division)[0])) &&
                    State.facts().positive(State.value((*Division)[1])));
  }

  TermRef twin(TermRef Quotient) {
    return Terms.binary(Op::Rem, (*Quotient)[0], (*Quotient)[1]);
  }

  /// `Multiple / Divisor`, if that is exact. Both are positive, so it fits.
  TermRef ratio(TermRef Multiple, TermRef Divisor) {
    return Speller(State).wrapping(
        exactQuotient(State.value(Multiple), State.value(Divisor)),
        Multiple->Ty);
  }

  Step Apply;
  Span Where;
  llvm::DenseMap<TermRef, TermList> Users, Quotients;
  /// Those of the loops that nvcc will not unroll.
  llvm::DenseSet<const Variable *> Counters;
};

Block run(Pipeline &P, const Block &Input) {
  constexpr unsigned MaxDigits = 6;
  Block Body = Input;
  for (Fuser::Step Apply : {&Fuser::recombine, &Fuser::chainDigits,
                            &Fuser::recombine, &Fuser::dropDivision})
    for (unsigned Round = 0; Round < MaxDigits; ++Round) {
      bool Divides = anyTerm(
          Body, [](TermRef T) { return T->isDivision() || T->is(Op::BitAnd); });
      Block New = Divides ? Fuser(P, Body, Apply).rewriteBlock(Body) : Body;
      if (std::exchange(Body, New) == New || Apply == &Fuser::recombine)
        break;
    }
  return Body;
}

} // namespace

const Rule FusedIndex = {
    {"fused-index", RuleLevel::O2,
     "Recombines the digits of a fused index, so that it needs fewer divisions",
     R"(A generator splits a flat index into one digit for each axis, and then multiplies
them together again to address a tensor.

| Written | Becomes |
| --- | --- |
| `a[i / w * w + i % w]` | `a[i]` |
| `i / w / h`, where nothing else needs `i / w` | `i / (w * h)` |
| `i / w < h`, where nothing else needs `i / w` | `i < (long long)w * h` |
| `i % (w * h) / w` and `i / (w * h)` | `i / w % h` and `i / w / h` |

## Limitations

All but the first need a dividend that is not negative and positive divisors,
and the second needs `w * h` to fit an `int`.
Strides that are parameters recombine once `cutidy-fast-path` has tested that
they are compact.)"},
    run};

} // namespace cutidy
