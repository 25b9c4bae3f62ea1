#include "cutidy/Repair/Site.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace cutidy {

SourceRange Site::extent() const {
  const bool IsInContext = Is == Form::Conversion && Path.size() > 1;
  return Path.end()[IsInContext ? -2 : -1]->getSourceRange();
}

bool Site::assigns() const {
  const StringRef Op = Operator;
  return Op == "++" || Op == "--" ||
         (Op.ends_with("=") &&
          !llvm::is_contained({"==", "!=", "<=", ">="}, Op));
}

StringRef Site::arithmetic() const {
  return StringRef(Operator).drop_back(assigns() ? 1 : 0);
}

bool Site::isStatement() const {
  ArrayRef<const Stmt *> Around = Path;
  const Stmt *Whole = Around.consume_back();
  if (!Around.empty() && isa<FullExpr>(Around.back()))
    Whole = Around.consume_back();
  if (Around.empty())
    return false;
  const Stmt *Parent = Around.consume_back();
  const auto *Loop = dyn_cast<ForStmt>(Parent);
  // The last statement of `({ ... })` gives it its value.
  const bool IsValue = !Around.empty() && isa<StmtExpr>(Around.back()) &&
                       cast<CompoundStmt>(Parent)->body_back() == Whole;
  return (Loop && Loop->getInc() == Whole) ||
         (runsAsStatement(Parent, Whole) && !IsValue);
}

bool runsAsStatement(const Stmt *Parent, const Stmt *Child) {
  if (const auto *If = dyn_cast<IfStmt>(Parent))
    return Child == If->getThen() || Child == If->getElse();
  if (const auto *Do = dyn_cast<DoStmt>(Parent))
    return Child == Do->getBody();
  if (isa<ForStmt, CXXForRangeStmt, WhileStmt, SwitchCase, LabelStmt>(Parent))
    return Child == llvm::to_vector(Parent->children()).back();
  return isa<CompoundStmt>(Parent);
}

namespace {

class SiteFinder : public ConstDynamicRecursiveASTVisitor {
public:
  explicit SiteFinder(const ParsedFile &File) : PP(File.preprocessor()) {
    // Only the error says which operator a broken binary expression had.
    for (const ParseError &Error : File.errors())
      if (Error.Ranges.size() == 2 &&
          llvm::is_contained<unsigned>({diag::err_typecheck_invalid_operands,
                                        diag::err_ovl_no_viable_oper,
                                        diag::err_ovl_ambiguous_oper_binary},
                                       Error.ID))
        Operators[{Error.Ranges[0].getBegin(), Error.Ranges[1].getEnd()}] =
            Error.Where;
  }

  bool TraverseDecl(const Decl *D) override {
    if (!D || PP.getSourceManager().isInSystemHeader(D->getLocation()))
      return true;
    return ConstDynamicRecursiveASTVisitor::TraverseDecl(D);
  }

  bool TraverseStmt(const Stmt *S) override {
    Path.push_back(S);
    ConstDynamicRecursiveASTVisitor::TraverseStmt(S);
    Path.pop_back();
    return true;
  }

  bool VisitVarDecl(const VarDecl *Variable) override {
    LastVariable = Variable;
    return true;
  }

  bool VisitRecoveryExpr(const RecoveryExpr *Broken) override {
    const ArrayRef<const Expr *> Operands = Broken->subExpressions();
    if (Operands.empty() || llvm::any_of(Operands, [](const Expr *E) {
          return E->containsErrors() || E->isTypeDependent() ||
                 E->getType().isNull();
        }))
      return true;
    Site &At = Sites.emplace_back(Site{Broken, Path});
    if (LastVariable && LastVariable->getInit() == Broken)
      At.Initializes = LastVariable;
    classify(At);
    return true;
  }

  std::vector<Site> Sites;

private:
  std::string spelling(SourceLocation Where) const {
    SmallString<8> Buffer;
    return PP.getSpelling(PP.getSourceManager().getSpellingLoc(Where), Buffer)
        .str();
  }

  void classify(Site &At) const {
    const SourceLocation Begin = At.Broken->getBeginLoc();
    const SourceLocation End = At.Broken->getEndLoc();
    const bool Starts = Begin == At.operand(0)->getBeginLoc();
    const bool Ends = End == At.operand(At.operandCount() - 1)->getEndLoc();
    const auto Set = [&](Site::Form Is, std::string Operator = "") {
      At.Is = Is;
      At.Operator = std::move(Operator);
    };

    if (const auto *Callee = dyn_cast<OverloadExpr>(At.operand(0)))
      Set(Site::Form::Call, Callee->getName().getAsString());
    else if (At.operand(0)->hasPlaceholderType(BuiltinType::BoundMember) ||
             At.operand(0)->getType()->isFunctionType())
      Set(Site::Form::Call);
    else if (At.operandCount() == 3 && Starts && Ends)
      Set(Site::Form::Conditional);
    else if (At.operandCount() == 2 && Operators.contains({Begin, End}))
      Set(Site::Form::Binary, spelling(Operators.lookup({Begin, End})));
    else if (At.operandCount() != 1)
      Set(Site::Form::Other);
    else if (Starts != Ends)
      Set(Ends ? Site::Form::Prefix : Site::Form::Postfix,
          spelling(Ends ? Begin : End));
    else if (Starts || (At.Initializes && spelling(Begin) == "("))
      Set(Site::Form::Conversion);
  }

  const Preprocessor &PP;
  llvm::DenseMap<std::pair<SourceLocation, SourceLocation>, SourceLocation>
      Operators;
  std::vector<const Stmt *> Path;
  const VarDecl *LastVariable = nullptr;
};

} // namespace

std::vector<Site> findSites(const ParsedFile &File) {
  SiteFinder Finder(File);
  Finder.TraverseAST(File.context());
  return std::move(Finder.Sites);
}

} // namespace cutidy
