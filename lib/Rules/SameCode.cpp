#include "SameCode.h"
#include "cutidy/Analysis/Effects.h"
#include "llvm/ADT/STLExtras.h"

namespace cutidy {

static bool sameCode(Function &Fn, const Block &A, const Block &B,
                     TermMap &Renamed) {
  auto Text = [&](Span Where) {
    return Fn.Source.slice(Where.Begin, Where.End);
  };
  return llvm::equal(A, B, [&](StmtRef X, StmtRef Y) {
    if (X->Kind != Y->Kind || effectsOf(X).Unique || effectsOf(Y).Unique ||
        X->Declares || Y->Declares || X->Unroll != Y->Unroll ||
        Text(X->At.Pragma) != Text(Y->At.Pragma) || X->Fixed != Y->Fixed ||
        ((X->Fixed || (X->Var && X->Var->Ty->isArray())) &&
         Text(X->At.Head) != Text(Y->At.Head)))
      return false;
    if (X->Var != Y->Var) {
      if (X->Var->Ty != Y->Var->Ty || X->Var->Volatile != Y->Var->Volatile ||
          X->Var->Restrict != Y->Var->Restrict ||
          X->Var->Alignment != Y->Var->Alignment)
        return false;
      Renamed[Fn.Terms.read(Y->Var)] = Fn.Terms.read(X->Var);
    }
    return llvm::equal(X->terms(), Y->terms(),
                       [&](TermRef S, TermRef T) {
                         return S == Fn.Terms.substitute(T, Renamed);
                       }) &&
           sameCode(Fn, X->Body, Y->Body, Renamed) &&
           sameCode(Fn, X->Else, Y->Else, Renamed);
  });
}

bool sameCode(Function &Fn, const Block &A, const Block &B) {
  TermMap Renamed;
  return sameCode(Fn, A, B, Renamed);
}

} // namespace cutidy
