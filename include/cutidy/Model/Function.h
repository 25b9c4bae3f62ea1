// One device function, with all that is known of how it is launched.

#ifndef CUTIDY_MODEL_FUNCTION_H
#define CUTIDY_MODEL_FUNCTION_H

#include "cutidy/Hardware.h"
#include "cutidy/Model/Stmt.h"
#include "cutidy/Model/TermPool.h"
#include "llvm/ADT/DenseSet.h"
#include <functional>

namespace cutidy {

/// Starts the comment that keeps a second run away from a function.
constexpr llvm::StringLiteral FinishedMarker = "Optimized by cutidy";

/// A condition that holds on entry, and what says so.
struct Given {
  TermRef Condition;
  Note Source;
};

class Function {
public:
  llvm::StringRef Source; ///< Of the whole file.
  std::string Name;
  Span NameAt;
  Span Braces;
  /// Where a helper function can be defined for this one to call.
  unsigned HelperOffset = 0;
  bool IsKernel = false;
  unsigned MaxThreads = MaxBlockThreads; ///< In one block.
  Span LaunchBoundsAt;
  /// The file names it other than in launches without dynamic shared memory.
  bool MayGetDynamicShared = false;
  std::vector<Given> Givens;
  bool HasPromises = false; ///< Some of the givens come from the user.
  std::vector<Variable *> Parameters;
  Block Body;
  TermPool Terms;
  /// Whether the function or a macro uses a name, and whether it is a macro.
  std::function<bool(llvm::StringRef)> IsNameTaken, IsMacro;
  /// Whether the function, or a namespace that it sees, has a name of its own.
  std::function<bool(llvm::StringRef)> IsDeclared;

  std::vector<Given> givensWith(llvm::ArrayRef<TermRef> Assumed) const;

  StmtRef add(Stmt S);
  /// Adds a statement that stands in the source as it is.
  StmtRef addLifted(Stmt S);

  StmtRef declaration(const Variable *V, TermRef Value);
  StmtRef assignment(TermRef Target, TermRef Value);
  StmtRef branch(TermRef Cond, Block Then, Block Else = {});
  /// `S` with other statements inside; `S` itself if they are the same.
  StmtRef withBlocks(StmtRef S, Block NewBody, Block NewElse = {});
  /// `S` with `Change` applied to its body, and then to its `else`.
  StmtRef mapBlocks(StmtRef S, llvm::function_ref<Block(const Block &)> Change);
  /// `B` with `Change` applied to every statement at any depth, parents first.
  /// One for which it gives null is dropped.
  Block mapStmts(const Block &B, llvm::function_ref<StmtRef(StmtRef)> Change);
  StmtRef withCond(StmtRef S, TermRef Cond);
  /// `S` with `Change` applied to its own terms, unless they are fixed.
  StmtRef mapTerms(StmtRef S, llvm::function_ref<TermRef(TermRef)> Change);
  /// The same for every statement in `B`, at any depth.
  Block mapTerms(const Block &B, llvm::function_ref<TermRef(TermRef)> Change);
  Block substitute(const Block &B, TermMap Replacements);

  /// Appends the contents of the scope `Inner` to `Outer`, in braces if its
  /// names could otherwise reach code that they did not.
  void splice(Block &Outer, const Block &Inner);

  /// Notes that a copy of `B` follows it. Both declare the same variables, so
  /// neither may lose its braces.
  void noteRepeated(const Block &B);

  /// A new local. Its name is made unique when the function is printed.
  Variable *temporary(std::string Name, TypeRef Ty, bool Assigned = false);
  /// Whether `V` came from `temporary`.
  static bool isTemporary(const Variable *V) {
    return V->Kind == Storage::Local && V->Where.empty();
  }

private:
  std::deque<Stmt> Stmts;
  llvm::DenseSet<const Variable *> Repeated;
};

} // namespace cutidy

#endif
