#include "cutidy/Frontend/CompilationDatabase.h"
#include "cutidy/Paths.h"
#include "clang/Tooling/JSONCompilationDatabase.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace tooling = clang::tooling;

namespace cutidy {

static bool compilesCuda(const tooling::CompileCommand &Command) {
  // The second form is `-x cu` or `-x cuda`.
  return StringRef(Command.Filename).ends_with(".cu") ||
         any_of(Command.CommandLine,
                [](StringRef Flag) { return Flag == "cu" || Flag == "cuda"; });
}

Expected<CompilationDatabase> CompilationDatabase::load(StringRef Path) {
  SmallString<128> File(Path);
  if (sys::fs::is_directory(File))
    sys::path::append(File, "compile_commands.json");
  std::string Problem;
  CompilationDatabase Database;
  Database.Commands = tooling::JSONCompilationDatabase::loadFromFile(
      File, Problem, tooling::JSONCommandLineSyntax::Gnu);
  if (!Database.Commands)
    return createStringError(File + ": " + Problem);
  for (const std::string &Source : Database.Commands->getAllFiles())
    if (any_of(Database.Commands->getCompileCommands(Source), compilesCuda))
      Database.CudaSources.push_back(Source);
  sort(Database.CudaSources);
  return Database;
}

std::optional<BuildCommand>
CompilationDatabase::commandFor(StringRef File) const {
  const std::string Path = absolutePath(File);
  std::vector<tooling::CompileCommand> Found =
      Commands->getCompileCommands(Path);
  if (Found.empty() && !CudaSources.empty()) {
    const auto SharedPrefix = [&](StringRef Source) {
      return mismatch(Source, Path).first - Source.begin();
    };
    Found = Commands->getCompileCommands(
        *std::ranges::max_element(CudaSources, {}, SharedPrefix));
  }
  if (Found.empty() || Found[0].CommandLine.empty())
    return std::nullopt;
  // The input and the output stay: translateFlags drops what is not a flag.
  return BuildCommand{ArrayRef(Found[0].CommandLine).drop_front().vec(),
                      Found[0].Directory};
}

} // namespace cutidy
