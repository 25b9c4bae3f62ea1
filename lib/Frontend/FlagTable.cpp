#include "FlagTable.h"
#include "cutidy/Text.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace cutidy {

constexpr ValueFlag ValueFlags[] = {
    {"-I --include-path --include-directory", Action::Search, "-I", true},
    {"-isystem --system-include", Action::Search, "-isystem", true},
    {"-iquote", Action::Search, "-iquote", true},
    {"-idirafter", Action::Search, "-idirafter", true},
    {"-include --include --pre-include", Action::Include, "-include"},
    {"-imacros", Action::Include, "-imacros"},
    {"-U --undefine-macro", Action::Define, "-U", true},
    {"-D --define-macro", Action::Define, "-D", true},
    {"-rdc --relocatable-device-code", Action::Relocatable},
    {"-std --std", Action::Standard},
    {"-arch --gpu-architecture -gencode --generate-code --cuda-gpu-arch "
     "--offload-arch",
     Action::Architecture},
    {"--cuda-path", Action::ToolkitRoot},
    {"-optf --options-file", Action::OptionsFile},
    {"@", Action::OptionsFile, "", true},
    {"-Xcompiler --compiler-options -Xpreprocessor -Xarch_device",
     Action::HostFlags},
    {"-Wp,", Action::HostFlags, "", true},
    {"-Xptxas --ptxas-options -Xlinker --linker-options -Xnvlink "
     "--nvlink-options -Xarchive --archive-options -Xfatbin --fatbin-options "
     "-Xcudafe -Xcicc -Xcuda-ptxas -Xcuda-fatbinary -Xarch_host -mllvm "
     "-run-args --run-args",
     Action::Skip},
};

std::optional<FlagUse> matchFlag(StringRef Flag) {
  for (const ValueFlag &Known : ValueFlags)
    for (const StringRef Spelling : split(Known.Spellings, ' ')) {
      StringRef Value = Flag;
      if (!Value.consume_front(Spelling))
        continue;
      if (Value.empty())
        return FlagUse{Known, Flag, std::nullopt};
      if (Value.consume_front("=") || Known.Joined)
        return FlagUse{Known, Flag.drop_back(Value.size()), Value};
    }
  return std::nullopt;
}

std::vector<std::string> splitList(StringRef List) {
  std::vector<std::string> Items(1);
  int Depth = 0;
  bool Quoted = false;
  for (size_t I = 0; I < List.size(); ++I) {
    const char C = List[I];
    Quoted ^= C == '"';
    Depth +=
        int(StringRef("([{<").contains(C)) - int(StringRef(")]}>").contains(C));
    if (List.substr(I).starts_with("\\,"))
      Items.back() += List[++I];
    else if (C == ',' && Depth <= 0 && !Quoted)
      Items.emplace_back();
    else
      Items.back() += C;
  }
  erase(Items, "");
  return Items;
}

std::vector<std::string> splitHostFlags(StringRef List) {
  return splitArguments(join(splitList(List), " "));
}

} // namespace cutidy
