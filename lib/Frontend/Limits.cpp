#include "cutidy/Frontend/Limits.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace cutidy {
namespace {

/// Bounds the depth of the AST from the tokens alone, before it is built.
class NestingMeter {
public:
  void take(const Token &Tok) {
    // `else` and the `while` of a `do` go on with a statement that had ended.
    if (AfterStatement && !Tok.isOneOf(tok::kw_else, tok::r_brace))
      restart();
    AfterStatement = Tok.isOneOf(tok::semi, tok::r_brace);

    if (Tok.isOneOf(tok::l_paren, tok::l_square, tok::l_brace)) {
      Opened.push_back(++Depth);
    } else if (Tok.isOneOf(tok::r_paren, tok::r_square, tok::r_brace)) {
      if (!Opened.empty())
        Depth = Opened.pop_back_val();
    } else if (Tok.is(tok::comma)) {
      restart();
    } else if (!Tok.isOneOf(tok::identifier, tok::semi) && !Tok.isLiteral()) {
      ++Depth;
    }
  }

  size_t brackets() const { return Opened.size(); }
  unsigned depth() const { return Depth; }

private:
  void restart() { Depth = Opened.empty() ? 0 : Opened.back(); }

  SmallVector<unsigned> Opened; ///< The depth just inside each open bracket.
  unsigned Depth = 0;
  bool AfterStatement = false;
};

class LimitWatcher {
public:
  explicit LimitWatcher(Preprocessor &PP) : PP(PP) {}

  void operator()(const Token &Tok) {
    if (!PP.getDiagnostics().hasFatalErrorOccurred())
      measure(Tok);
    // A watcher has no other way to stop the parser, which would go on
    // descending after a fatal error. The token is the parser's own variable.
    if (PP.getDiagnostics().hasFatalErrorOccurred()) {
      auto &Current = const_cast<Token &>(Tok);
      const SourceLocation Where = Tok.getLocation();
      Current.startToken();
      Current.setKind(tok::eof);
      Current.setLocation(Where);
    }
  }

private:
  void measure(const Token &Tok) {
    Nesting.take(Tok);
    if (Nesting.brackets() > MaxBracketDepth)
      refuse(Tok, "brackets nest deeper than", MaxBracketDepth);
    else if (Nesting.depth() > MaxNesting)
      refuse(Tok, "operators and statements nest deeper than", MaxNesting);
    else if (++Tokens > MaxTokens)
      refuse(Tok, "the file expands to more tokens than", MaxTokens);
  }

  void refuse(const Token &Tok, StringRef What, unsigned Limit) {
    PP.Diag(Tok, PP.getDiagnostics().getCustomDiagID(DiagnosticsEngine::Fatal,
                                                     "%0 the limit of %1"))
        << What << Limit;
  }

  Preprocessor &PP;
  NestingMeter Nesting;
  size_t Tokens = 0;
};

} // namespace

void enforceLimits(Preprocessor &PP) { PP.setTokenWatcher(LimitWatcher(PP)); }

} // namespace cutidy
