#include "FlagTable.h"
#include "cutidy/Frontend/CompileFlags.h"
#include "cutidy/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cutidy {

static std::string anchored(StringRef Path, StringRef Folder, bool Searched) {
  if (Path.empty() || sys::path::is_absolute(Path))
    return Path.str();
  std::string Inside = (Folder + "/" + Path).str();
  return Searched && !sys::fs::exists(Inside) ? Path.str() : Inside;
}

/// To nvcc a comma separates paths, and to Clang it is part of one.
static std::string anchoredList(StringRef List, StringRef Folder,
                                bool Searched) {
  if (std::string Whole = anchored(List, Folder, Searched);
      sys::fs::exists(Whole))
    return Whole;
  auto Anchor = [&](StringRef Path) {
    return anchored(Path, Folder, Searched);
  };
  return join(map_range(split(List, ','), Anchor), ",");
}

/// `Flags` with those for the host compiler among them: cutidy reads both
/// alike.
static std::vector<std::string> flattenHostFlags(ArrayRef<std::string> Flags) {
  std::vector<std::string> Flat;
  while (!Flags.empty()) {
    Flat.push_back(Flags.consume_front());
    std::optional<FlagUse> Use = matchFlag(Flat.back());
    if (!Use || (!Use->Value && Flags.empty()))
      continue;
    if (Use->Known.Does == Action::HostFlags) {
      std::vector<std::string> Inner =
          splitHostFlags(Use->Value ? *Use->Value : Flags.consume_front());
      Flat.pop_back();
      Flat.append_range(Inner);
    } else if (!Use->Value) {
      Flat.push_back(Flags.consume_front());
    }
  }
  return Flat;
}

std::vector<std::string> anchorPaths(ArrayRef<std::string> Flags,
                                     StringRef Folder) {
  const std::string Root = absolutePath(Folder);
  std::vector<std::string> Flat = flattenHostFlags(Flags);
  for (auto Flag = Flat.begin(); Flag != Flat.end(); ++Flag) {
    const std::optional<FlagUse> Use = matchFlag(*Flag);
    if (Use && !Use->Value && ++Flag == Flat.end())
      break;
    if (Use && is_contained({Action::Search, Action::Include,
                             Action::ToolkitRoot, Action::OptionsFile},
                            Use->Known.Does))
      *Flag = (Use->Value ? Use->Head.str() : "") +
              anchoredList(Use->Value.value_or(*Flag), Root,
                           Use->Known.Does == Action::Include);
  }
  return Flat;
}

} // namespace cutidy
