#include "cutidy/Rules/Rule.h"

namespace cutidy {

namespace {

/// Narrows the terms of one statement.
class TermNarrower {
public:
  TermNarrower(Flow &State, const TermMap &Retyped)
      : State(State), Terms(State.Fn.Terms), Retyped(Retyped) {}

  /// `int` or `unsigned`, if one holds all of `Values`.
  TypeRef narrowType(llvm::ArrayRef<TermRef> Values) {
    for (TypeRef Ty : {Terms.IntTy, Terms.UnsignedTy})
      if (safe("wide-index.fits", llvm::all_of(Values, [&](TermRef T) {
                 return State.within(T, Ty->range());
               })))
        return Ty;
    return nullptr;
  }

  /// A term of the same type and value, with 32-bit operators where they do.
  TermRef lower(TermRef T) {
    if (TermRef Known =
            Retyped.lookup(T) ? Retyped.lookup(T) : Lowered.lookup(T))
      return Known;
    TermRef New = nullptr;
    if (T->isComparison() && (*T)[0]->Ty->isWide()) {
      if (TypeRef Ty = narrowType(T->Args))
        New = onTruncated(T, Ty);
    } else if (T->isIntegerCast() && T->Ty->Bits == 32 &&
               (*T)[0]->Ty->isWide() && narrowType((*T)[0])) {
      New = truncate((*T)[0], T->Ty);
    } else if (T->Ty->isWide() && T->Kind > Op::AddressOf && T->isPure() &&
               !mentionsWideRegister(T)) {
      if (TypeRef Ty = narrowType(T))
        New = narrowOperator(T, Ty);
      New = New              ? Terms.cast(T->Ty, New)
            : T->is(Op::Mul) ? widenFactors(T)
                             : nullptr;
    }
    return Lowered[T] =
               New ? New
                   : Terms.mapArgs(T, [&](TermRef Arg) { return lower(Arg); });
  }

  /// The low 32 bits of `T`, as a `Ty`.
  TermRef truncate(TermRef T, TypeRef Ty) {
    TermRef &Known = Truncated[{T, Ty}];
    if (Known)
      return Known;
    TermRef Narrow =
        T->Ty->isWide() && T->isPure() ? narrowOperator(T, Ty) : nullptr;
    return Truncated[{T, Ty}] = Narrow ? Narrow : Terms.cast(Ty, lower(T));
  }

private:
  /// A variable that stays wide would only gain casts.
  static bool mentionsWideRegister(TermRef T) {
    return T->has(Varies) && anySubterm(T, [](TermRef Sub) {
             return Sub->Ty->isWide() && registerOf(Sub) && Sub->has(Varies);
           });
  }

  /// The binary operator of `T`, on its operands as `Ty`s.
  TermRef onTruncated(TermRef T, TypeRef Ty) {
    TermRef Left = truncate((*T)[0], Ty);
    return Terms.binary(T->Kind, Left, truncate((*T)[1], Ty));
  }

  TermRef narrowOperator(TermRef T, TypeRef Wanted) {
    if (T->is(Op::Select)) {
      TermRef Condition = lower((*T)[0]), Then = truncate((*T)[1], Wanted);
      return Terms.select(Condition, Then, truncate((*T)[2], Wanted));
    }
    if (T->Kind < Op::Mul || T->is(Op::Shl))
      return nullptr;
    TermRef A = (*T)[0], B = (*T)[1];
    if (T->is(Op::Shr)) {
      TypeRef Ty = B->is(Op::Const) ? narrowType(A) : nullptr;
      if (!Ty || B->Value < 0)
        return nullptr;
      // Past 31 places only the sign is left.
      if (!safe("wide-index.shift", B->Value < 32))
        return Ty->Signed
                   ? Terms.cast(Wanted,
                                Terms.binary(Op::Shr, truncate(A, Ty), 31))
                   : Terms.constant(0, Wanted);
      return Terms.cast(Wanted,
                        Terms.binary(Op::Shr, truncate(A, Ty), B->Value));
    }
    // The low bits of a sum or product depend only on those of its operands.
    bool Wraps = T->isRing() || T->is(Op::BitAnd) || T->is(Op::BitOr) ||
                 T->is(Op::BitXor);
    TypeRef Ty = narrowType({A, B, T});
    if (!Ty && Wraps)
      Ty = Terms.UnsignedTy;
    // The least `int` has no remainder by -1.
    Int Least = Terms.IntTy->range().Lo;
    if (!Ty || (T->is(Op::Rem) && !safe("wide-index.remainder",
                                        State.range(A).Lo > Least ||
                                            !State.range(B).contains(-1))))
      return nullptr;
    return Terms.cast(Wanted, onTruncated(T, Ty));
  }

