#include "cutidy/Paths.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cutidy {
namespace {

struct PathFlag {
  StringLiteral Spelling;
  /// The compiler also looks for the file on the include path.
  bool Searched = false;
};

/// The first spelling that begins a flag counts.
constexpr PathFlag PathFlags[] = {
    {"-I"},
    {"--include-path"},
    {"--include-directory"},
    {"-isystem"},
    {"--system-include"},
    {"-iquote"},
    {"-idirafter"},
    {"-optf"},
    {"--options-file"},
    {"@"},
    {"--cuda-path"},
    {"-include", /*Searched=*/true},
    {"--include", /*Searched=*/true},
    {"--pre-include", /*Searched=*/true},
    {"-imacros", /*Searched=*/true},
};

std::string anchored(StringRef Path, StringRef Folder, bool Searched) {
  if (Path.empty() || sys::path::is_absolute(Path))
    return Path.str();
  std::string Inside = (Folder + "/" + Path).str();
  return Searched && !sys::fs::exists(Inside) ? Path.str() : Inside;
}

/// To nvcc a comma separates paths, and to Clang it is part of one.
std::string anchoredList(StringRef List, StringRef Folder, bool Searched) {
  if (std::string Whole = anchored(List, Folder, Searched);
      sys::fs::exists(Whole))
    return Whole;
  auto Anchor = [&](StringRef Path) {
    return anchored(Path, Folder, Searched);
  };
  return join(map_range(split(List, ','), Anchor), ",");
}

} // namespace

std::string absolutePath(StringRef Path) {
  SmallString<256> Whole(Path);
  // This fails only if the current folder is gone; opening files then says so.
  [[maybe_unused]] std::error_code EC = sys::fs::make_absolute(Whole);
  sys::path::remove_dots(Whole, /*remove_dot_dot=*/true);
  return Whole.str().str();
}

void anchorPaths(std::vector<std::string> &Flags, StringRef Folder) {
  std::string Root = absolutePath(Folder);
  for (auto Flag = Flags.begin(); Flag != Flags.end(); ++Flag) {
    const PathFlag *Known = find_if(PathFlags, [&](const PathFlag &Each) {
      return Flag->starts_with(Each.Spelling);
    });
    if (Known == std::end(PathFlags))
      continue;
    size_t Start = Known->Spelling.size();
    if (Flag->size() > Start)
      Start += (*Flag)[Start] == '=';
    else if (++Flag != Flags.end())
      Start = 0;
    else
      return;
    *Flag = Flag->substr(0, Start) +
            anchoredList(Flag->substr(Start), Root, Known->Searched);
  }
}

} // namespace cutidy
