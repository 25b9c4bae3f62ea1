#include "Behaviour.h"
#include "Configuration.h"
#include "cutidy/Frontend/Declarations.h"
#include "cutidy/Frontend/KnownHeaders.h"
#include "cutidy/Safe.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclCXX.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace clang;

namespace cutidy {

namespace {

bool startsWithAny(llvm::StringRef Name,
                   std::initializer_list<llvm::StringRef> Prefixes) {
  return llvm::any_of(Prefixes,
                      [&](llvm::StringRef P) { return Name.starts_with(P); });
}

/// Numbers, `half` and its kin, and CUDA's vector structs.
bool isPlainValue(QualType T) {
  if (T->isReferenceType() && T->getPointeeType().isConstQualified())
    T = T->getPointeeType();
  const RecordDecl *Record = T->getAsRecordDecl();
  return !T.isVolatileQualified() &&
         (T->isArithmeticType() || (Record && isBuiltIn(Record)));
}

/// Whether PTX declares a register, a variable or a label outside braces, which
/// it can do only once.
bool declaresName(llvm::StringRef Code) {
  auto IsDirective = [](llvm::StringRef Statement) {
    return Statement.ltrim().starts_with(".");
  };
  return !Code.ltrim().starts_with("{") &&
         (Code.contains(".reg") ||
          llvm::any_of(llvm::split(Code, ';'), IsDirective) ||
          Code.count(':') > 2 * Code.count("::"));
}

unsigned traitsOfBuiltIn(const FunctionDecl *Callee) {
  llvm::StringRef Name = Callee->getIdentifier() ? Callee->getName() : "";
  if (Name == "__builtin_assume" || Name == "__builtin_expect")
    return 0;
  if (Name == "__ldg")
    return Reads;
  if (startsWithAny(Name, {"atomic", "__threadfence"}))
    return Reads | Writes | Ordered | PerThread;
  bool OnValues = llvm::all_of(Callee->parameters(), [](const ParmVarDecl *P) {
    return isPlainValue(P->getType());
  });
  const auto *Method = dyn_cast<CXXMethodDecl>(Callee);
  bool Computes =
      Method ? isa<CXXConstructorDecl>(Method) ||
                   (Method->isConst() && !Method->isVolatile() &&
                    isa<CXXConversionDecl>(Method))
             : Callee->isOverloadedOperator() || isArithmeticName(Name);
  return safe("lift.pure-built-in", OnValues && Computes) ? 0 : Unknown;
}

} // namespace

bool isArithmeticName(llvm::StringRef Name) {
  static const llvm::StringSet<> Math = [] {
    llvm::StringSet<> Names = {
        "abs",     "labs",  "llabs",  "min",      "max",    "umin",
        "umax",    "llmin", "llmax",  "ullmin",   "ullmax", "fma",
        "fdivide", "ldexp", "scalbn", "lrint",    "lround", "llrint",
        "llround", "isnan", "isinf",  "isfinite", "signbit"};
    for (llvm::StringRef List : {UnaryMath, BinaryMath})
      Names.insert_range(llvm::split(List, ' '));
    return Names;
  }();
  auto IsMath = [](llvm::StringRef N) {
    return Math.contains(N) || (N.consume_back("f") && Math.contains(N));
  };
  if (Name.starts_with("make_") || IsMath(Name))
    return true;
  if (Name.consume_front("__"))
    return IsMath(Name) ||
           startsWithAny(
               Name, {"float",    "double",   "half",       "bfloat",    "int",
                      "uint",     "short",    "ushort",     "ll2",       "ull2",
                      "longlong", "low",      "high",       "halves",    "hadd",
                      "hsub",     "hmul",     "hdiv",       "hfma",      "hmax",
                      "hmin",     "hneg",     "habs",       "hlt",       "hle",
                      "hgt",      "hge",      "heq",        "hne",       "fadd",
                      "fsub",     "fmul",     "fdiv",       "fma",       "frcp",
                      "fsqrt",    "frsqrt",   "mul",        "umul",      "clz",
                      "popc",     "ffs",      "brev",       "byte_perm", "dp4a",
                      "dp2a",     "saturate", "funnelshift"});
  return (Name.consume_front("h2") || Name.consume_front("h")) && IsMath(Name);
}

bool isBuiltIn(const Decl *D) {
  if (const auto *Method = dyn_cast<CXXMethodDecl>(D))
    D = Method->getParent();
  if (const auto *Record = dyn_cast<RecordDecl>(D)) {
    // CUDA's other classes may do anything.
    llvm::StringRef Name = Record->getIdentifier() ? Record->getName() : "";
    if (Name.empty() || !(startsWithAny(Name, {"__half", "__nv_"}) ||
                          llvm::is_contained("1234", Name.back())))
      return false;
  }
  const DeclContext *Home = D->getDeclContext()->getRedeclContext();
  return (Home->isTranslationUnit() || Home->isStdNamespace()) &&
         (D->isImplicit() || isInKnownHeader(D));
}

bool isStatic(const VarDecl *V) {
  return !V->hasLocalStorage() || V->hasAttr<CUDASharedAttr>();
}

bool isConstant(const VarDecl *V) {
  // Dynamic shared memory can be written under another name.
  return V->getType().isConstQualified() &&
         !V->getType().isVolatileQualified() && !V->hasAttr<CUDASharedAttr>();
}

bool runsCodeAtEnd(const VarDecl *V) {
  return V->getType().isDestructedType() || V->hasAttr<CleanupAttr>();
}

std::optional<Storage> launchVariable(const ValueDecl *D) {
  if (!D->getIdentifier() || !isa<VarDecl>(D) || !isBuiltIn(D))
    return std::nullopt;
  return llvm::StringSwitch<std::optional<Storage>>(D->getName())
      .Case("threadIdx", Storage::ThreadIdx)
      .Case("blockIdx", Storage::BlockIdx)
      .Case("blockDim", Storage::BlockDim)
      .Case("gridDim", Storage::GridDim)
      .Default(std::nullopt);
}

struct BehaviourScanner::Scan {
  BehaviourScanner &Scanner;
  bool InCallee = false;
  Behaviour Result;
  llvm::SmallPtrSet<const VarDecl *, 8> Inner;
  unsigned Loops = 0, Switches = 0;

