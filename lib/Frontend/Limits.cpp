#include "cutidy/Frontend/Limits.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/CrashRecoveryContext.h"

using namespace clang;

namespace cutidy {

unsigned limitError(Preprocessor &PP) {
  return PP.getDiagnostics().getCustomDiagID(DiagnosticsEngine::Fatal,
                                             "%0 the limit of %1");
}

LimitWatcher::LimitWatcher(Preprocessor &PP) : PP(PP) {
  PP.setPreprocessToken(true);
}

bool LimitWatcher::reachesParser() {
  if (std::exchange(Tokens, PP.getTokenCount()) != PP.getTokenCount()) {
    MacroTokens = 0;
    return true;
  }
  if (++MacroTokens > MaxMacroTokens)
    if (auto *Run = llvm::CrashRecoveryContext::GetCurrent())
      Run->HandleExit(MacroLimitCode);
  return false;
}

void LimitWatcher::watch(const Token &Tok) {
  if (!PP.getDiagnostics().hasFatalErrorOccurred())
    measure(Tok);
  // A watcher has no other way to stop the parser, which would go on descending
  // after a fatal error. The token is the parser's own variable.
  if (PP.getDiagnostics().hasFatalErrorOccurred()) {
    auto &Current = const_cast<Token &>(Tok);
    const SourceLocation Where = Tok.getLocation();
    Current.startToken();
    Current.setKind(tok::eof);
    Current.setLocation(Where);
  }
}

bool LimitWatcher::opensList(const Token &Tok) const {
  return Tok.is(tok::l_brace) &&
         (Previous == tok::l_brace
              ? Opened.back().IsList
              : llvm::is_contained({tok::equal, tok::comma, tok::identifier,
                                    tok::l_paren, tok::r_square, tok::greater},
                                   Previous));
}

void LimitWatcher::measure(const Token &Tok) {
  Bracket &Inner = Opened.back();
  // `else` goes on with a statement that had ended.
  if ((Previous == tok::semi || Previous == tok::r_brace) &&
      !Tok.isOneOf(tok::kw_else, tok::comma)) {
    Inner.Commas = 0;
    Depth = Inner.Depth;
  }

  if (Tok.isOneOf(tok::l_paren, tok::l_square, tok::l_brace)) {
    Opened.push_back({++Depth, opensList(Tok)});
  } else if (Tok.isOneOf(tok::r_paren, tok::r_square, tok::r_brace)) {
    Depth = Inner.Depth;
    if (Opened.size() > 1)
      Opened.pop_back();
  } else if (Tok.is(tok::comma)) {
    Depth = Inner.Depth + (Inner.IsList ? 0 : ++Inner.Commas);
  } else if (!Tok.isOneOf(tok::identifier, tok::semi) && !Tok.isLiteral()) {
    ++Depth;
  }
  Previous = Tok.getKind();

  if (Opened.size() - 1 > MaxBracketDepth)
    refuse(Tok, "brackets nest deeper than", MaxBracketDepth);
  else if (Depth > MaxNesting)
    refuse(Tok, "operators and statements nest deeper than", MaxNesting);
  else if (Tokens > MaxTokens)
    refuse(Tok, "the file expands to more tokens than", MaxTokens);
}

void LimitWatcher::refuse(const Token &Tok, StringRef What, unsigned Limit) {
  PP.Diag(Tok, limitError(PP)) << What << Limit;
}

} // namespace cutidy
