#include "cutidy/Frontend/CompileFlags.h"
#include "FlagTable.h"
#include "cutidy/Text.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace cutidy {
namespace {

/// Flags without a value that change the language or define a macro.
constexpr std::pair<StringLiteral, StringLiteral> Switches[] = {
    {"-funsigned-char -fno-signed-char", "-fno-signed-char"},
    {"-fms-extensions", "-fms-extensions"},
    {"-dc --device-c -fgpu-rdc", "-D__CUDACC_RDC__"},
    {"--expt-relaxed-constexpr -expt-relaxed-constexpr",
     "-D__CUDACC_RELAXED_CONSTEXPR__"},
    {"--expt-extended-lambda -expt-extended-lambda --extended-lambda "
     "-extended-lambda",
     "-D__CUDACC_EXTENDED_LAMBDA__"},
};

/// Options files that name each other must not be read for ever.
constexpr unsigned MaxNestedLists = 1000;

/// nvcc reads `-DA=1,B` as two macros; only Clang can have meant `-DA=1,2`.
std::vector<std::string> splitMacros(StringRef List) {
  std::vector<std::string> Items = splitList(List);
  if (all_of(Items, [](StringRef M) { return isAlpha(M[0]) || M[0] == '_'; }))
    return Items;
  return {List.str()};
}

class Translator {
public:
  explicit Translator(vfs::FileSystem &Files) : Files(Files) {}

  Error read(ArrayRef<std::string> Flags) {
    while (!Flags.empty())
      if (Error E = readOne(Flags))
        return E;
    return Error::success();
  }

  CompileFlags finish() && {
    if (NewestArchitecture)
      Result.Architecture = "sm_" + utostr(NewestArchitecture) + Suffix;
    return std::move(Result);
  }

private:
  Error readOne(ArrayRef<std::string> &Flags) {
    const StringRef Flag = Flags.consume_front();
    for (const auto &[Spellings, Output] : Switches)
      if (is_contained(split(Spellings, ' '), Flag))
        Result.Arguments.emplace_back(Output);
    const std::optional<FlagUse> Use = matchFlag(Flag);
    if (!Use)
      return Error::success();
    if (!Use->Value && Flags.empty())
      return createStringError("the compiler flag '" + Flag +
                               "' needs a value");
    return act(Use->Known, Use->Value ? *Use->Value : Flags.consume_front());
  }

  Error act(const ValueFlag &Flag, StringRef Value) {
    switch (Flag.Does) {
    case Action::Search:
    case Action::Include:
      // To Clang, a comma is part of the path.
      pass(Flag.Output, Value.contains(',') && Files.exists(Value)
                            ? std::vector{Value.str()}
                            : splitList(Value));
      break;
    case Action::Define:
      pass(Flag.Output, splitMacros(Value));
      break;
    case Action::Relocatable:
      if (Value == "true")
        Result.Arguments.emplace_back("-D__CUDACC_RDC__");
      break;
    case Action::Standard:
      // nvcc leaves the host compiler's GNU extensions on.
      Result.Arguments.push_back(Value.starts_with("c++")
                                     ? "-std=gnu" + Value.drop_front().str()
                                     : "-std=" + Value.str());
      break;
    case Action::Architecture:
      noteArchitectures(Value);
      break;
    case Action::ToolkitRoot: {
      SmallString<128> Root(Value);
      if (const std::error_code EC = Files.makeAbsolute(Root))
        return createFileError(Value, EC);
      Result.ToolkitRoot = Root.str();
      break;
    }
    case Action::OptionsFile:
      for (const std::string &Path : splitList(Value))
        if (Error E = readOptionsFile(Path))
          return E;
      break;
    case Action::HostFlags:
      return readHostFlags(Value);
    case Action::Skip:
      break;
    }
    return Error::success();
  }

  void pass(StringRef Flag, ArrayRef<std::string> Values) {
    for (const std::string &Value : Values)
      append_values(Result.Arguments, Flag.str(), Value);
  }

  /// Reads `sm_90a` and `arch=compute_80,code=[sm_80,sm_86]` alike.
  void noteArchitectures(StringRef Text) {
    if (Text.contains("arch="))
      Text = Text.split("arch=").second.split("code=").first;
    for (StringRef Rest : drop_begin(split(Text, '_'))) {
      unsigned Number = 0;
      if (Rest.consumeInteger(10, Number) || Number < NewestArchitecture)
        continue;
      NewestArchitecture = Number;
      Suffix = Rest.starts_with("a") ? "a" : "";
    }
  }

  Error readOptionsFile(StringRef Path) {
    const auto File = Files.getBufferForFile(Path);
    if (!File)
      return createStringError("cannot read the options file '" + Path +
                               "': " + File.getError().message());
    return readNested(
        splitArguments(withoutByteOrderMark((*File)->getBuffer())));
  }

  Error readHostFlags(StringRef List) {
    std::vector<std::string> Flags = splitHostFlags(List);
    // `-Xcompiler -include -Xcompiler a.h` gives a flag's value apart.
    Flags.insert_range(Flags.begin(), Pending);
    Pending.clear();
    if (!Flags.empty() && takesValue(Flags.back())) {
      Pending.push_back(Flags.back());
      Flags.pop_back();
    }
    return readNested(Flags);
  }

  Error readNested(ArrayRef<std::string> Flags) {
    if (++NestedLists > MaxNestedLists)
      return createStringError("the compiler flags nest too deeply; does an "
                               "options file name itself?");
    return read(Flags);
  }

  static bool takesValue(StringRef Flag) {
    const std::optional<FlagUse> Use = matchFlag(Flag);
    return Use && !Use->Value;
  }

  vfs::FileSystem &Files;
  CompileFlags Result;
  std::vector<std::string> Pending;
  unsigned NestedLists = 0;
  unsigned NewestArchitecture = 0;
  std::string Suffix;
};

} // namespace

Expected<CompileFlags> translateFlags(ArrayRef<std::string> Flags,
                                      vfs::FileSystem &Files) {
  Translator Reader(Files);
  if (Error E = Reader.read(Flags))
    return E;
  return std::move(Reader).finish();
}

} // namespace cutidy
