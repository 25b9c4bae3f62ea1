#include "cutidy/Analysis/Uniformity.h"
#include "cutidy/Analysis/Effects.h"
#include "cutidy/Safe.h"

namespace cutidy {

Uniformity::Uniformity(const Function &F, const Block &Body)
    : InKernel(F.IsKernel) {
  for (std::size_t Before = -1; Before != Differing.size();) {
    Before = Differing.size();
    visit(Body, true);
  }
}

bool Uniformity::isUniform(const Variable *V) const {
  return V->isRegister() && V->Kind != Storage::ThreadIdx &&
         !Differing.contains(V) &&
         safe("uniform.kernel-parameter",
              InKernel || V->Kind != Storage::Parameter);
}

bool Uniformity::isUniform(TermRef T) const {
  return !T->has(Unknown | Unsettled) && !anySubterm(T, [&](TermRef Sub) {
    return Sub->Var && !isUniform(Sub->Var);
  });
}

bool Uniformity::staysInStep(StmtRef Loop) const {
  auto Splits = [&](TermRef T) {
    return T->has(Convergent) && T->isConditional() && !isUniform((*T)[0]);
  };
  return !anyStmt(Loop, [&](StmtRef S) {
    const Effects &E = effectsOf(S);
    bool Steers = S->is(StmtKind::If)
                      ? E.has(Convergent) || E.Breaks || E.Continues
                      : S->isLoop() && E.has(Convergent);
    return S->Jumps || llvm::any_of(S->terms(), [&](TermRef T) {
             return Steers ? !isUniform(T)
                           : T->has(Convergent) && anySubterm(T, Splits);
           });
  });
}

void Uniformity::visit(const Block &B, bool UniformControl) {
  for (StmtRef S : B) {
    const Variable *Set = S->variableSet();
    // A variable that is never assigned has the value of its initializer in
    // all the threads that reach it, however they came.
    if (Set && ((S->Value && !isUniform(S->Value)) ||
                (S->Next && !isUniform(S->Next)) ||
                !safe("uniform.control", UniformControl || !Set->Assigned)))
      Differing.insert(Set);

    bool Inside = UniformControl &&
                  (S->Cond ? isUniform(S->Cond) : !S->is(StmtKind::Loop));
    if (S->isLoop()) {
      Inside = Inside && !effectsOf(S->Body).jumps() &&
               safe("uniform.in-step", staysInStep(S));
      // Threads that take different trips may meet in different iterations.
      if (!Inside && S->Var)
        Differing.insert(S->Var);
    }
    visit(S->Body, Inside);
    visit(S->Else, Inside);
  }
}

} // namespace cutidy
