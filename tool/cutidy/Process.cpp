#include "Process.h"
#include "Files.h"
#include "cutidy/Paths.h"
#include "cutidy/PlacedError.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/ThreadPool.h"

using namespace llvm;

namespace cutidy {
namespace {

/// A count of finished files that only a terminal sees.
class Progress {
public:
  explicit Progress(size_t Total)
      : Total(Total), Shown(Total > 1 && errs().is_displayed()) {}
  ~Progress() {
    if (Shown)
      errs() << ClearLine;
  }

  void advance() {
    std::scoped_lock Lock(Mutex);
    if (Shown)
      errs() << ClearLine << "cutidy: " << ++Done << '/' << Total << " files";
  }

private:
  static constexpr StringLiteral ClearLine = "\r\033[K";
  size_t Total;
  size_t Done = 0;
  bool Shown;
  std::mutex Mutex;
};

void forEachIndex(size_t Count, unsigned Jobs,
                  function_ref<void(size_t)> Work) {
  if (Count == 1)
    return Work(0);
  DefaultThreadPool Pool(hardware_concurrency(Jobs));
  for (size_t Index = 0; Index < Count; ++Index)
    Pool.async([=] { Work(Index); });
  Pool.wait();
}

Expected<Options> optionsFor(StringRef Path, const CommandLine &Command) {
  Expected<Settings> Project =
      Command.Project ? *Command.Project : projectSettings(Path);
  if (!Project)
    return Project.takeError();
  Options Opts = combine(*Project, Command.Overrides);
  if (!Command.Database)
    return Opts;
  if (std::optional<BuildCommand> Build = Command.Database->commandFor(Path)) {
    Opts.CompilerFlags.insert_range(Opts.CompilerFlags.begin(),
                                    Build->CompilerFlags);
    Opts.WorkingDirectory = Build->WorkingDirectory;
  }
  return Opts;
}

/// In `--export-fixes *.cu`, the first source is taken for the option's value.
bool fixesReplaceSource(const CommandLine &Command,
                        ArrayRef<InputFile> Inputs) {
  StringRef Fixes = Command.FixesFile;
  return hasCudaExtension(Fixes) ||
         absolutePath(Fixes) == absolutePath(Command.OutputFile) ||
         any_of(Inputs, [&](const InputFile &Input) {
           return sys::fs::equivalent(Input.Path, Fixes);
         });
}

Error analyze(const InputFile &Input, const CommandLine &Command,
              FileReport &File) {
  if (!Input.Problem.empty())
    return createStringError(Twine(Input.Problem));
  if (Error E = readFile(Input.Path).moveInto(File.Input))
    return E;
  Expected<Options> Opts = optionsFor(File.Path, Command);
  if (!Opts)
    return Opts.takeError();
  return optimize(File.Input, File.Path, *Opts).moveInto(File.Output);
}

/// Standard output is left to the caller, which prints the reports there too.
void write(const CommandLine &Command, FileReport &File) {
  StringRef Source = File.Output.Source;
  bool InPlace = Command.Act == Action::Fix ||
                 sys::fs::equivalent(File.Path, Command.OutputFile);
  if (Command.printsSource()) {
    if (Command.ReportFormat == Format::Json && !json::isUTF8(Source))
      File.Failure = describe(
          createStringError("JSON cannot hold a source that is not UTF-8; "
                            "write it with -o FILE"),
          File.Path);
  } else if (!InPlace) {
    File.Failure =
        describe(writeFile(Command.OutputFile, Source), Command.OutputFile);
  } else if (Source != File.Input) {
    File.Failure =
        describe(writeFile(File.Path, Source, File.Input), File.Path);
  }
  File.Written = File.Failure.empty();
}

} // namespace

std::string describe(Error E, StringRef Path) {
  SmallVector<std::string> Lines;
  handleAllErrors(
      std::move(E),
      [&](const PlacedError &At) {
        Lines.push_back(At.Place + ": error: " + At.Message);
      },
      [&](const ErrorInfoBase &Other) {
        Lines.push_back(Path.str() + ": error: " + Other.message());
      });
  return join(Lines, "\n");
}

Expected<std::vector<FileReport>> process(const CommandLine &Command) {
  std::vector<InputFile> Inputs = findInputs(Command.Inputs);
  if (Command.Act == Action::Output && Inputs.size() > 1)
    return createStringError("-o takes one input, but there are %zu; use --fix "
                             "to rewrite them in place",
                             Inputs.size());
  if (!Command.FixesFile.empty() && fixesReplaceSource(Command, Inputs))
    return createStringError("--export-fixes would overwrite the source " +
                             Twine(Command.FixesFile) + "; name a YAML file");

  std::vector<FileReport> Files(Inputs.size());
  Progress Count(Files.size());
  forEachIndex(Files.size(), Command.Jobs, [&](size_t Index) {
    const InputFile &Input = Inputs[Index];
    FileReport &File = Files[Index];
    File.Path = Input.Path == "-" ? Command.StdinName : Input.Path;
    File.Failure = describe(analyze(Input, Command, File), File.Path);
    Count.advance();
  });

  // Nothing is written until all is read. One input may include another, and
  // what it sees must not depend on which thread came first.
  if (Command.Act == Action::Fix || Command.Act == Action::Output)
    forEachIndex(Files.size(), Command.Jobs, [&](size_t Index) {
      if (Files[Index].Failure.empty())
        write(Command, Files[Index]);
    });
  return Files;
}

} // namespace cutidy
