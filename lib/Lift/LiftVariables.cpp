// Types and variables.

#include "Lifter.h"
#include "cutidy/Safe.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"

using namespace clang;

namespace cutidy {

TypeRef Lifter::liftRecord(QualType T, std::string Name) {
  const RecordDecl *Record = T->getAsRecordDecl();
  if (!Record || !Record->isCompleteDefinition() || !isBuiltIn(Record))
    return Terms.intern({TypeKind::Other, std::move(Name)});
  Type Lifted{TypeKind::Other, Record->getName().str(),
              static_cast<unsigned>(Context.getTypeSize(T))};
  // Generators define a `half` of their own for the targets that lack CUDA's.
  if (Lifted.Name == "__half" && Extents.contains("half") &&
      !Extents.contains("__half") && !isDeclared("half"))
    Lifted.Name = "half";
  else if (Fn.IsDeclared(Lifted.Name))
    Lifted.Name.insert(0, "::");
  if (!Record->getName().starts_with("__") && Record->getName() != "dim3" &&
      !Record->field_empty() && Record->field_begin()->getName() == "x") {
    Lifted.Kind = TypeKind::Vector;
    Lifted.Element = liftType(Record->field_begin()->getType());
    Lifted.Count = std::distance(Record->field_begin(), Record->field_end());
  }
  return Terms.intern(Lifted);
}

TypeRef Lifter::liftType(QualType Written) {
  QualType T = Written.getNonReferenceType().getCanonicalType();
  if (!T->isArrayType())
    T = T.getUnqualifiedType();
  if (TypeRef Known = Types.lookup(T.getAsOpaquePtr()))
    return Known;

  auto Lift = [&]() -> TypeRef {
    std::string Name = T.getAsString(Context.getPrintingPolicy());
    if (const ArrayType *Array = Context.getAsArrayType(T)) {
      const auto *Sized = dyn_cast<ConstantArrayType>(Array);
      QualType Base = Context.getBaseElementType(T);
      return Terms.intern(
          {.Kind = TypeKind::Array,
           .Name = Name,
           .Element = liftType(Array->getElementType()),
           .Count = Sized ? static_cast<unsigned>(Sized->getZExtSize()) : 0,
           .ConstElement = Base.isConstQualified(),
           .VolatileElement = Base.isVolatileQualified()});
    }
    // Where the file makes it `long long`, a `long *` is another type.
    if (T->isPointerType())
      for (auto [Kind, Alias] : {std::pair(BuiltinType::Long, "int64_t"),
                                 std::pair(BuiltinType::ULong, "uint64_t")})
        Unsupported |= T->getPointeeType()->isSpecificBuiltinType(Kind) &&
                       Extents.contains(Alias) && Index.isMacro(Alias);
    // The model cannot spell a pointer to a `__restrict__` one.
    if (T->isPointerType() && !T->getPointeeType().isRestrictQualified())
      return Terms.pointerTo(liftType(T->getPointeeType()),
                             T->getPointeeType().isConstQualified(),
                             T->getPointeeType().isVolatileQualified());
    const auto *Builtin = dyn_cast<BuiltinType>(T);
    if (!Builtin || !T->isArithmeticType() || T->isDependentType())
      return liftRecord(T, Name);
    auto Bits = static_cast<unsigned>(Context.getTypeSize(T));
    switch (Builtin->getKind()) {
    case BuiltinType::Bool:
      return Terms.BoolTy;
    case BuiltinType::UInt:
      return Terms.UnsignedTy;
    case BuiltinType::Float:
    case BuiltinType::Double:
      return Terms.intern({TypeKind::Float, Name, Bits});
    case BuiltinType::Long:
    case BuiltinType::ULong:
      // `int64_t` is `long` here, but not on every platform.
      for (llvm::StringRef Alias : {"int64_t", "uint64_t", "size_t"})
        if (Extents.contains(Alias) && !Index.isMacro(Alias) &&
            (Alias == "int64_t") == T->isSignedIntegerType() &&
            Written.getUnqualifiedType().getAsString() == Alias)
          Name = Alias;
      [[fallthrough]];
    case BuiltinType::SChar:
    case BuiltinType::UChar:
    case BuiltinType::Short:
    case BuiltinType::UShort:
    case BuiltinType::Int:
    case BuiltinType::LongLong:
    case BuiltinType::ULongLong:
      return Terms.intern(
          {TypeKind::Integer, Name, Bits, T->isSignedIntegerType()});
    // Plain `char` is here too: platforms differ on its sign.
    default:
      return Terms.intern({TypeKind::Other, Name, Bits});
    }
  };
  TypeRef Lifted = Lift();
  return Types[T.getAsOpaquePtr()] = Lifted;
}

TypeRef Lifter::withoutSize(TypeRef Array) {
  Type Unsized = *Array;
  Unsized.Name += " of unknown size";
  Unsized.Count = 0;
  return Terms.intern(Unsized);
}

Variable *Lifter::addVariable(Variable V) {
  Variable *Added = Terms.declare(std::move(V));
  return Editable[Added] = Added;
}

void Lifter::hide(llvm::StringRef Name) {
  auto &Visible = Named[Name];
  llvm::erase_if(Visible,
                 [&](const auto &Entry) { return Entry.second <= Position; });
  for (auto [Outer, End] : Visible)
    Outer->Hidden = true;
}

Variable *Lifter::declare(const VarDecl *D) {
  Variable V{D->getNameAsString(), liftType(D->getType())};
  V.Where = Index.spanOf(D->getLocation()).value_or(Fn.NameAt);
  V.Kind = D->getType()->isReferenceType() ? Storage::Global
           : isa<ParmVarDecl>(D)           ? Storage::Parameter
           : D->hasAttr<CUDASharedAttr>()  ? Storage::Shared
           : D->hasLocalStorage()          ? Storage::Local
                                           : Storage::Global;
  V.Restrict = D->getType().isRestrictQualified();
  V.Volatile = D->getType().getNonReferenceType().isVolatileQualified();
  // A constructor may keep the object's address.
  const CXXRecordDecl *Class =
      D->getType()->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  V.Escapes = Class && Class->hasDefinition() && !isBuiltIn(Class) &&
              (!Class->isTrivial() || Class->hasUserDeclaredConstructor());
  V.External = D->hasExternalStorage();
  V.StartsUnset = D->isLocalVarDecl() && !D->hasInit();
  // A parameter's alignment is that of what it points to.
  if (D->isLocalVarDecl() && D->hasAttr<AlignedAttr>() && !D->isInvalidDecl() &&
      !D->hasDependentAlignment() && !D->getType()->isDependentType())
    V.Alignment = D->getMaxAlignment() / 8;
  Span Extent = Extents.lookup(V.Name);
  V.NameReused = Extent.Begin < V.Where.Begin || Extent.End > ScopeEnd ||
                 Index.NamesInMacros.contains(V.Name);

  if (V.Ty->isArray() && !safe("lift.trusted-size", hasTrustedSize(D)))
    V.Ty = withoutSize(V.Ty);
  if (auto Array = D->getTypeSourceInfo()
                       ->getTypeLoc()
                       .getUnqualifiedLoc()
                       .getAs<ArrayTypeLoc>();
      Array && Array.getLBracketLoc().isFileID() &&
      Array.getRBracketLoc().isFileID())
    if (auto Brackets = Index.spanOf(Array.getBracketsRange());
        Brackets && Index.commentsIn(*Brackets).empty() &&
        Index.text(*Brackets).starts_with('[') &&
        Index.text(*Brackets).ends_with(']'))
      V.ExtentAt = {Brackets->Begin + 1, Brackets->End - 1};
  V.Pinned = Index.NamesInMacros.contains(V.Name);
  // A type or a pragma may name a constant, which no term would show.
  const Expr *Init = isa<ParmVarDecl>(D) ? nullptr : D->getInit();
  if (Init && D->getType().isConstQualified() &&
      (Init->isValueDependent() || D->isUsableInConstantExpressions(Context))) {
    V.Pinned = V.Literal = true;
    V.Editable = !safe("lift.constant-level", TrustsConstants);
  }

  hide(V.Name);
  Variable *Added = addVariable(std::move(V));
  Named[Added->Name].emplace_back(Added, ScopeEnd);
  return Variables[D] = Added;
}

Variable *Lifter::variableFor(const VarDecl *D) {
  if (Variable *Known = Variables.lookup(D))
    return Known;
  QualType T = D->getType();
  bool IsConstant = !D->isLocalVarDeclOrParm() && isConstant(D);
  Variable V{D->getNameAsString(), liftType(T),
             IsConstant && T->isIntegerType() ? Storage::Constant
                                              : Storage::Global};
  V.Volatile = T.getNonReferenceType().isVolatileQualified();
  V.Escapes = V.Kind == Storage::Global;
  V.Hidden = LocalNames.contains(V.Name);
  if (V.Ty->isArray())
    V.Ty = withoutSize(V.Ty);
  Variable *Added = addVariable(std::move(V));
  Named[Added->Name].emplace_back(Added, Fn.Braces.End);
  return Variables[D] = Added;
}

/// The object that `Place` is a member or an element of.
static TermRef wholeObject(TermRef Place) {
  while (Place->is(Op::Member) ||
         (Place->is(Op::Index) && (*Place)[0]->Ty->isArray()))
    Place = (*Place)[0];
  return Place;
}

void Lifter::escape(TermRef Place) {
  Place = wholeObject(Place);
  if (Place->is(Op::Select)) {
    escape((*Place)[1]);
    escape((*Place)[2]);
  } else if (Variable *V = edit(Place->Var);
             V && V->Kind != Storage::Constant) {
    V->Escapes = V->Pinned = true;
  }
}

void Lifter::decay(TermRef Array) {
  // The terms show what becomes of the pointer, so no text names the array.
  if (Variable *V = edit(Array->Var); V && V->Kind == Storage::Shared)
    V->Escapes = true;
  else
    escape(Array);
}

void Lifter::pin(TermRef T) {
  forEachSubterm(T, [&](TermRef Sub) {
    if (Variable *V = edit(Sub->Var))
      V->Pinned = true;
    return true;
  });
}

/// Pins the variables that some text names. The AST does not show them all:
/// a type, a template argument or a disabled `assert` can name one too.
llvm::SmallVector<Variable *> Lifter::pinNamed(Span Where) {
  llvm::SmallVector<Variable *> Found;
  for (const RawToken &T : Index.tokensIn(Where))
    if (auto Known = T.isName() ? Named.find(Index.text(T.Where)) : Named.end();
        Known != Named.end())
      for (auto [V, End] : Known->second)
        if (End > Where.Begin && V->Kind != Storage::Constant &&
            !llvm::is_contained(Found, V))
          Found.emplace_back(V)->Pinned = true;
  return Found;
}

void Lifter::markAssigned(TermRef Target) {
  if (Variable *V = edit(wholeObject(Target)->Var))
    V->Assigned = true;
}

} // namespace cutidy
