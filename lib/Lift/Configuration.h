// What other `-D` flags, or an edited constant, could make of a declaration.

#ifndef CUTIDY_LIFT_CONFIGURATION_H
#define CUTIDY_LIFT_CONFIGURATION_H

#include "Fixity.h"
#include "clang/AST/Expr.h"

namespace cutidy {

/// Tells `Index` of the names outside functions whose meaning the preprocessor
/// decides.
void markUnsettledNames(const clang::ASTContext &Context, FixityIndex &Index);

/// Whether another configuration may convert the arguments to other types.
bool hasConfigurableParameters(const clang::FunctionDecl *Callee,
                               FixityIndex &Index);

/// Whether another configuration may have another type here, or another
/// function or variable: the preprocessor picks it, or a template does by a
/// value that is not written as a literal. Clang has seen one choice only.
bool isConfigurable(clang::QualType T, FixityIndex &Index);
bool isConfigurable(const clang::DeclRefExpr &Name, FixityIndex &Index);

/// The same of an expression's type. Each specialization of a template may give
/// a member another.
bool hasConfigurableType(const clang::Expr *E, FixityIndex &Index);

/// Whether an operator in `E` gets its type from such an expression.
bool hasConfigurableOperand(const clang::Expr *E, FixityIndex &Index);

} // namespace cutidy

#endif
