// The cutidy command: prints what a run did, and chooses the exit status.

#include "CommandLine.h"
#include "Files.h"
#include "Process.h"
#include "cutidy/RuleInfo.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/PrettyStackTrace.h"

using namespace llvm;
using namespace cutidy;

namespace {

enum ExitStatus : std::uint8_t { Clean = 0, FindingsRemain = 1, Failed = 2 };

ExitStatus fail(Error E, StringRef Path = "cutidy") {
  errs() << describe(std::move(E), Path) << '\n';
  return Failed;
}

StringRef levelName(RuleLevel Level) {
  switch (Level) {
  case RuleLevel::Repair:
    return "repair";
  case RuleLevel::O1:
    return "-O1";
  case RuleLevel::O2:
    return "-O2";
  case RuleLevel::Report:
    return "report";
  }
  llvm_unreachable("unknown level");
}

ExitStatus listChecks() {
  for (const RuleInfo &Rule : allRules())
    outs() << formatv("{0}{1,-21} {2,-6} {3}\n", RulePrefix, Rule.Name,
                      levelName(Rule.Level), Rule.Summary);
  return Clean;
}

ExitStatus explain(StringRef Name) {
  Name.consume_front(RulePrefix);
  for (const RuleInfo &Rule : allRules())
    if (Rule.Name == Name) {
      outs() << formatv("# {0}{1}\n\n{2}\n\nLevel: {3}\n\n{4}\n", RulePrefix,
                        Name, Rule.Summary, levelName(Rule.Level),
                        Rule.Explanation.trim());
      return Clean;
    }
  return fail(createStringError("no rule is called '" + Name +
                                "'; --list-checks gives their names"));
}

void printForPeople(const CommandLine &Command, ArrayRef<FileReport> Files) {
  bool Diff = Command.Act == Action::Diff;
  raw_ostream &Findings = Diff || Command.printsSource() ? errs() : outs();
  for (const FileReport &File : Files) {
    if (!File.Failure.empty())
      continue;
    printText(Findings, File, /*Fixable=*/Command.Act == Action::Report);
    if (Diff)
      printDiff(outs(), File);
    if (Command.printsSource())
      outs() << File.Output.Source;
  }
}

void print(const CommandLine &Command, ArrayRef<FileReport> Files) {
  switch (Command.ReportFormat) {
  case Format::Text:
    printForPeople(Command, Files);
    break;
  case Format::Json:
    printJson(outs(), Files, Command.printsSource());
    break;
  case Format::Sarif:
    printSarif(outs(), Files, CUTIDY_VERSION);
    break;
  case Format::Github:
    printGithub(outs(), Files);
    break;
  }
  outs().flush();
  // A bad configuration file fails every file under it in the same words.
  StringSet<> Said;
  for (const FileReport &File : Files)
    if (!File.Failure.empty() && Said.insert(File.Failure).second)
      errs() << File.Failure << '\n';
}

struct Tally {
  size_t Files = 0;
  size_t Failures = 0;
  size_t Fixed = 0;
  size_t Remaining = 0;
  size_t Fixable = 0; ///< Of those remaining.

  void add(const FileReport &File) {
    ++Files;
    if (!File.Failure.empty()) {
      ++Failures;
      return;
    }
    for (const Finding &F : File.Output.Findings) {
      if (File.fixed(F)) {
        ++Fixed;
      } else if (F.Kind != FindingKind::Missed) {
        ++Remaining;
        Fixable += FileReport::isFixable(F);
      }
    }
  }

  std::string summary() const {
    auto Count = [](size_t N, StringRef Noun) -> std::string {
      return formatv("{0} {1}{2}", N, Noun, N == 1 ? "" : "s");
    };
    std::string Line = Count(Files, "file");
    if (Failures)
      Line += formatv(", {0} failed", Failures);
    if (Fixed)
      Line += ", " + Count(Fixed, "finding") + " fixed";
    if (Remaining)
      Line += ", " + Count(Remaining, "finding") + (Fixed ? " left" : "");
    if (Fixable)
      Line += formatv(" ({0} fixable with --fix)", Fixable);
    return Failures + Fixed + Remaining ? Line : Line + ", nothing found";
  }
};

ExitStatus run(const CommandLine &Command) {
  if (Command.ListChecks)
    return listChecks();
  if (Command.Explain)
    return explain(*Command.Explain);

  Expected<std::vector<FileReport>> Files = process(Command);
  if (!Files)
    return fail(Files.takeError());
  print(Command, *Files);
  if (!Command.FixesFile.empty()) {
    std::string Fixes;
    raw_string_ostream OS(Fixes);
    printFixes(OS, *Files);
    if (Error E = writeFile(Command.FixesFile, Fixes))
      return fail(std::move(E), Command.FixesFile);
  }

  Tally Total;
  for (const FileReport &File : *Files)
    Total.add(File);
  // With -o the command is a step in a build: quiet, and done once it writes.
  if (Command.Act == Action::Output)
    return Total.Failures ? Failed : Clean;
  errs() << "cutidy: " << Total.summary() << '\n';
  if (Total.Failures)
    return Failed;
  return Total.Remaining ? FindingsRemain : Clean;
}

} // namespace

int main(int Argc, const char **Argv) {
  InitLLVM Init(Argc, Argv);
  setBugReportMsg("Please report this crash with the input and the command "
                  "line.\n");
  Expected<CommandLine> Command = parseCommandLine(ArrayRef(Argv, Argc));
  ExitStatus Status = Command ? run(*Command) : fail(Command.takeError());
  outs().flush();
  if (std::error_code EC = outs().error()) {
    outs().clear_error();
    return fail(
        createStringError("cannot write standard output: " + EC.message()));
  }
  return Status;
}
