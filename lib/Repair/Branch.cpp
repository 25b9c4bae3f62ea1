#include "cutidy/Repair/Branch.h"

using namespace clang;

namespace cutidy {

StringRef directiveAt(const Patch &File, ArrayRef<Patch::Token> Tokens) {
  return Tokens.size() > 1 && Tokens[0].Kind == tok::hash &&
                 Tokens[0].StartsLine
             ? File.text(Tokens[1].Where)
             : "";
}

/// Where the line after the directive begins. Comments and backslashes can make
/// a directive longer than a line.
static unsigned endOfDirective(const Patch &File,
                               ArrayRef<Patch::Token> Tokens) {
  const Patch::Token *Next = std::find_if(
      Tokens.begin() + 1, Tokens.end(), std::mem_fn(&Patch::Token::StartsLine));
  return File.source().find('\n', std::prev(Next)->Where.End) + 1;
}

std::optional<Branch> branchAround(unsigned Offset, const Patch &File,
                                   ArrayRef<Patch::Token> Tokens) {
  struct Conditional {
    unsigned Begin = 0;
    unsigned BodyBegin = 0; ///< Of the branch being read.
    /// Where its branch around `Offset` ended.
    std::optional<unsigned> Left;
  };
  std::vector<Conditional> Open;
  std::optional<Branch> Found;
  for (; !Tokens.empty(); Tokens = Tokens.drop_front()) {
    const StringRef Directive = directiveAt(File, Tokens);
    const unsigned Here = Tokens.front().Where.Begin;
    if (Directive.starts_with("if"))
      Open.push_back({Here, endOfDirective(File, Tokens)});
    if (Open.empty() || !(Directive == "endif" || Directive.starts_with("el")))
      continue;

    Conditional &Inner = Open.back();
    if (Inner.BodyBegin <= Offset && Offset < Here) {
      Inner.Left = Here;
      if (!Found)
        Found = {{Inner.BodyBegin, Here}, Open.front().Begin};
    }
    if (Directive != "endif") {
      Inner.BodyBegin = endOfDirective(File, Tokens);
      continue;
    }
    if (Found && Inner.Left)
      Found->Alternatives.push_back({*Inner.Left, Here});
    Open.pop_back();
  }
  return Found;
}

} // namespace cutidy
