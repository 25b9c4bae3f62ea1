#include "Relocate.h"
#include "clang/Basic/TokenKinds.h"
#include "clang/Lex/DependencyDirectivesScanner.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;
namespace scan = clang::dependency_directives_scan;

namespace cutidy {
namespace {

StringRef spelling(StringRef Source, const scan::Token &Token) {
  return Source.substr(Token.Offset, Token.Length);
}

/// The first token of each header name in the file's directives.
Expected<std::vector<scan::Token>> headerNames(StringRef Source) {
  SmallVector<scan::Token> Tokens;
  SmallVector<scan::Directive> Directives;
  if (clang::scanSourceForDependencyDirectives(Source, Tokens, Directives))
    return createStringError("its preprocessor directives are malformed");

  std::vector<scan::Token> Names;
  for (const scan::Directive &Directive : Directives)
    // The name is two tokens after both `#` and `__has_include`.
    for (auto [Index, Name] : enumerate(Directive.Tokens))
      if ((Index == 2 && Directive.Kind == scan::pp_include) ||
          (Index > 2 &&
           spelling(Source, Directive.Tokens[Index - 2]) == "__has_include"))
        Names.push_back(Name);
  return Names;
}

std::string escapedForMake(StringRef Path) {
  return join(split(Path, ' '), "\\ ");
}

} // namespace

Expected<std::string> anchorIncludes(const std::string &Source,
                                     StringRef Folder) {
  Expected<std::vector<scan::Token>> Names = headerNames(Source);
  if (!Names)
    return Names.takeError();

  std::string Anchored = Source;
  for (const scan::Token &Token : reverse(*Names)) {
    StringRef Name = spelling(Source, Token);
    if (Token.is(clang::tok::raw_identifier))
      return createStringError("the macro " + Name +
                               " names a header, which a copy might not find");
    if (Name.consume_front("\"") && Name.consume_back("\"") &&
        !Name.starts_with("/") && sys::fs::is_regular_file(Folder + "/" + Name))
      Anchored.insert(Token.Offset + 1, (Folder + "/").str());
  }
  return Anchored;
}

std::string retargetDependencies(StringRef Rules, StringRef Copy,
                                 ArrayRef<std::string> Inputs) {
  auto [Target, Dependencies] = Rules.split(": ");
  if (Dependencies.empty())
    return Rules.str();
  std::string CopyName = escapedForMake(Copy);
  return (Target + ": " + join(map_range(Inputs, escapedForMake), " ") + " " +
          join(split(Dependencies, CopyName), ""))
      .str();
}

} // namespace cutidy
