// What other `-D` flags, or an edited constant, could make of a declaration.

#ifndef CUTIDY_LIFT_CONFIGURATION_H
#define CUTIDY_LIFT_CONFIGURATION_H

#include "SourceIndex.h"
#include "clang/AST/Expr.h"

namespace cutidy {

/// Tells `Index` of the names outside functions whose meaning the preprocessor
/// decides.
void markUnsettledNames(const clang::ASTContext &Context, SourceIndex &Index);

/// Whether a template picks the type, or the function or variable, by a value
/// that is not written as a literal. Clang has seen one choice only.
bool isChosenByValue(clang::QualType T);
bool isChosenByValue(const clang::DeclRefExpr &Name);

} // namespace cutidy

#endif
