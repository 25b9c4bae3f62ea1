// Lifts one function. Whatever is not understood becomes an opaque term or
// statement that keeps its text and has every effect that it might have.

#ifndef CUTIDY_LIFT_LIFTER_H
#define CUTIDY_LIFT_LIFTER_H

#include "Behaviour.h"
#include "cutidy/Lift/Lift.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"

namespace cutidy {

class Lifter {
public:
  Lifter(const clang::FunctionDecl &Decl, Function &Fn, FixityIndex &Index,
         BehaviourScanner &Scanner, bool TrustsConstants)
      : Decl(Decl), Context(Decl.getASTContext()), Fn(Fn), Terms(Fn.Terms),
        Index(Index), Scanner(Scanner), TrustsConstants(TrustsConstants) {}

  /// Fills in the parameters, and the body if the model can hold it.
  void run();

  /// The value of a constant expression, if rules may rely on it.
  std::optional<Int> trustedValue(const clang::Expr *E);

private:
  bool isDeclared(llvm::StringRef Name) const;
  void collectNames(Span Whole);

  // Types and variables.
  TypeRef liftType(clang::QualType Written);
  TypeRef liftRecord(clang::QualType T, std::string Name);
  Variable *declare(const clang::VarDecl *D);
  Variable *variableFor(const clang::VarDecl *D);
  Variable *edit(const Variable *V) { return Editable.lookup(V); }
  Variable *addVariable(Variable V);
  void hide(llvm::StringRef Name);
  void escape(TermRef Place);
  void decay(TermRef Array);
  void pin(TermRef T);
  void markAssigned(TermRef Target);
  TypeRef withoutSize(TypeRef Array);
  llvm::SmallVector<Variable *> pinNamed(Span Where);

  // Constants.
  TermRef namedConstant(const clang::Expr *E, TermRef Opaque, TypeRef Ty);
  TermRef liftNumber(const clang::Expr *E);
  TermRef widenUnknown(TermRef T, TypeRef Ty);
  bool isTrusted(const clang::Stmt *S);
  bool isTrusted(const clang::ValueDecl *D);
  bool hasTrustedSize(const clang::VarDecl *D);

  // Expressions. Each gives null if its part of the source has no clean text.
  TermRef lift(const clang::Expr *E);
  TermRef liftStructure(const clang::Expr *E);
  TermRef liftOpaque(const clang::Expr *E);
  TermRef opaqueTerm(const Behaviour &Does, TypeRef Ty, llvm::StringRef Text,
                     Span Where);
  TermRef liftImplicitCast(const clang::ImplicitCastExpr *E);
  TermRef liftExplicitCast(const clang::ExplicitCastExpr *E);
  TermRef liftSelect(const clang::ConditionalOperator *E);
  TermRef liftUnary(const clang::UnaryOperator *E);
  TermRef liftOperator(clang::BinaryOperatorKind Kind, const clang::Expr *Whole,
                       const clang::Expr *L, const clang::Expr *R);
  TermRef liftSubscript(const clang::Expr *Whole, const clang::Expr *Base,
                        const clang::Expr *Offset);
  TermRef liftMember(const clang::MemberExpr *E);
  TermRef liftCall(const clang::CallExpr *E);
  TermRef asCondition(TermRef T);

  // Statements.
  std::optional<Span> statementSpan(const clang::Stmt *S);
  std::optional<Block> liftArm(const clang::Stmt *S, unsigned &Resume,
                               Span &Braces);
  std::optional<Block> liftCompound(const clang::CompoundStmt *S, Span Braces);
  bool liftGap(Span Gap, unsigned &Resume, Block &Out);
  bool isLeadingDefinition(const Directive &Define, const Block &Before) const;
  bool isSelfContained(Span Region);
  bool isUnsettled(Span Where);
  void liftStmt(const clang::Stmt *S, Span Where, Block &Out);
  bool liftStructure(const clang::Stmt *S, Stmt &Out);
  bool liftDeclarations(const clang::DeclStmt *S, Span Where, Block &Out);
  Stmt liftDeclaration(const clang::VarDecl *D, Span Where);
  bool liftAssignment(const clang::Expr *E, Stmt &Out);
  bool liftSimple(const clang::Expr *E, Stmt &Out);
  bool liftIf(const clang::IfStmt *S, Stmt &Out);
  bool liftLoop(const clang::Stmt *Init, const clang::Expr *Cond,
                const clang::Expr *Step, const clang::Stmt *Body, Stmt &Out);
  bool setHead(clang::SourceLocation Keyword, clang::SourceLocation Close,
               Stmt &Out);
  void freeze(Stmt &S);
  StmtRef opaqueStmt(const clang::Stmt *S, Span Where);
  StmtRef unsettledStmt(Span Where);
  void noteDeclaration(const clang::Decl *D, bool Unsettled);
  void noteDeclarations(const clang::Stmt *S, bool Unsettled);

  const clang::FunctionDecl &Decl;
  clang::ASTContext &Context;
  Function &Fn;
  TermPool &Terms;
  FixityIndex &Index;
  BehaviourScanner &Scanner;
  bool TrustsConstants;

  llvm::DenseMap<const void *, TypeRef> Types;
  llvm::DenseMap<const clang::VarDecl *, Variable *> Variables;
  llvm::DenseMap<const Variable *, Variable *> Editable;
  llvm::StringMap<Variable *> Constants;
  llvm::DenseMap<const clang::ValueDecl *, bool> Trusted;
  /// Each name's variables, with the offsets at which their scopes end.
  llvm::StringMap<std::vector<std::pair<Variable *, unsigned>>> Named;
  /// From each name's first appearance in the function to its last.
  llvm::StringMap<Span> Extents;
  /// All that the function declares, in any scope.
  llvm::StringSet<> LocalNames;
  /// Variables whose type or meaning the preprocessor decides.
  llvm::StringSet<> UnsettledNames;
  unsigned Position = 0, ScopeEnd = 0;
  llvm::DenseSet<const Directive *> Accounted;
  bool Unsupported = false;
};

/// The model's operator, if it has one.
std::optional<Op> operatorFor(clang::BinaryOperatorKind Kind);

/// Adds what the file says of the kernel's launch: its bounds, and the shape
/// of its only launch.
void liftLaunch(const clang::FunctionDecl &Kernel,
                llvm::ArrayRef<const clang::FunctionDecl *> All,
                FixityIndex &Index, Lifter &Values, Function &Fn);

} // namespace cutidy

#endif
