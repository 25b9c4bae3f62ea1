#include "cutidy/Frontend/Leniency.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/DiagnosticAST.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Sema.h"

using namespace clang;

namespace cutidy {

/// Clang marks a `__shared__` object with a constructor, such as a
/// `cuda::barrier`, invalid, and would drop the code that uses it.
static void keepSharedObjects(const Sema &Actions) {
  for (Decl *D : Actions.CurContext->decls())
    if (D->isInvalidDecl() && D->hasAttr<CUDASharedAttr>())
      D->setInvalidDecl(false);
}

/// A file may define a function that is built into nvcc, such as `rsqrtf`, but
/// device code goes on calling the built-in one. Making the file's function a
/// host function has the same effect.
static bool shadowBuiltin(const ParseError &Error, const Sema &Actions) {
  const SourceManager &SM = Actions.getSourceManager();
  if (Error.Notes.empty() || !SM.isInSystemHeader(Error.Notes[0]))
    return false;
  SmallString<32> Buffer;
  const IdentifierInfo *Name = Actions.getPreprocessor().getIdentifierInfo(
      Actions.getPreprocessor().getSpelling(SM.getSpellingLoc(Error.Where),
                                            Buffer));
  FunctionDecl *Own = nullptr;
  const FunctionDecl *Builtin = nullptr;
  for (NamedDecl *D :
       Actions.getASTContext().getTranslationUnitDecl()->lookup(Name)) {
    if (D->getLocation() == Error.Where)
      Own = dyn_cast<FunctionDecl>(D);
    else if (D->getLocation() == Error.Notes[0])
      Builtin = dyn_cast<FunctionDecl>(D);
  }
  if (!Own || !Builtin || Builtin->isDefined())
    return false;
  Own->dropAttr<CUDADeviceAttr>();
  Own->setInvalidDecl(false);
  return true;
}

bool forgive(const ParseError &Error, Sema &Actions) {
  switch (Error.ID) {
  case diag::err_asm_invalid_escape: // As in `%laneid`.
  case diag::err_asm_invalid_input_constraint:
  case diag::err_asm_invalid_output_constraint:
  case diag::err_pragma_loop_compatibility:
  case diag::err_pragma_loop_precedes_nonloop:
  case diag::err_requires_positive_value: // As in `#pragma unroll -1`.
  case diag::err_goto_into_protected_scope:
  case diag::err_switch_into_protected_scope:
    return true;
  case diag::err_constexpr_redecl_mismatch: // The toolkit's own, of `std::abs`.
    return Actions.getSourceManager().isInSystemHeader(Error.Where);
  case diag::err_shared_var_init:
    keepSharedObjects(Actions);
    return true;
  case diag::err_cuda_ovl_target:
    return shadowBuiltin(Error, Actions);
  default:
    return false;
  }
}

} // namespace cutidy
