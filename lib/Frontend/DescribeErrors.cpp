#include "cutidy/Frontend/DescribeErrors.h"
#include "cutidy/PlacedError.h"
#include "cutidy/Text.h"
#include "clang/Basic/DiagnosticLex.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/FormatVariadic.h"

using namespace clang;

namespace cutidy {

constexpr size_t MaxErrorsShown = 5;

static StringRef hint(const ParseError &Error, const Environment &Env) {
  if (Error.ID != diag::err_pp_file_not_found &&
      Error.ID != diag::err_pp_file_not_found_angled_include_not_fatal)
    return "";
  return Env.Cuda ? "; pass its folder with -I, as in `-- -I DIR`"
                  : "; pass its folder with -I, as in `-- -I DIR`, or put nvcc "
                    "on PATH or set CUDA_HOME if it needs the CUDA Toolkit";
}

llvm::Error describeErrors(const ParsedFile &File, const Environment &Env,
                           StringRef FileName, StringRef Input,
                           const EditedSource &Source) {
  const SourceManager &SM = File.preprocessor().getSourceManager();
  const LineIndex Lines(Input);
  const auto Describe = [&](const ParseError &Error) {
    const std::string Message = Error.Message + hint(Error, Env).str();
    if (Error.Where.isInvalid())
      return errorAt(FileName, Message);
    const SourceLocation Where = SM.getFileLoc(Error.Where);
    if (!SM.isWrittenInMainFile(Where))
      return errorAt(FileName,
                     "in " + Where.printToString(SM) + ": " + Message);
    const unsigned Offset = SM.getFileOffset(Where);
    const auto [Line, Column] =
        Lines.position(Source.toOriginal({Offset, Offset}).Begin);
    return errorAt(llvm::formatv("{0}:{1}:{2}", FileName, Line, Column),
                   Message);
  };

  llvm::Error All = llvm::Error::success();
  for (const ParseError &Error : File.errors().take_front(MaxErrorsShown))
    All = joinErrors(std::move(All), Describe(Error));
  if (File.errors().size() <= MaxErrorsShown)
    return All;
  return joinErrors(
      std::move(All),
      errorAt(FileName, llvm::formatv("and {0} more",
                                      File.errors().size() - MaxErrorsShown)));
}

} // namespace cutidy
