#include "cutidy/Frontend/DescribeErrors.h"
#include "clang/Basic/DiagnosticLex.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace clang;

namespace cutidy {

constexpr size_t MaxErrorsShown = 5;

static std::string position(StringRef FileName, StringRef Text,
                            unsigned Offset) {
  StringRef Before = Text.take_front(Offset);
  Before.consume_front("\xEF\xBB\xBF");
  return llvm::formatv("{0}:{1}:{2}", FileName, Before.count('\n') + 1,
                       Before.size() - Before.rfind('\n'));
}

static StringRef hint(const ParseError &Error, const Environment &Env) {
  if (Error.ID != diag::err_pp_file_not_found &&
      Error.ID != diag::err_pp_file_not_found_angled_include_not_fatal)
    return "";
  return Env.Cuda ? "; pass its folder with -I, as in `-- -I DIR`"
                  : "; pass its folder with -I, as in `-- -I DIR`, or put nvcc "
                    "on PATH or set CUDA_HOME if it needs the CUDA Toolkit";
}

std::string describeErrors(const ParsedFile &File, const Environment &Env,
                           StringRef FileName, StringRef Input,
                           const EditedSource &Source) {
  const SourceManager &SM = File.preprocessor().getSourceManager();
  const auto Place = [&](SourceLocation Where) -> std::string {
    if (Where.isInvalid())
      return FileName.str();
    Where = SM.getFileLoc(Where);
    if (!SM.isWrittenInMainFile(Where))
      return (FileName + ": in " + Where.printToString(SM)).str();
    const unsigned Offset = SM.getFileOffset(Where);
    return position(FileName, Input, Source.toOriginal({Offset, Offset}).Begin);
  };

  std::vector<std::string> Lines;
  for (const ParseError &Error : File.errors().take_front(MaxErrorsShown))
    Lines.push_back(
        (Place(Error.Where) + ": " + Error.Message + hint(Error, Env)).str());
  if (File.errors().size() > MaxErrorsShown)
    Lines.push_back(llvm::formatv("{0}: and {1} more", FileName,
                                  File.errors().size() - MaxErrorsShown));
  return llvm::join(Lines, "\n");
}

} // namespace cutidy
