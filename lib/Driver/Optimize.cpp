#include "cutidy/Optimize.h"
#include "cutidy/EditedSource.h"
#include "cutidy/Frontend/DescribeErrors.h"
#include "cutidy/Frontend/Limits.h"
#include "cutidy/Frontend/ParsedFile.h"
#include "cutidy/PlacedError.h"
#include "cutidy/Repair/Repair.h"
#include "cutidy/RewriteKernels.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/CrashRecoveryContext.h"
#include "llvm/Support/FileSystem.h"
#include <functional>
#include <set>

using namespace llvm;

namespace cutidy {
namespace {

/// A round mends one level of a nested expression.
constexpr unsigned MaxRepairRounds = 100;
constexpr unsigned MaxRewriteRounds = 50;

Error internalError(StringRef FileName, const Twine &What) {
  return errorAt(FileName, "internal error: " + What +
                               "; please report this, with the file");
}

bool isRewrite(const Finding &F) { return F.Kind == FindingKind::Rewrite; }

/// One attempt at a file, in one environment.
class Run {
public:
  Run(StringRef Input, StringRef FileName, const Options &Opts, Environment Env)
      : Input(Input), FileName(FileName), Opts(Opts), Env(std::move(Env)),
        Source(Input) {}

  /// Repairs what can be repaired. Errors that remain are no failure yet.
  Error parseAndRepair() {
    for (;; ++RepairRounds) {
      if (Error E = parse())
        return E;
      if (File->errors().empty() || RepairRounds == MaxRepairRounds)
        return Error::success();
      Expected<RuleFilter> Filter = RuleFilter::create(Source.text(), Opts);
      if (!Filter)
        return Filter.takeError();
      if (!accept(repair(*File, *Filter)))
        return Error::success();
    }
  }

  /// Whether the embedded declarations may have fallen short.
  bool needsToolkit() const {
    if (RepairRounds == MaxRepairRounds)
      return false;
    return !File->errors().empty() || any_of(Findings, dependsOnToolkit);
  }

  /// Runs the kernel rules until they change nothing.
  Expected<Result> rewrite() && {
    if (!File->errors().empty())
      return describeErrors(*File, Env, FileName, Input, Source);
    const std::set<unsigned> Forgiven = File->forgiven();
    for (unsigned Round = 0; Round != MaxRewriteRounds; ++Round) {
      Expected<Rewrite> Step = runRules();
      if (!Step)
        return Step.takeError();
      // Later rounds would report the same again, about code that has moved.
      if (Round > 0)
        erase_if(Step->Findings, std::not_fn(isRewrite));
      EditedSource Before = Source;
      const size_t Reported = Findings.size();
      if (!accept(std::move(*Step)))
        return result();
      if (Error E = parse())
        return E;
      if (isPastLimit()) {
        Source = std::move(Before);
        Findings.erase(std::remove_if(Findings.begin() + Reported,
                                      Findings.end(), isRewrite),
                       Findings.end());
        return result();
      }
      if (!File->errors().empty())
        return internalError(FileName, "the result does not parse (" +
                                           File->errors()[0].Message + ")");
      if (!std::ranges::includes(Forgiven, File->forgiven()))
        return internalError(FileName, "only nvcc would accept the result");
    }
    return internalError(FileName, "the rules do not settle");
  }

private:
  Error parse() {
    File.reset(); // One AST at a time halves the peak memory.
    return ParsedFile::parse(Source.text(), Env).moveInto(File);
  }

  /// A rewrite can nest code that was just within the limits a little deeper.
  bool isPastLimit() const {
    return !File->errors().empty() &&
           File->errors()[0].ID == limitError(File->preprocessor());
  }

  Expected<Rewrite> runRules() const {
    Expected<RuleFilter> Filter = RuleFilter::create(Source.text(), Opts);
    if (!Filter)
      return Filter.takeError();
    return rewriteKernels(File->context(), File->preprocessor(), Opts, *Filter);
  }

