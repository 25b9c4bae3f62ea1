#include "cutidy/Frontend/Leniency.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/Basic/DiagnosticAST.h"
#include "clang/Basic/DiagnosticParse.h"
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

/// The global function whose name stands at `Where`.
static FunctionDecl *functionAt(SourceLocation Where, const Sema &Actions) {
  const Preprocessor &PP = Actions.getPreprocessor();
  SmallString<32> Buffer;
  const IdentifierInfo *Name = PP.getIdentifierInfo(
      PP.getSpelling(PP.getSourceManager().getSpellingLoc(Where), Buffer));
  for (NamedDecl *D :
       Actions.getASTContext().getTranslationUnitDecl()->lookup(Name))
    if (D->getLocation() == Where)
      return dyn_cast<FunctionDecl>(D);
  return nullptr;
}

/// A file may define a function that is built into nvcc, such as `rsqrtf`, but
/// device code goes on calling the built-in one. Making the file's function a
/// host function has the same effect.
static bool shadowBuiltin(const ParseError &Error, const Sema &Actions) {
  if (Error.Notes.empty() ||
      !Actions.getSourceManager().isInSystemHeader(Error.Notes[0]))
    return false;
  FunctionDecl *Own = functionAt(Error.Where, Actions);
  const FunctionDecl *Builtin = functionAt(Error.Notes[0], Actions);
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
  case diag::err_c99_array_usage_cxx: // As in `float a[__restrict__ 4]`.
  case diag::err_pragma_loop_compatibility:
  case diag::err_pragma_loop_precedes_nonloop:
  case diag::err_requires_positive_value: // As in `#pragma unroll -1`.
  case diag::err_goto_into_protected_scope:
  case diag::err_switch_into_protected_scope:
    return true;
  case diag::err_constexpr_redecl_mismatch: // The toolkit's own, of `std::abs`.
    return Actions.getSourceManager().isInSystemHeader(Error.Where);
  case diag::err_ref_bad_target:
    return Error.Message.starts_with("reference to __host__ function") &&
           Error.Message.ends_with("in __host__ __device__ function");
  case diag::err_shared_var_init:
    keepSharedObjects(Actions);
    return true;
  case diag::err_redefinition:
    // Clang would drop the calls, which the repair of a clash has to see.
    if (FunctionDecl *Again = functionAt(Error.Where, Actions))
      Again->setInvalidDecl(false);
    return false;
  case diag::err_cuda_ovl_target:
    return shadowBuiltin(Error, Actions);
  default:
    return false;
  }
}

bool isPointerTruncation(const ParseError &Error) {
  return Error.ID == diag::err_bad_reinterpret_cast_small_int;
}

/// As in `asm("..." : : "r"(a) "r"(b))`.
static bool lacksAsmComma(const ParseError &Error, const ASTContext &Context) {
  const SourceManager &SM = Context.getSourceManager();
  SourceLocation Where = SM.getSpellingLoc(Error.Where);
  if (*SM.getCharacterData(Where) != '"')
    return false;
  while (const std::optional<Token> Before = Lexer::findPreviousToken(
             Where, SM, Context.getLangOpts(), /*IncludeComments=*/false)) {
    if (Before->isOneOf(tok::semi, tok::l_brace))
      break;
    if (Before->is(tok::raw_identifier) &&
        Before->getRawIdentifier().trim('_') == "asm")
      return true;
    Where = Before->getLocation();
  }
  return false;
}

static bool spoilsBody(const ParseError &Error, const ASTContext &Context) {
  switch (Error.ID) {
  case diag::err_typecheck_pointer_arith_void_type:
  case diag::err_typecheck_ordered_comparison_of_pointer_and_zero:
  case diag::err_typename_missing:
  case diag::err_variable_object_no_init:
    return true;
  case diag::err_typecheck_invalid_operands: // As in `p > nullptr`.
    return llvm::count_if(Error.Types,
                          [](QualType T) { return T->isPointerType(); }) == 1 &&
           llvm::count_if(Error.Types,
                          [](QualType T) { return T->isNullPtrType(); }) == 1;
  case diag::err_expected:
    return lacksAsmComma(Error, Context);
  default:
    return false;
  }
}

namespace {

class FunctionsAround : public DynamicRecursiveASTVisitor {
public:
  FunctionsAround(SourceLocation Where, const SourceManager &SM)
      : Where(SM.getExpansionLoc(Where)), SM(SM) {
    ShouldVisitTemplateInstantiations = true;
  }

  bool TraverseDecl(Decl *D) override {
    if (!D || SM.isInSystemHeader(D->getLocation()))
      return true;
    auto *Function = dyn_cast<FunctionDecl>(D);
    if (!Function)
      return DynamicRecursiveASTVisitor::TraverseDecl(D);
    if (Function->doesThisDeclarationHaveABody() && Function->getBody()) {
      const CharSourceRange Body =
          SM.getExpansionRange(Function->getBody()->getSourceRange());
      if (Body.isValid() &&
          SM.isPointWithin(Where, Body.getBegin(), Body.getEnd()))
        Found.push_back(Function);
    }
    return true;
  }

  std::vector<FunctionDecl *> Found;

private:
  SourceLocation Where;
  const SourceManager &SM;
};

} // namespace

std::vector<FunctionDecl *> functionsSpoiledBy(const ParseError &Error,
                                               ASTContext &Context) {
  if (!spoilsBody(Error, Context))
    return {};
  FunctionsAround Finder(Error.Where, Context.getSourceManager());
  Finder.TraverseAST(Context);
  // Where a call needs the body, Clang silently drops the call too.
  if (llvm::any_of(Finder.Found, [](const FunctionDecl *Function) {
        return Function->isConstexpr() ||
               Function->getDeclaredReturnType()->getContainedAutoType();
      }))
    return {};
  return std::move(Finder.Found);
}

} // namespace cutidy