  /// Shows nvcc which factors of a wide product are narrow.
  TermRef widenFactors(TermRef Product) {
    return Terms.mapArgs(Product, [&](TermRef Factor) {
      bool Narrow = Factor->is(Op::Var) && Factor->isStable() &&
                    !Retyped.contains(Factor) &&
                    State.within(Factor, Terms.UnsignedTy->range());
      return Narrow
                 ? Terms.cast(Factor->Ty, Terms.cast(Terms.UnsignedTy, Factor))
                 : lower(Factor);
    });
  }

  Flow &State;
  TermPool &Terms;
  const TermMap &Retyped;
  TermMap Lowered;
  llvm::DenseMap<std::pair<TermRef, TypeRef>, TermRef> Truncated;
};

class Narrower : public RuleRewriter {
public:
  explicit Narrower(Pipeline &P) : RuleRewriter(P, Follow::Input) {}

private:
  Block visit(StmtRef S) override {
    if (S->Var)
      Retyped.erase(Terms.read(S->Var));
    if (S->Fixed || !P.allows(S->At.Head))
      return {descend(S)};
    Stmt New = *S;
    TermNarrower Outside(State, Retyped);
    TypeRef Ty = canRetype(S) ? Outside.narrowType(S->Value) : nullptr;
    if (S->is(StmtKind::For))
      Ty = narrowHeader(S, Ty, New);
    else if (Ty)
      retype(New, Ty);
    for (TermRef *Own :
         {&New.Value, &New.Target, S->is(StmtKind::For) ? nullptr : &New.Cond})
      if (Own && *Own)
        *Own = Ty ? Outside.truncate(*Own, Ty) : Outside.lower(*Own);

    if (Ty)
      P.report(S->At.Head, "'" + S->Var->Name + "' always fits 32 bits");
    else if (New.terms() != S->terms())
      P.report(S->At.Head, "this 64-bit arithmetic always fits 32 bits");
    else if (S->is(StmtKind::For) && S->Var->Ty->isWide())
      P.missed(S->At.Head,
               "'" + S->Var->Name +
                   "' would fit 32 bits with an upper bound on what '" +
                   excerpt(S->Cond) + "' compares it to");
    return {descend(
        S, New.terms() == S->terms() && !Ty ? S : Fn.add(std::move(New)))};
  }

  bool canRetype(StmtRef S) const {
    // 32-bit arithmetic that is stored wide may be a bug, which must stay in
    // view.
    bool OnlyWidens = S->is(StmtKind::Declare) && S->Value &&
                      S->Value->is(Op::Cast) && (*S->Value)[0]->isRing() &&
                      !(*S->Value)[0]->Ty->isWide();
    return S->Var && S->Value && !OnlyWidens && S->Var->Ty->isWide() &&
           S->Var->Kind == Storage::Local && S->Var->isRegister() &&
           !P.HasSuppressions &&
           safe("wide-index.own-variable",
                !S->Var->Assigned && !S->Var->Pinned);
  }