  /// Records a round's findings and edits; returns whether it had edits.
  bool accept(Rewrite Step) {
    for (Finding &F : Step.Findings) {
      F.Where = Source.toOriginal(F.Where);
      for (Note &N : F.Notes)
        N.Where = Source.toOriginal(N.Where);
      if (Seen.emplace(F.Where.Begin, F.Rule, F.Message).second)
        Findings.push_back(std::move(F));
    }
    if (Step.Edits.empty())
      return false;
    Source.apply(std::move(Step.Edits));
    return true;
  }

  Result result() {
    sort(Findings, [](const Finding &A, const Finding &B) {
      return std::tie(A.Where.Begin, A.Rule, A.Message) <
             std::tie(B.Where.Begin, B.Rule, B.Message);
    });
    return {Source.text(), std::move(Findings), Source.edits()};
  }

  StringRef Input;
  StringRef FileName;
  const Options &Opts;
  Environment Env;
  EditedSource Source;
  std::unique_ptr<ParsedFile> File;
  unsigned RepairRounds = 0;
  std::vector<Finding> Findings;
  std::set<std::tuple<unsigned, std::string, std::string>> Seen;
};

Expected<Environment> embeddedEnvironment(StringRef FileName,
                                          const Options &Opts) {
  Environment Env;
  Env.Files = vfs::createPhysicalFileSystem();
  SmallString<128> Path(FileName);
  if (const std::error_code EC = Env.Files->makeAbsolute(Path))
    return createFileError(FileName, EC);
  Env.FileName = Path.str();
  if (!Opts.WorkingDirectory.empty())
    if (const std::error_code EC =
            Env.Files->setCurrentWorkingDirectory(Opts.WorkingDirectory))
      return createFileError(Opts.WorkingDirectory, EC);
  if (Error E =
          translateFlags(Opts.CompilerFlags, *Env.Files).moveInto(Env.Flags))
    return E;
  return Env;
}

Expected<Result> optimizeOnThisThread(StringRef Source, StringRef FileName,
                                      const Options &Opts) {
  Expected<Environment> Env = embeddedEnvironment(FileName, Opts);
  if (!Env)
    return Env.takeError();
  std::optional<Run> Attempt(std::in_place, Source, FileName, Opts, *Env);
  if (Error E = Attempt->parseAndRepair())
    return E;
  if (Attempt->needsToolkit())
    Env->Cuda = findToolkit(Env->Flags.ToolkitRoot);
  if (Env->Cuda) {
    Attempt.emplace(Source, FileName, Opts, *Env);
    if (Error E = Attempt->parseAndRepair())
      return E;
  }
  return std::move(*Attempt).rewrite();
}

/// For a file whose lines end in a carriage return alone.
Expected<Result> optimizeWithLineFeeds(std::string Source, StringRef FileName,
                                       const Options &Opts) {
  std::ranges::replace(Source, '\r', '\n');
  Expected<Result> Done = optimize(Source, FileName, Opts);
  if (Done) {
    std::ranges::replace(Done->Source, '\n', '\r');
    for (Edit &E : Done->Edits)
      std::ranges::replace(E.Text, '\n', '\r');
  }
  return Done;
}

} // namespace

Expected<Result> optimize(StringRef Source, StringRef FileName,
                          const Options &Opts) {
  if (Source.size() > MaxFileMebibytes << 20)
    return errorAt(FileName, "the file is over the limit of " +
                                 Twine(MaxFileMebibytes) + " MiB");
  if (hasUTF16ByteOrderMark({Source.data(), Source.size()}))
    return errorAt(
        FileName,
        "the file is in UTF-16, which Clang cannot read; save it as UTF-8");
  if (Source.contains('\r') && !Source.contains('\n'))
    return optimizeWithLineFeeds(Source.str(), FileName, Opts);
  // Runs share no state, so one that crashes leaves the others sound.
  CrashRecoveryContext::Enable();
  std::optional<Expected<Result>> Outcome;
  CrashRecoveryContext Recovery;
  Recovery.RunSafelyOnThread(
      [&] { Outcome.emplace(optimizeOnThisThread(Source, FileName, Opts)); },
      StackBytes);
  if (Recovery.RetCode == MacroLimitCode)
    return errorAt(FileName,
                   "a macro expands to more tokens than the limit of " +
                       Twine(MaxMacroTokens));
  if (!Outcome)
    return internalError(FileName, "cutidy crashed");
  return std::move(*Outcome);
}

} // namespace cutidy
