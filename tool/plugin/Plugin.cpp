// The clang-tidy module: one check for each rule, over one run of the library.

#include "CheckOptions.h"
#include "CompileFlags.h"
#include "clang-tidy/ClangTidyCheck.h"
#include "clang-tidy/ClangTidyModule.h"
#include "cutidy/Optimize.h"
#include "cutidy/Report/Report.h"
#include "cutidy/RuleInfo.h"

using namespace clang;
using namespace clang::tidy;

namespace cutidy {
namespace {

/// Reports in the main file, which the library addresses by byte offsets.
class Reporter {
public:
  Reporter(ClangTidyContext &Context, const SourceManager &SM)
      : Context(Context), Start(SM.getLocForStartOfFile(SM.getMainFileID())) {}

  /// The edits depend on each other, so one finding carries them all: whatever
  /// clang-tidy then filters out, it applies all of them or none.
  void report(const Result &Outcome) {
    ArrayRef<Edit> Edits = Outcome.Edits;
    for (const Finding &F : Outcome.Findings)
      report(F, FileReport::isFixable(F) ? std::exchange(Edits, {})
                                         : ArrayRef<Edit>());
  }

  void report(llvm::Error Failure) {
    Context.diag("cutidy", Start, "%0", DiagnosticIDs::Error)
        << toString(std::move(Failure));
  }

private:
  void report(const Finding &F, ArrayRef<Edit> Edits) {
    std::string Check = checkName(F.Rule);
    auto Say = [&](Span Where, StringRef Message, DiagnosticIDs::Level Level,
                   ArrayRef<Edit> Fixes = {}) {
      DiagnosticBuilder Diag =
          Context.diag(Check, range(Where).getBegin(), "%0", Level);
      Diag << Message << range(Where);
      for (const Edit &E : Fixes)
        Diag << FixItHint::CreateReplacement(range(E.Where), E.Text);
    };
    Say(F.Where, F.Message,
        severity(F, DiagnosticIDs::Error, DiagnosticIDs::Warning,
                 DiagnosticIDs::Remark),
        Edits);
    for (const Note &N : F.Notes)
      Say(N.Where, N.Message, DiagnosticIDs::Note);
  }

  CharSourceRange range(Span Where) const {
    return CharSourceRange::getCharRange(Start.getLocWithOffset(Where.Begin),
                                         Start.getLocWithOffset(Where.End));
  }

  ClangTidyContext &Context;
  SourceLocation Start;
};

/// The rules compose inside the library, so the first enabled check runs it for
/// all of them and the others do nothing.
class RuleCheck : public ClangTidyCheck {
public:
  RuleCheck(StringRef Name, ClangTidyContext *Context)
      : ClangTidyCheck(Name, Context), Context(*Context),
        Written(checkOptions(*Context)) {}

  bool isLanguageVersionSupported(const LangOptions &Language) const override {
    return Language.CUDA;
  }

  void storeOptions(ClangTidyOptions::OptionMap &Stored) override {
    for (const auto &[Name, Value] : Written)
      Stored[Name] = StringRef(Value);
  }

  void registerPPCallbacks(const SourceManager &, Preprocessor *PP,
                           Preprocessor *) override {
    Flags = compileFlags(*PP);
  }

  void registerMatchers(ast_matchers::MatchFinder *Finder) override {
    if (isFirstEnabled())
      Finder->addMatcher(ast_matchers::translationUnitDecl(), this);
  }

  void check(const ast_matchers::MatchFinder::MatchResult &Match) override {
    Reporter Out(Context, *Match.SourceManager);
    if (Expected<Result> Outcome = optimizeMainFile(*Match.SourceManager))
      Out.report(*Outcome);
    else
      Out.report(Outcome.takeError());
  }

private:
  bool isFirstEnabled() const {
    for (const RuleInfo &Rule : allRules())
      if (Context.isCheckEnabled(checkName(Rule.Name)))
        return checkName(Rule.Name) == getID();
    return false;
  }

  Expected<Result> optimizeMainFile(const SourceManager &SM) {
    SmallString<256> Path = getCurrentMainFile();
    SM.getFileManager().makeAbsolutePath(Path);
    Expected<Settings> Project = projectSettings(Path);
    if (!Project)
      return Project.takeError();
    Expected<Settings> Overrides = tidySettings(Context);
    if (!Overrides)
      return Overrides.takeError();
    Overrides->CompilerFlags = Flags;

    cutidy::Options Opts = combine(*Project, *Overrides);
    Opts.WorkingDirectory = Context.getCurrentBuildDirectory();
    return optimize(SM.getBufferData(SM.getMainFileID()), Path, Opts);
  }

  ClangTidyContext &Context;
  std::map<std::string, std::string> Written;
  std::vector<std::string> Flags;
};

class Module : public ClangTidyModule {
  void addCheckFactories(ClangTidyCheckFactories &Factories) override {
    for (const RuleInfo &Rule : allRules())
      Factories.registerCheck<RuleCheck>(checkName(Rule.Name));
  }
};

const ClangTidyModuleRegistry::Add<Module>
    Registration("cutidy", "Repairs and optimizes generated CUDA C++.");

} // namespace
} // namespace cutidy
