// What code that the model does not follow may do: callees, macros and the
// statements and expressions that stay opaque.

#ifndef CUTIDY_LIFT_BEHAVIOUR_H
#define CUTIDY_LIFT_BEHAVIOUR_H

#include "Fixity.h"
#include "cutidy/Model/Term.h"
#include "clang/AST/Decl.h"
#include "clang/AST/Expr.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/MapVector.h"

namespace cutidy {

struct Behaviour {
  unsigned Traits = 0;
  bool Jumps = false;    ///< It may leave by `return`, `break` or `continue`.
  bool HasLabel = false; ///< Or a `goto`.
  /// The variables from outside that it names, and whether it only reads them.
  llvm::SmallMapVector<const clang::VarDecl *, bool, 4> Uses;
};

class BehaviourScanner {
public:
  explicit BehaviourScanner(FixityIndex &Index) : Index(Index) {}

  Behaviour scan(const clang::Stmt *S);
  unsigned traitsOfCall(const clang::CallExpr &Call);
  /// The traits of a call to `Callee`, which is null if it is not known.
  unsigned traitsOfCall(const clang::FunctionDecl *Callee);

private:
  struct Scan;
  unsigned traitsOfBody(const clang::FunctionDecl *Callee);

  FixityIndex &Index;
  llvm::DenseMap<const clang::FunctionDecl *, unsigned> Callees;
};

/// Whether a built-in of this name computes a number from its arguments.
bool isArithmeticName(llvm::StringRef Name);

/// Whether CUDA or the C library declares `D`.
bool isBuiltIn(const clang::Decl *D);

/// Whether a local outlives its block, as shared memory does.
bool isStatic(const clang::VarDecl *V);

/// Whether nothing can change a variable once it is initialized.
bool isConstant(const clang::VarDecl *V);

/// Whether the end of a local's block calls a function on it.
bool runsCodeAtEnd(const clang::VarDecl *V);

/// The kind of `threadIdx`, `blockIdx`, `blockDim` or `gridDim`.
std::optional<Storage> launchVariable(const clang::ValueDecl *D);

} // namespace cutidy

#endif
