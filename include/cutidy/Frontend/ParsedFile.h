// One parse of a CUDA source as device code, with its errors.

#ifndef CUTIDY_FRONTEND_PARSEDFILE_H
#define CUTIDY_FRONTEND_PARSEDFILE_H

#include "cutidy/Frontend/Environment.h"
#include "clang/AST/TypeBase.h"
#include "clang/Basic/SourceLocation.h"
#include <memory>
#include <set>

namespace clang {
class ASTContext;
class CompilerInstance;
class FrontendAction;
class Preprocessor;
} // namespace clang

namespace cutidy {

struct ParseError {
  unsigned ID = 0; ///< One of `clang::diag`.
  clang::SourceLocation Where;
  std::string Message;
  std::vector<clang::CharSourceRange> Ranges;
  /// The types that the message names, in order.
  std::vector<clang::QualType> Types;
  /// Where the error's notes point, such as at an earlier definition.
  std::vector<clang::SourceLocation> Notes;
};

class ParsedFile {
public:
  /// Fails only on bad flags: a source with errors still has an AST.
  static llvm::Expected<std::unique_ptr<ParsedFile>>
  parse(llvm::StringRef Source, const Environment &Env);

  ParsedFile(const ParsedFile &) = delete;
  ParsedFile &operator=(const ParsedFile &) = delete;
  ~ParsedFile();

  clang::ASTContext &context() const;
  clang::Preprocessor &preprocessor() const;
  llvm::ArrayRef<ParseError> errors() const { return Errors; }
  /// The kinds of error that were let pass because nvcc accepts the code.
  const std::set<unsigned> &forgiven() const { return Forgiven; }

private:
  ParsedFile();
  static llvm::Expected<std::unique_ptr<ParsedFile>>
  parseLeniently(llvm::StringRef Source, const Environment &Env);
  static llvm::Expected<std::unique_ptr<ParsedFile>>
  parseOnce(llvm::StringRef Source, const Environment &Env,
            bool TruncatesPointers);
  void dropSpoiledBodies();

  std::vector<ParseError> Errors;
  std::set<unsigned> Forgiven;
  std::unique_ptr<clang::CompilerInstance> Compiler;
  std::unique_ptr<clang::FrontendAction> Action; ///< Set once it has begun.
};

} // namespace cutidy

#endif
