#include "cutidy/Paths.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cutidy {

std::string absolutePath(StringRef Path) {
  SmallString<256> Whole(Path);
  // This fails only if the current folder is gone; opening files then says so.
  [[maybe_unused]] std::error_code EC = sys::fs::make_absolute(Whole);
  sys::path::remove_dots(Whole, /*remove_dot_dot=*/true);
  return Whole.str().str();
}

std::string resolveLinks(StringRef Path) {
  SmallString<256> Real;
  return std::string(sys::fs::real_path(Path, Real) ? Path : Real.str());
}

} // namespace cutidy
