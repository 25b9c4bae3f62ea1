#include "CommandLine.h"
#include "cutidy/Frontend/CompileFlags.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;

namespace cutidy {
namespace {

constexpr const char *Overview =
    R"(Repairs, tidies and speeds up generated CUDA C++.

With no option, it prints what it finds and changes nothing. It exits with 0 if
nothing is left to do, 1 if findings remain, and 2 on an error.
)";

cl::OptionCategory OutputOptions("Output");
cl::OptionCategory RuleOptions("Rules");
cl::OptionCategory PromiseOptions("Promises about every launch");
cl::OptionCategory InputOptions("Input");

cl::list<std::string> Inputs(cl::Positional, cl::cat(InputOptions),
                             cl::desc("FILE|DIR|- ... [-- compiler flags]"));
cl::opt<std::string>
    Database("p", cl::value_desc("DIR"), cl::cat(InputOptions),
             cl::desc("Take flags from DIR/compile_commands.json"));
cl::opt<unsigned>
    Jobs("j", cl::Prefix, cl::value_desc("N"), cl::cat(InputOptions),
         cl::desc("Work on N files at once (default: one for each core)"));
cl::opt<std::string>
    Config("config", cl::value_desc("FILE"), cl::cat(InputOptions),
           cl::desc("Use FILE and not the nearest .cutidy.yaml"));
cl::opt<bool> NoConfig("no-config", cl::cat(InputOptions),
                       cl::desc("Ignore .cutidy.yaml"));
cl::opt<std::string>
    StdinName("stdin-name", cl::value_desc("FILE"), cl::init("<stdin>"),
              cl::cat(InputOptions),
              cl::desc("Treat standard input as if it were FILE"));

cl::opt<bool> Fix("fix", cl::cat(OutputOptions),
                  cl::desc("Rewrite the files in place"));
cl::opt<bool> Diff("diff", cl::cat(OutputOptions),
                   cl::desc("Print the changes as a unified diff"));
cl::opt<std::string>
    OutputFile("o", cl::value_desc("FILE"), cl::cat(OutputOptions),
               cl::desc("Write one input's result; - is standard output"));
cl::opt<Format> ReportFormat(
    "format", cl::cat(OutputOptions), cl::desc("How to print findings"),
    cl::values(clEnumValN(Format::Text, "text", "as Clang does (default)"),
               clEnumValN(Format::Json, "json", "for scripts"),
               clEnumValN(Format::Sarif, "sarif", "for code scanning"),
               clEnumValN(Format::Github, "github", "as GitHub annotations")));
cl::opt<std::string>
    FixesFile("export-fixes", cl::value_desc("FILE"), cl::cat(OutputOptions),
              cl::desc("Save the fixes for clang-apply-replacements"));

cl::opt<std::string>
    Level("O", cl::Prefix, cl::value_desc("1|2"), cl::cat(RuleOptions),
          cl::desc("-O1 repairs and tidies (default); -O2 is for speed"));
cl::list<std::string>
    Checks("checks", cl::value_desc("GLOBS"), cl::cat(RuleOptions),
           cl::desc("Turn rules on or off, as in '-*,cutidy-*-guard'"));
cl::opt<bool> ListChecks("list-checks", cl::cat(RuleOptions),
                         cl::desc("List the rules"));
cl::opt<std::string> Explain("explain", cl::value_desc("NAME"),
                             cl::cat(RuleOptions), cl::desc("Describe a rule"));
cl::opt<bool>
    Missed("missed", cl::cat(RuleOptions),
           cl::desc("Name the facts that would unlock more rewrites"));

cl::opt<std::string> BlockDim("block-dim", cl::value_desc("X,Y,Z"),
                              cl::cat(PromiseOptions),
                              cl::desc("The block's shape"));
cl::opt<std::string> GridDim("grid-dim", cl::value_desc("X,Y,Z"),
                             cl::cat(PromiseOptions),
                             cl::desc("The grid's shape"));
cl::list<std::string>
    Assume("assume", cl::value_desc("EXPR"), cl::cat(PromiseOptions),
           cl::desc("A condition on integer parameters, such as 'n > 0'"));
cl::opt<std::string>
    Aligned("assume-aligned", cl::value_desc("N"), cl::cat(PromiseOptions),
            cl::desc("Pointer parameters are multiples of N bytes"));
cl::opt<bool> NoAlias("assume-noalias", cl::cat(PromiseOptions),
                      cl::desc("Pointer parameters act as if __restrict__"));

bool given(const cl::Option &Option) { return Option.getNumOccurrences() > 0; }

Expected<Settings> overrides() {
  Settings Given;
  Error Failure = Error::success();
  auto Set = [&](StringRef Key, const auto &Option) {
    if (!Failure && given(Option))
      Failure = Given.set(Key, Option);
  };
  Set("level", Level);
  Set("checks", Checks);
  Set("block-dim", BlockDim);
  Set("grid-dim", GridDim);
  Set("assume", Assume);
  Set("assume-aligned", Aligned);
  if (Failure)
    return Failure;
  if (given(Missed))
    Given.Missed = Missed;
  if (given(NoAlias))
    Given.NoAlias = NoAlias;
  return Given;
}

/// Why the options cannot be followed, or null if they can.
const char *conflict(const CommandLine &Command) {
  bool ReadsStdin = is_contained(Inputs, "-");
  if (Inputs.empty() && !ListChecks && !given(Explain))
    return "no input; name a file, a folder or -, or see --help";
  if (Fix + Diff + given(OutputFile) > 1)
    return "give only one of --fix, --diff and -o";
  if (Fix && ReadsStdin)
    return "--fix cannot rewrite standard input; use -o -";
  if (given(FixesFile) && ReadsStdin && !given(StdinName))
    return "--export-fixes needs --stdin-name for standard input";
  if (given(OutputFile) && OutputFile.empty())
    return "-o needs a file name";
  if (given(FixesFile) && (FixesFile.empty() || FixesFile == "-"))
    return "--export-fixes needs a file name";
  if (Diff && ReportFormat != Format::Text)
    return "--diff and --format both need standard output";
  if (Command.printsSource() && ReportFormat != Format::Text &&
      ReportFormat != Format::Json)
    return "-o - and this --format both need standard output";
  if (NoConfig && given(Config))
    return "give only one of --config and --no-config";
  return nullptr;
}

} // namespace