  /// `Reading` is whether only the value of the place `S` is taken.
  void visit(const clang::Stmt *S, bool Reading = false) {
    if (!S)
      return;
    if (const auto *E = dyn_cast<Expr>(S))
      visitExpr(E, Reading);
    else
      visitStmt(S);
    const auto *Cast = dyn_cast<ImplicitCastExpr>(S);
    bool ChildReading =
        (Cast && Cast->getCastKind() == CK_LValueToRValue) ||
        (Reading && isa<ParenExpr, MemberExpr, ConditionalOperator>(S));
    bool IsLoop = isa<ForStmt, WhileStmt, DoStmt, CXXForRangeStmt>(S);
    Loops += IsLoop;
    Switches += isa<SwitchStmt>(S);
    const bool Jumped = Result.Jumps;
    for (const clang::Stmt *Child : S->children())
      visit(Child, ChildReading);
    if (isa<LambdaExpr>(S))
      Result.Jumps = Jumped;
    Loops -= IsLoop;
    Switches -= isa<SwitchStmt>(S);
  }

  void visitStmt(const clang::Stmt *S) {
    if (const auto *Assembly = dyn_cast<GCCAsmStmt>(S);
        Assembly && declaresName(Assembly->getAsmString()))
      Result.Traits |= Singular;
    // An instance of a template lacks the arm that it discards.
    const auto *If = dyn_cast<IfStmt>(S);
    if (isa<AsmStmt>(S) || (InCallee && If && If->isConstexpr()))
      Result.Traits |= Unknown;
    Result.HasLabel |= isa<LabelStmt, GotoStmt, IndirectGotoStmt>(S);
    Result.Jumps |= isa<ReturnStmt>(S) ||
                    (isa<ContinueStmt>(S) && Loops == 0) ||
                    (isa<BreakStmt>(S) && Loops + Switches == 0);
    if (const auto *Declarations = dyn_cast<DeclStmt>(S))
      for (const Decl *D : Declarations->decls())
        if (const auto *V = dyn_cast<VarDecl>(D)) {
          if (V->hasLocalStorage() && !V->getType()->isReferenceType())
            Inner.insert(V);
          // Every call of a function has the same static variables.
          if (!InCallee && isStatic(V))
            Result.Traits |= Singular;
          if (V->getType()->isDependentType() || runsCodeAtEnd(V))
            Result.Traits |= Unknown;
        }
  }

  void visitExpr(const Expr *E, bool Reading) {
    if (E->isGLValue() && E->getType().isVolatileQualified())
      Result.Traits |= Ordered;
    const auto *Unary = dyn_cast<UnaryOperator>(E);
    const auto *Binary = dyn_cast<BinaryOperator>(E);
    const auto *Field = dyn_cast<MemberExpr>(E);
    if (E->isTypeDependent() ||
        isa<CXXNewExpr, CXXDeleteExpr, LambdaExpr, CXXBindTemporaryExpr,
            AtomicExpr, PseudoObjectExpr, CXXDefaultInitExpr,
            CXXInheritedCtorInitExpr, VAArgExpr>(E))
      Result.Traits |= Unknown;
    if (const auto *Name = dyn_cast<DeclRefExpr>(E))
      use(Name->getDecl(), Reading);
    else if (const auto *Call = dyn_cast<CallExpr>(E))
      Result.Traits |= Scanner.traitsOfCall(*Call);
    else if (const auto *Construct = dyn_cast<CXXConstructExpr>(E))
      Result.Traits |= Construct->getConstructor()->isTrivial()
                           ? 0
                           : Scanner.traitsOfCall(Construct->getConstructor());
    else if (const auto *List = dyn_cast<InitListExpr>(E))
      visit(List->getArrayFiller());
    else if (const auto *Copy = dyn_cast<ArrayInitLoopExpr>(E))
      visit(Copy->getCommonExpr()->getSourceExpr());
    else if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(E))
      visit(Default->getExpr());
    else if (isa<ArraySubscriptExpr>(E) || (Binary && Binary->isPtrMemOp()) ||
             (Unary && Unary->getOpcode() == UO_Deref) ||
             (Field && (Field->isArrow() ||
                        Field->getMemberDecl()->getType()->isReferenceType() ||
                        isa<VarDecl>(Field->getMemberDecl()))))
      Result.Traits |= Reads;
    else if (Unary && Unary->isIncrementDecrementOp())
      write(Unary->getSubExpr());
    else if (Binary && Binary->isAssignmentOp())
      write(Binary->getLHS());
  }

