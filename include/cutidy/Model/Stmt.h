// Structured statements. They are immutable, so a rule's result shares what it
// left alone with its input, and copying code is copying a pointer.

#ifndef CUTIDY_MODEL_STMT_H
#define CUTIDY_MODEL_STMT_H

#include "cutidy/Model/Term.h"
#include "llvm/ADT/DenseSet.h"
#include <memory>
#include <vector>

namespace cutidy {

enum class StmtKind : std::uint8_t {
  Declare,  ///< `Var`, with the optional initializer `Value`.
  Assign,   ///< `Target = Value`.
  Evaluate, ///< `Value`, for its effects.
  If,       ///< `if (Cond) Body else Else`.
  For,      ///< `for (Var = Value; Cond; Var = Next) Body`; Body keeps `Var`.
  Loop,     ///< Any other loop. `Cond`, if set, holds at the top of `Body`;
            ///< `Else` holds its header's assignments.
  Scope,    ///< `{ Body }`.
  Return,   ///< With the optional `Value`.
  Break,
  Continue,
  Opaque, ///< Text whose effects are those of the opaque term `Value`.
};

struct Effects;
struct Stmt;
using StmtRef = const Stmt *;
using Block = std::vector<StmtRef>;

/// Where a lifted statement stands in the source.
struct Layout {
  Span Whole;
  Span Head; ///< `if (...)` or `for (...)`; all of a simple statement.
  Span Pragma;
  Span Declarator;         ///< A declaration up to its initializer.
  Span Braces, ElseBraces; ///< Empty where an arm has none.
};

struct Stmt {
  StmtKind Kind = StmtKind::Evaluate;
  const Variable *Var = nullptr;
  TermRef Target = nullptr;
  TermRef Value = nullptr;
  TermRef Cond = nullptr;
  TermRef Next = nullptr;
  Block Body, Else;

  /// Its own terms are printed from the source, so they must not change.
  bool Fixed = false;
  bool Compound = false; ///< Written as `x += y`.
  /// Must appear once only, like a declaration of shared memory.
  bool Unique = false;
  /// An opaque statement that may declare a name or jump.
  bool Declares = false, Jumps = false;
  bool IsShort = false; ///< A loop that is expected to run once or twice.
  /// A `#pragma unroll` to add: 0 is in full.
  std::optional<unsigned> Unroll;
  /// The count of the `#pragma unroll` that it has in the source, or 0.
  unsigned WrittenUnroll = 0;
  /// A new length for the array that it declares.
  std::optional<unsigned> Extent;

  std::string Comment; ///< To print above it.

  /// The lifted statement that this is or came from; null if it is new.
  StmtRef Origin = nullptr;
  Layout At;
  mutable std::shared_ptr<const Effects> Summary;

  bool is(StmtKind K) const { return Kind == K; }
  bool isLoop() const { return is(StmtKind::For) || is(StmtKind::Loop); }
  /// An `if` without an `else`.
  bool isGuard() const { return is(StmtKind::If) && Else.empty(); }
  bool isJump() const {
    return Kind >= StmtKind::Return && Kind <= StmtKind::Continue;
  }
  bool isBarrier() const {
    return is(StmtKind::Evaluate) && Value->isBarrier();
  }
  bool isAssumption() const {
    return is(StmtKind::Evaluate) && Value->calls("__builtin_assume");
  }
  /// The variable that it declares, or the register that it assigns.
  const Variable *variableSet() const {
    return Target ? registerOf(Target) : Var;
  }
  /// Its own terms, without those of the statements inside it.
  TermList terms() const;
};

/// Calls `Visit` on every statement in `B`, parents first.
void forEachStmt(llvm::ArrayRef<StmtRef> B,
                 llvm::function_ref<void(StmtRef)> Visit);

bool anyStmt(llvm::ArrayRef<StmtRef> B,
             llvm::function_ref<bool(StmtRef)> Matches);

/// The terms of every statement in `B`, at any depth.
std::vector<TermRef> termsIn(llvm::ArrayRef<StmtRef> B);

/// Calls `Visit` once on each distinct term in `B`, subterms included.
void forEachTerm(llvm::ArrayRef<StmtRef> B,
                 llvm::function_ref<void(TermRef)> Visit);

bool anyTerm(llvm::ArrayRef<StmtRef> B,
             llvm::function_ref<bool(TermRef)> Matches);

unsigned countStmts(llvm::ArrayRef<StmtRef> B);

/// Whether control never reaches the end of `B`.
bool alwaysJumps(const Block &B);

/// A `For` loop that counts up by a literal to an upper bound.
struct Counting {
  TermRef Bound; ///< In the type that the counter is compared in.
  bool Inclusive;
  Int Step;
};
std::optional<Counting> asCounting(StmtRef Loop);

/// Whether nvcc can be expected to unroll the loop in full.
bool isUnrolled(StmtRef Loop);

inline bool isRolled(StmtRef S) { return S->isLoop() && !isUnrolled(S); }

llvm::DenseSet<const Variable *> unrolledCounters(llvm::ArrayRef<StmtRef> B);

/// Whether `S` is a loop that may run its body more than once.
bool repeats(StmtRef S);

/// How often a loop with literal bounds runs.
std::optional<Int> tripCount(StmtRef Loop);

} // namespace cutidy

#endif
