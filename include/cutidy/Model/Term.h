// Expressions, as immutable, typed and hash-consed terms: two expressions that
// are spelled alike, parentheses aside, are one object. Every conversion is
// explicit, so both operands of an arithmetic operator have its type.

#ifndef CUTIDY_MODEL_TERM_H
#define CUTIDY_MODEL_TERM_H

#include "cutidy/Model/Type.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

namespace cutidy {

enum class Op : std::uint8_t {
  Const,   ///< The integer `Value`.
  Literal, ///< Any other literal, as `Text`.
  Var,
  Opaque, ///< `Text`, which names the variables in `Args`.
  Call,   ///< Of the function `Text`.
  Cast,   ///< To `Text`, where the source's spelling of the type matters.
  Index,  ///< `Args[0][Args[1]]`, and `*Args[0]`.
  Member, ///< The field `Text` of `Args[0]`.
  AddressOf,
  Negate,
  BitNot,
  Not,
  Mul,
  Div,
  Rem,
  Add,
  Sub,
  Shl,
  Shr,
  Lt,
  Le,
  Gt,
  Ge,
  Eq,
  Ne,
  BitAnd,
  BitXor,
  BitOr,
  And,
  Or,
  Select,
  Min,
  Max,
};

/// What evaluating a term may do, or depend on.
enum Trait : std::uint16_t {
  Reads = 1 << 0,      ///< Memory, which is all but register variables.
  Writes = 1 << 1,     ///< Memory.
  Ordered = 1 << 2,    ///< A volatile access, an atomic or a fence.
  Convergent = 1 << 3, ///< Which threads arrive together matters.
  Unsettled = 1 << 4,  ///< Other `-D` flags can turn it into anything.
  Varies = 1 << 5,     ///< Reads a register variable that is assigned.
  PerThread = 1 << 6,  ///< Reads `threadIdx`, or may.
  Unseen = 1 << 7,     ///< Holds an opaque term.
  Divides = 1 << 8,    ///< An integer, by something other than a literal.
  Total = 1 << 9,      ///< Of a call: it is defined for all operands.
  BuiltIn = 1 << 10,   ///< Of a call: CUDA provides the function.
  Eager = 1 << 11,     ///< Of `And` and `Or`: written as `&` or `|`.
  Singular = 1 << 12,  ///< Declares something that a copy would declare anew.
  SideEffects = Writes | Ordered | Convergent | Unsettled,
  Unknown = Reads | Writes | Ordered | Convergent | PerThread,
};

struct Term;
using TermRef = const Term *;
using TermList = llvm::SmallVector<TermRef, 4>;

struct Term {
  Op Kind = Op::Const;
  TypeRef Ty = nullptr;
  llvm::SmallVector<TermRef, 2> Args;
  Int Value = 0;
  const Variable *Var = nullptr;
  llvm::StringRef Text;
  unsigned OwnTraits = 0; ///< Of a call or opaque term, without its operands.

  unsigned Traits = 0;
  unsigned Weight = 0; ///< Operators when written out, casts aside.
  unsigned Id = 0;     ///< Larger than those of its operands.

  TermRef operator[](unsigned I) const { return Args[I]; }
  bool is(Op K) const { return Kind == K; }
  bool isConst(Int X) const { return Kind == Op::Const && Value == X; }
  bool isComparison() const { return Kind >= Op::Lt && Kind <= Op::Ne; }
  bool isOrdering() const { return Kind >= Op::Lt && Kind <= Op::Ge; }
  bool isLogical() const { return is(Op::And) || is(Op::Or) || is(Op::Not); }
  /// Whether its first operand decides which of the others are evaluated.
  bool isConditional() const {
    return is(Op::And) || is(Op::Or) || is(Op::Select);
  }
  bool isDivision() const {
    return (is(Op::Div) || is(Op::Rem)) && Ty->isInteger();
  }
  /// An integer operator that commutes with truncation.
  bool isRing() const {
    return (is(Op::Add) || is(Op::Sub) || is(Op::Mul) || is(Op::Negate)) &&
           Ty->isInteger();
  }
  bool isIntegerCast() const {
    return is(Op::Cast) && Ty->isInteger() && Args[0]->Ty->isIntegral();
  }
  /// Whether it calls the built-in function `Name`.
  bool calls(llvm::StringRef Name) const {
    return (OwnTraits & BuiltIn) && Text == Name;
  }
  /// A call of a function that CUDA does not provide.
  bool isForeignCall() const { return is(Op::Call) && !(OwnTraits & BuiltIn); }
  /// A plain `__syncthreads()`.
  bool isBarrier() const { return calls("__syncthreads"); }
  bool has(unsigned Mask) const { return (Traits & Mask) != 0; }
  /// Whether leaving it out changes nothing.
  bool isPure() const { return !has(SideEffects); }
  /// Whether it has one value wherever its variables are in scope.
  bool isStable() const { return !has(SideEffects | Reads | Varies); }
};

/// The register variable that `T` is, if any.
const Variable *registerOf(TermRef T);

/// The variable whose memory the place or pointer `T` lies in: an object, or a
/// pointer parameter. Null where that is unknown.
const Variable *rootOf(TermRef T);

/// Whether `T` reads or names a place in memory.
bool isAccess(TermRef T);

/// `T` without the casts that keep its value.
TermRef withoutWidening(TermRef T);

/// Calls `Visit` once on each distinct subterm, parents first, and skips the
/// operands of those for which it returns false.
void forEachSubterm(llvm::ArrayRef<TermRef> Roots,
                    llvm::function_ref<bool(TermRef)> Visit);

bool anySubterm(llvm::ArrayRef<TermRef> Roots,
                llvm::function_ref<bool(TermRef)> Matches);
bool mentions(TermRef T, const Variable *V);

/// Whether an inner declaration could capture a name in `T`, if it moved.
bool mayBeHidden(TermRef T);

/// Calls `Visit` on the subterms that every evaluation of `T` evaluates.
void forEachEvaluated(TermRef T, llvm::function_ref<void(TermRef)> Visit);

/// The operands of a chain of `Kind`, in order; `T` itself if it is none.
TermList flatten(TermRef T, Op Kind);

/// The C++ token of an operator.
llvm::StringRef spelling(Op Kind);

} // namespace cutidy

#endif