  void use(const ValueDecl *D, bool Reading) {
    const auto *V = dyn_cast<VarDecl>(D);
    if (auto Launch = launchVariable(D)) {
      Result.Traits |= Launch == Storage::ThreadIdx ? PerThread : 0;
    } else if (V && !Inner.contains(V)) {
      bool IsConstant = isConstant(V) && V->getType()->isScalarType();
      if (V->getType()->isReferenceType() ||
          !(V->hasLocalStorage() || IsConstant))
        Result.Traits |= Reads;
      Result.Uses.try_emplace(V, true).first->second &= Reading || IsConstant;
    } else if (isa<BindingDecl>(D) || D->getType()->isReferenceType()) {
      Result.Traits |= Reads;
    }
  }

  void write(const Expr *Place) {
    Place = Place->IgnoreParens();
    if (const auto *Field = dyn_cast<MemberExpr>(Place);
        Field && !Field->isArrow() && isPlainValue(Field->getBase()->getType()))
      return write(Field->getBase());
    const auto *Name = dyn_cast<DeclRefExpr>(Place);
    if (!Name || !Inner.contains(dyn_cast<VarDecl>(Name->getDecl())))
      Result.Traits |= Reads | Writes;
  }
};

Behaviour BehaviourScanner::scan(const clang::Stmt *S) {
  Scan Walk{*this};
  Walk.visit(S);
  return std::move(Walk.Result);
}

unsigned BehaviourScanner::traitsOfCall(const CallExpr &Call) {
  const auto *Name =
      dyn_cast<DeclRefExpr>(Call.getCallee()->IgnoreParenImpCasts());
  // A copy of a lambda has a new type, for which a template has new statics.
  bool PassesLambda = !isa<CXXOperatorCallExpr>(Call) &&
                      llvm::any_of(Call.arguments(), [](const Expr *Argument) {
                        const CXXRecordDecl *Class =
                            Argument->getType()->getAsCXXRecordDecl();
                        return Class && Class->isLambda();
                      });
  // An argument's type may pick another overload.
  bool MayCallAnother =
      (Name && isConfigurable(*Name, Index)) ||
      llvm::any_of(Call.arguments(), [&](const Expr *Argument) {
        return Argument->getType()->isRecordType() &&
               isConfigurable(Argument->IgnoreImplicit()->getType(), Index);
      });
  return traitsOfCall(Call.getDirectCallee()) | (PassesLambda ? Singular : 0) |
         (MayCallAnother ? Unknown : 0);
}

unsigned BehaviourScanner::traitsOfCall(const FunctionDecl *Callee) {
  if (!Callee)
    return Unknown;
  // Entered as unknown first, which is the answer for recursion.
  if (auto [Known, IsNew] = Callees.try_emplace(Callee, Unknown); !IsNew)
    return Known->second;
  unsigned Traits =
      isBuiltIn(Callee) ? traitsOfBuiltIn(Callee) : traitsOfBody(Callee);
  return Callees[Callee] = Traits;
}

unsigned BehaviourScanner::traitsOfBody(const FunctionDecl *Callee) {
  const FunctionDecl *Definition = nullptr;
  const clang::Stmt *Body = Callee->getBody(Definition);
  if (!Body)
    return Unknown;
  Scan Walk{*this, /*InCallee=*/true};
  for (const ParmVarDecl *Parameter : Definition->parameters())
    if (!Parameter->getType()->isReferenceType())
      Walk.Inner.insert(Parameter);
  Walk.visit(Body);
  auto Where = Index.spanOf({Definition->getLocation(), Body->getEndLoc()});
  bool IsAllSeen = Where && !isa<CXXMethodDecl>(Callee) &&
                   !Callee->isNoReturn() && !Callee->isWeak() &&
                   safe("lift.settled-callee",
                        Index.hasOnlyPragmas(*Where) &&
                            !Index.conditionalAround(Body->getBeginLoc()) &&
                            Index.fixityOf(*Where) != Fixity::Unsettled);
  return IsAllSeen ? Walk.Result.Traits
                   : Unknown | (Walk.Result.Traits & Singular);
}

} // namespace cutidy
