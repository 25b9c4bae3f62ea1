// Owns and builds the types, variables and terms of one function.

#ifndef CUTIDY_MODEL_TERMPOOL_H
#define CUTIDY_MODEL_TERMPOOL_H

#include "cutidy/Model/Term.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringSet.h"
#include <deque>
#include <map>
#include <unordered_set>

namespace cutidy {

using TermMap = llvm::DenseMap<TermRef, TermRef>;

/// The converse of `A Kind B`, such as `>` for `<`.
Op swapped(Op Kind);

class TermPool {
public:
  TermPool();
  TermPool(const TermPool &) = delete;

  TypeRef BoolTy, IntTy, UnsignedTy, LongLongTy, UnsignedLongLongTy;

  TypeRef intern(const Type &T);
  TypeRef pointerTo(TypeRef Element, bool Const, bool Volatile = false);
  TypeRef unsignedOf(TypeRef T) const {
    return T->Bits == 64 ? UnsignedLongLongTy : UnsignedTy;
  }

  Variable *declare(Variable V);

  /// `threadIdx.x` and its kin.
  TermRef launchValue(Storage Kind, unsigned Axis);

  /// Interns `Shape` as it is.
  TermRef make(Term Shape);
  /// Recomputes every term's traits, once the variables' flags are final.
  void refreshTraits();

  // These fold constants and identities. An operand is dropped only if it is
  // pure, and no floating-point operation is ever changed.
  TermRef constant(Int Value, TypeRef Ty);
  TermRef boolean(bool Value) { return constant(Value, BoolTy); }
  TermRef read(const Variable *V);
  TermRef cast(TypeRef Ty, TermRef T);
  TermRef binary(Op Kind, TermRef A, TermRef B);
  TermRef binary(Op Kind, TermRef A, Int B) {
    return binary(Kind, A, constant(B, A->Ty));
  }
  TermRef negation(TermRef Condition);
  TermRef conjunction(llvm::ArrayRef<TermRef> Conditions);
  TermRef select(TermRef Condition, TermRef A, TermRef B);
  TermRef index(TermRef Base, TermRef Offset);
  /// `Base + Offset` for a pointer or array.
  TermRef offset(TermRef Base, TermRef Offset);
  TermRef member(TermRef Base, llvm::StringRef Field, TypeRef Ty);
  TermRef lane(TermRef Vector, unsigned I) {
    return member(Vector, llvm::StringRef("xyzw").substr(I, 1),
                  Vector->Ty->Element);
  }
  /// Of a function that has no effects and is defined for all operands.
  TermRef call(llvm::StringRef Callee, TypeRef Ty,
               llvm::ArrayRef<TermRef> Args);

  /// `T` with other operands of the same types.
  TermRef rebuild(TermRef T, llvm::ArrayRef<TermRef> Args);
  /// `T` with `Change` applied to each operand. Opaque text stays as it is.
  TermRef mapArgs(TermRef T, llvm::function_ref<TermRef(TermRef)> Change);
  /// `T` with `Change` applied to each subterm, parents first. `Done` remembers
  /// the results.
  TermRef rewrite(TermRef T, TermMap &Done,
                  llvm::function_ref<TermRef(TermRef)> Change);
  /// `T` with each key of `Replacements` replaced. Adds what it works out.
  TermRef substitute(TermRef T, TermMap &Replacements);

private:
  TermRef foldIdentity(Op Kind, TermRef A, TermRef B);

  struct SameShape {
    std::size_t operator()(TermRef T) const;
    bool operator()(TermRef A, TermRef B) const;
  };

  std::map<std::string, Type> Types;
  std::deque<Variable> Variables;
  std::deque<Term> Terms;
  std::unordered_set<TermRef, SameShape, SameShape> Interned;
  std::map<std::pair<Storage, unsigned>, TermRef> LaunchValues;
  llvm::StringSet<> Texts;
};

} // namespace cutidy

#endif