Expected<CommandLine> parseCommandLine(ArrayRef<const char *> Args) {
  auto Own = Args.take_until([](StringRef Arg) { return Arg == "--"; });
  cl::HideUnrelatedOptions(
      {&OutputOptions, &RuleOptions, &PromiseOptions, &InputOptions});
  cl::SetVersionPrinter(
      [](raw_ostream &OS) { OS << "cutidy " CUTIDY_VERSION "\n"; });
  if (!cl::ParseCommandLineOptions(Own.size(), Own.data(), Overview, &errs()))
    return createStringError("bad usage; compiler flags go after --");

  CommandLine Command;
  Command.ListChecks = ListChecks;
  Command.Inputs = Inputs;
  Command.StdinName = StdinName;
  Command.Jobs = Jobs;
  Command.OutputFile =
      OutputFile == "/dev/stdout" ? "-" : OutputFile.getValue();
  Command.ReportFormat = ReportFormat;
  Command.FixesFile = FixesFile;

  if (const char *Why = conflict(Command))
    return createStringError(Why);
  if (given(Explain))
    Command.Explain = Explain;
  if (Fix)
    Command.Act = Action::Fix;
  else if (Diff)
    Command.Act = Action::Diff;
  else if (given(OutputFile))
    Command.Act = Action::Output;

  if (Error E = overrides().moveInto(Command.Overrides))
    return E;
  std::vector<std::string> &Flags = Command.Overrides.CompilerFlags;
  if (Own.size() < Args.size())
    Flags.assign(Own.end() + 1, Args.end());
  if (given(Database)) {
    if (Error E =
            CompilationDatabase::load(Database).moveInto(Command.Database))
      return E;
    // The database's commands each run in a folder of their own.
    Flags = anchorPaths(Flags, ".");
  }
  if (NoConfig)
    Command.Project.emplace();
  if (given(Config))
    if (Error E = readConfig(Config).moveInto(Command.Project))
      return E;
  return Command;
}

} // namespace cutidy
