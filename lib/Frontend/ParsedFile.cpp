#include "cutidy/Frontend/ParsedFile.h"
#include "cutidy/Frontend/Leniency.h"
#include "cutidy/Frontend/Limits.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/AST/Decl.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace clang;

namespace cutidy {
namespace {

class ErrorCollector : public DiagnosticConsumer {
public:
  explicit ErrorCollector(std::vector<ParseError> &Errors) : Errors(Errors) {}

  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override {
    if (Level == DiagnosticsEngine::Note) {
      if (InError && !Errors.empty())
        Errors.back().Notes.push_back(Info.getLocation());
      return;
    }
    InError = Level >= DiagnosticsEngine::Error;
    if (!InError)
      return;
    SmallString<128> Message;
    Info.FormatDiagnostic(Message);
    Errors.push_back({Info.getID(), Info.getLocation(), std::string(Message),
                      Info.getRanges().vec()});
    for (unsigned I = 0; I < Info.getNumArgs(); ++I)
      if (Info.getArgKind(I) == DiagnosticsEngine::ak_qualtype)
        Errors.back().Types.push_back(QualType::getFromOpaquePtr(
            reinterpret_cast<void *>(Info.getRawArg(I))));
  }

private:
  std::vector<ParseError> &Errors;
  bool InError = false;
};

/// The rules know the toolkit's functions by name and never read their bodies.
class SystemBodySkipper : public ASTConsumer {
public:
  explicit SystemBodySkipper(const SourceManager &SM) : SM(SM) {}

  bool shouldSkipFunctionBody(Decl *D) override {
    return SM.isInSystemHeader(D->getLocation());
  }

private:
  const SourceManager &SM;
};

class ParseAction : public ASTFrontendAction {
public:
  ParseAction(std::vector<ParseError> &Errors, std::set<unsigned> &Forgiven)
      : Errors(Errors), Forgiven(Forgiven) {}

protected:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    return std::make_unique<SystemBodySkipper>(Compiler.getSourceManager());
  }

  void ExecuteAction() override {
    Preprocessor &PP = getCompilerInstance().getPreprocessor();
    LimitWatcher Limits(PP);
    PP.setTokenWatcher([&](const Token &Tok) {
      if (!Limits.reachesParser())
        return;
      reviewNewErrors();
      Limits.watch(Tok);
    });
    ASTFrontendAction::ExecuteAction();
    PP.setTokenWatcher(nullptr);
    reviewNewErrors();
  }

private:
  void reviewNewErrors() {
    while (Reviewed < Errors.size()) {
      if (forgive(Errors[Reviewed], getCompilerInstance().getSema())) {
        Forgiven.insert(Errors[Reviewed].ID);
        Errors.erase(Errors.begin() + Reviewed);
      } else {
        ++Reviewed;
      }
    }
  }

  std::vector<ParseError> &Errors;
  std::set<unsigned> &Forgiven;
  size_t Reviewed = 0;
};

} // namespace

ParsedFile::ParsedFile() : Compiler(std::make_unique<CompilerInstance>()) {}

ParsedFile::~ParsedFile() {
  if (Action)
    Action->EndSourceFile();
}

ASTContext &ParsedFile::context() const { return Compiler->getASTContext(); }

Preprocessor &ParsedFile::preprocessor() const {
  return Compiler->getPreprocessor();
}

Expected<std::unique_ptr<ParsedFile>>
ParsedFile::parse(StringRef Source, const Environment &Env) {
  // __cutidy_float16.h has a quick form, which is exact where it has no errors.
  if (!Env.Cuda &&
      (Source.contains("cuda_fp16.h") || Source.contains("cuda_bf16.h"))) {
    Environment Quick = Env;
    Quick.Flags.Arguments.emplace_back("-D__CUTIDY_CONVERSION_TEMPLATE");
    auto File = parseLeniently(Source, Quick);
    if (!File || (*File)->Errors.empty())
      return File;
  }
  return parseLeniently(Source, Env);
}

Expected<std::unique_ptr<ParsedFile>>
ParsedFile::parseLeniently(StringRef Source, const Environment &Env) {
  auto File = parseOnce(Source, Env, /*TruncatesPointers=*/false);
  if (!File)
    return File;
  const auto Cast = llvm::find_if((*File)->Errors, isPointerTruncation);
  if (Cast == (*File)->Errors.end())
    return File;
  const unsigned ID = Cast->ID;
  File->reset();
  File = parseOnce(Source, Env, /*TruncatesPointers=*/true);
  if (File)
    (*File)->Forgiven.insert(ID);
  return File;
}

void ParsedFile::dropSpoiledBodies() {
  std::vector<FunctionDecl *> Spoiled;
  llvm::erase_if(Errors, [&](const ParseError &Error) {
    const std::vector<FunctionDecl *> Around =
        functionsSpoiledBy(Error, context());
    if (!Around.empty())
      Forgiven.insert(Error.ID);
    llvm::append_range(Spoiled, Around);
    return !Around.empty();
  });
  // Repairs need the bodies, and the other rules wait until no error is left.
  if (Errors.empty())
    for (FunctionDecl *Function : Spoiled)
      Function->setBody(nullptr);
}

Expected<std::unique_ptr<ParsedFile>>
ParsedFile::parseOnce(StringRef Source, const Environment &Env,
                      bool TruncatesPointers) {
  std::unique_ptr<ParsedFile> File(new ParsedFile);
  CompilerInstance &Compiler = *File->Compiler;
  const auto BadFlags = [&] {
    return llvm::createStringError("bad compiler flags: " +
                                   (File->Errors.empty()
                                        ? "Clang refuses them"
                                        : File->Errors[0].Message));
  };

  const Invocation Command = makeInvocation(Source, Env);
  auto Arguments = llvm::map_to_vector(
      Command.Arguments, [](const std::string &Word) { return Word.c_str(); });
  Arguments.push_back(Env.FileName.c_str());

  DiagnosticOptions FlagOptions;
  DiagnosticsEngine FlagDiagnostics(DiagnosticIDs::create(), FlagOptions,
                                    new ErrorCollector(File->Errors));
  if (!CompilerInvocation::CreateFromArgs(Compiler.getInvocation(), Arguments,
                                          FlagDiagnostics))
    return BadFlags();
  Compiler.getFrontendOpts().SkipFunctionBodies = true;
  Compiler.getPreprocessorOpts().addRemappedFile(
      Env.FileName,
      llvm::MemoryBuffer::getMemBufferCopy(Source, Env.FileName).release());
  Compiler.setVirtualFileSystem(Command.Files);
  Compiler.createDiagnostics(new ErrorCollector(File->Errors));

  auto Action = std::make_unique<ParseAction>(File->Errors, File->Forgiven);
  if (!Compiler.createTarget() ||
      !Action->BeginSourceFile(Compiler, Compiler.getFrontendOpts().Inputs[0]))
    return BadFlags();
  File->Action = std::move(Action);
  // Set this late, the option brings none of Microsoft's keywords and macros.
  Compiler.getLangOpts().MicrosoftExt |= TruncatesPointers;
  if (llvm::Error E = File->Action->Execute())
    return E;
  File->dropSpoiledBodies();
  return File;
}

} // namespace cutidy
