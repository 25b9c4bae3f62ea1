// cutidy-launcher [cutidy options] COMPILER ARGUMENTS...
//
// Runs a compile on an optimized copy of its .cu file. The copy lies beside the
// object file. Where none can be made, the original is compiled with a warning.

#include "Relocate.h"
#include "cutidy/Settings.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace cutidy;

namespace {

constexpr StringLiteral ToolName = "cutidy-launcher";
constexpr int ExitError = 2;

using Words = std::vector<StringRef>;

bool isOption(StringRef Word) { return Word.starts_with("-"); }

bool isSource(StringRef Word) {
  return !isOption(Word) && Word.ends_with(".cu");
}

bool asksForDependencies(StringRef Word) {
  return Word == "-MD" || Word == "-MMD";
}

/// The word after `Option`, or an empty one.
StringRef valueOf(ArrayRef<StringRef> Command, StringRef Option) {
  const StringRef *At = find(Command, Option);
  return Command.end() - At > 1 ? At[1] : "";
}

Expected<std::string> readFile(StringRef Path) {
  auto Buffer = MemoryBuffer::getFile(Path);
  if (!Buffer)
    return createFileError(Path, Buffer.getError());
  return (*Buffer)->getBuffer().str();
}

Error writeFile(StringRef Path, StringRef Text) {
  return writeToOutput(Path, [&](raw_ostream &Out) {
    Out << Text;
    return Error::success();
  });
}

/// Gives the command's exit status.
Expected<int> run(ArrayRef<StringRef> Command) {
  ErrorOr<std::string> Program = sys::findProgramByName(Command.front());
  if (!Program)
    return createFileError(Command.front(), Program.getError());
  std::string Failure;
  int Status =
      sys::ExecuteAndWait(*Program, Command, std::nullopt, {}, 0, 0, &Failure);
  if (Status < 0)
    return createStringError(Command.front() + ": " + Failure);
  return Status;
}

/// Writes the optimized `Source` to `Copy`, and says whether the two differ.
Expected<bool> makeCopy(Words Cutidy, ArrayRef<StringRef> Compile,
                        StringRef Source, StringRef Copy) {
  StringRef CopyFolder = sys::path::parent_path(Copy);
  if (std::error_code Code = sys::fs::create_directories(CopyFolder))
    return createFileError(CopyFolder, Code);

  append_values(Cutidy, Source, "-o", Copy, "--");
  // Other launchers, such as ccache, may stand before the compiler.
  copy_if(Compile.drop_until(isOption), std::back_inserter(Cutidy),
          std::not_fn(isSource));
  Expected<int> Status = run(Cutidy);
  if (!Status)
    return Status.takeError();
  if (*Status != 0)
    return createStringError("cutidy failed");

  std::string Before, After;
  if (Error E = joinErrors(readFile(Source).moveInto(Before),
                           readFile(Copy).moveInto(After)))
    return E;
  if (Before == After)
    return false;

  SmallString<256> Folder = sys::path::parent_path(Source);
  if (std::error_code Code = sys::fs::make_absolute(Folder))
    return createFileError(Source, Code);
  if (Error E = anchorIncludes(After, Folder).moveInto(After))
    return E;
  if (Error E = writeFile(Copy, After))
    return E;
  return true;
}

/// The files that decide what the copy holds. A promise that is taken back must
/// not live on in an object file.
std::vector<std::string> inputsOf(const Words &Cutidy, StringRef Source) {
  std::vector<std::string> Inputs = {Source.str(), Cutidy.front().str()};
  std::optional<std::string> Config = findConfig(Source);
  for (StringRef Option : Cutidy)
    if (Option.consume_front("--config="))
      Config = Option.str();
  if (Config)
    Inputs.push_back(*Config);
  return Inputs;
}

Error mendDependencyFile(ArrayRef<StringRef> Compile, StringRef Copy,
                         ArrayRef<std::string> Inputs) {
  SmallString<256> Path = valueOf(Compile, "-MF");
  if (Path.empty()) {
    Path = valueOf(Compile, "-o");
    sys::path::replace_extension(Path, "d");
  }
  if (none_of(Compile, asksForDependencies) || !sys::fs::is_regular_file(Path))
    return Error::success();
  Expected<std::string> Rules = readFile(Path);
  if (!Rules)
    return Rules.takeError();
  return writeFile(Path, retargetDependencies(*Rules, Copy, Inputs));
}

Expected<int> launch(const Words &Cutidy, ArrayRef<StringRef> Compile) {
  auto Sources = to_vector(make_filter_range(Compile, isSource));
  if (Sources.empty())
    return run(Compile);

  StringRef Source = Sources.front();
  auto Warn = [&](const Twine &Cause) {
    WithColor::warning(errs(), ToolName)
        << Source << " is compiled as it is: " << Cause << "\n";
  };
  StringRef Object = valueOf(Compile, "-o");
  // No copy can lie beside `/dev/null`, which builds name to try a flag.
  if (Sources.size() > 1 || Object.empty() || Object.starts_with("/dev/")) {
    Warn("the command needs one .cu file and -o FILE");
    return run(Compile);
  }

  std::string Copy = (Object + ".cutidy/" + sys::path::filename(Source)).str();
  Words Command = Compile;
  Expected<bool> Changed = makeCopy(Cutidy, Compile, Source, Copy);
  if (!Changed)
    Warn(toString(Changed.takeError()));
  else if (*Changed)
    replace(Command, Source, StringRef(Copy));

  Expected<int> Status = run(Command);
  if (!Status || *Status != 0)
    return Status;
  if (Error E = mendDependencyFile(Compile, Copy, inputsOf(Cutidy, Source)))
    return E;
  return 0;
}

} // namespace

int main(int Argc, char **Argv) {
  InitLLVM Init(Argc, Argv);
  Words Arguments(Argv + 1, Argv + Argc);
  ArrayRef<StringRef> Compile = ArrayRef(Arguments).drop_while(isOption);
  if (Compile.empty()) {
    errs() << "usage: " << ToolName
           << " [cutidy options] COMPILER ARGUMENTS...\n";
    return ExitError;
  }

  SmallString<256> Program(
      sys::fs::getMainExecutable(Argv[0], reinterpret_cast<void *>(&run)));
  sys::path::remove_filename(Program);
  sys::path::append(Program, "cutidy");
  Words Cutidy = {Program};
  append_range(Cutidy, ArrayRef(Arguments).take_while(isOption));

  ExitOnError Exit((ToolName + ": error: ").str(), ExitError);
  return Exit(launch(Cutidy, Compile));
}
