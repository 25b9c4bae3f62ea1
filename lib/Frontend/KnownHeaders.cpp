#include "cutidy/Frontend/KnownHeaders.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/FileManager.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/Path.h"

using namespace clang;

namespace cutidy {

/// Whether this header, and so all that it includes, is known.
static bool vouches(StringRef Path, FileManager &Files) {
  if (Path.starts_with(ProjectFolder) || Path.starts_with(ClangFolder))
    return true;
  return llvm::is_contained<StringRef>({"cuda.h", "cuda_bf16.h", "cuda_fp16.h",
                                        "cuda_fp8.h", "math_constants.h"},
                                       llvm::sys::path::filename(Path)) &&
         Files.getOptionalFileRef(
             (llvm::sys::path::parent_path(Path) + "/cuda_runtime_api.h")
                 .str());
}

bool isInKnownHeader(const SourceManager &Sources, SourceLocation Where) {
  for (Where = Sources.getExpansionLoc(Where); Sources.isInSystemHeader(Where);
       Where = Sources.getIncludeLoc(Sources.getFileID(Where)))
    if (vouches(Sources.getFilename(Where), Sources.getFileManager()))
      return true;
  return false;
}

bool isInKnownHeader(const Decl *D) {
  return isInKnownHeader(D->getASTContext().getSourceManager(),
                         D->getLocation());
}

} // namespace cutidy