  void retype(Stmt &Declaration, TypeRef Ty) {
    Variable Narrow = *Declaration.Var;
    Narrow.Ty = Ty;
    TermRef Old = Terms.read(Declaration.Var);
    Declaration.Var = Terms.declare(std::move(Narrow));
    Retyped[Old] = Terms.cast(Old->Ty, Terms.read(Declaration.Var));
  }

  /// Narrows the condition and the step. Returns the counter's new type, which
  /// must hold its first value and the one after each iteration, the last too.
  TypeRef narrowHeader(StmtRef Loop, TypeRef StartType, Stmt &New) {
    auto Count = asCounting(Loop);
    TypeRef Ty = nullptr;
    if (StartType && Loop->Next->isStable()) {
      bool StartsUnsigned =
          State.within(Loop->Value, Terms.UnsignedTy->range());
      Flow::Scope Inside(State);
      State.enter(Loop);
      TermNarrower Step(State, Retyped);
      Ty = Step.narrowType(Loop->Next);
      if (!safe("wide-index.start",
                Ty == StartType || (Ty == Terms.UnsignedTy && StartsUnsigned)))
        Ty = nullptr;
      if (Ty) {
        retype(New, Ty);
        New.Next = Step.truncate(Loop->Next, Ty);
      }
    }
    TermMap Renames = Retyped;
    New.Next = Terms.substitute(New.Next, Renames);
    New.Cond = Terms.substitute(Loop->Cond, Renames);
    if (!Count)
      return Ty;

    // The condition is also evaluated once the counter has passed its bound.
    TermNarrower Outside(State, Retyped);
    TermRef Counter = Terms.read(New.Var), Bound = Count->Bound;
    if (Counter->Ty->Bits == 32 && Bound->Ty->isWide() &&
        State.within(Bound, Counter->Ty->range())) {
      New.Cond = Terms.binary(Loop->Cond->Kind, Counter,
                              Outside.truncate(Bound, Counter->Ty));
    } else if (Ty == Terms.UnsignedTy && !Count->Inclusive &&
               State.within(Bound, Terms.IntTy->range())) {
      Bound = Outside.truncate(Bound, Terms.IntTy);
      Bound = Terms.select(Terms.binary(Op::Gt, Bound, Int(0)), Bound,
                           Terms.constant(0, Terms.IntTy));
      New.Cond = Terms.binary(Op::Lt, Counter, Terms.cast(Ty, Bound));
    } else {
      New.Cond =
          Terms.rebuild(New.Cond, {(*New.Cond)[0], Outside.lower(Bound)});
    }
    return Ty;
  }

  /// Each narrowed variable, as a widening of its replacement.
  TermMap Retyped;
};

Block run(Pipeline &P, const Block &Body) {
  bool AnyWide = anyTerm(Body, [](TermRef T) { return T->Ty->isWide(); });
  return AnyWide ? Narrower(P).rewriteBlock(Body) : Body;
}

} // namespace

const Rule WideIndex = {
    {"wide-index", RuleLevel::O1,
     "Narrows 64-bit counters and index arithmetic that provably fit 32 bits",
     R"(A GPU takes several instructions for a 64-bit sum, product or comparison, and
about a hundred for a 64-bit division. Where ranges prove that a value fits, it
is computed in `int` or `unsigned`.

```cuda
for (long long i = threadIdx.x; i < 4096; i += 256)
  out[i] = in[i / 3];
```

becomes

```cuda
for (int i = (int)threadIdx.x; i < 4096; i += 256)
  out[i] = in[i / 3];
```

A counter must also hold the value of its last step. A product that fits only
in the end is computed in `unsigned`, which wraps, and `>> 63` becomes `>> 31`.
Nothing is ever widened.

## Limitations

`blockIdx.x` can reach 2^31 and a parameter can be anything, so most indices
need a guard, a promise or `cutidy-fast-path` to bound them.)"},
    run};

} // namespace cutidy
