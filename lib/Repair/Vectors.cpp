#include "cutidy/Repair/Vectors.h"
#include "cutidy/Frontend/KnownHeaders.h"
#include "clang/AST/DeclCXX.h"
#include "clang/AST/Expr.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringSwitch.h"

using namespace clang;

namespace cutidy {

static const RecordDecl *asToolkitStruct(QualType Type) {
  const RecordDecl *Record = Type.isNull() ? nullptr : Type->getAsRecordDecl();
  if (!Record || !Record->getIdentifier() || !isInKnownHeader(Record))
    return nullptr;
  return Record;
}

static StringRef vectorPrefix(QualType Element) {
  const auto *Builtin = Element->getAs<BuiltinType>();
  if (!Builtin)
    return isFloat16(Element) ? asToolkitStruct(Element)->getName() : "";
  switch (Builtin->getKind()) {
  case BuiltinType::Char_S:
  case BuiltinType::SChar:
    return "char";
  case BuiltinType::Char_U:
  case BuiltinType::UChar:
    return "uchar";
  case BuiltinType::Short:
    return "short";
  case BuiltinType::UShort:
    return "ushort";
  case BuiltinType::Bool:
  case BuiltinType::Int:
    return "int";
  case BuiltinType::UInt:
    return "uint";
  case BuiltinType::Long:
    return "long";
  case BuiltinType::ULong:
    return "ulong";
  case BuiltinType::LongLong:
    return "longlong";
  case BuiltinType::ULongLong:
    return "ulonglong";
  case BuiltinType::Float:
    return "float";
  case BuiltinType::Double:
    return "double";
  default:
    return "";
  }
}

std::string Vector::maker() const {
  return llvm::StringSwitch<std::string>(Name)
      .Case("__half2", "__halves2half2")
      .Case("__nv_bfloat162", "__halves2bfloat162")
      .Default("make_" + Name);
}

bool isFloat16(QualType Type) {
  const RecordDecl *Record = asToolkitStruct(Type);
  return Record && (Record->getName() == "__half" ||
                    Record->getName() == "__nv_bfloat16");
}

bool isNumber(QualType Type) { return Type->isRealType() || isFloat16(Type); }

std::optional<Vector> vectorOf(QualType Element, unsigned Width) {
  if (Element.isNull() || vectorPrefix(Element).empty() || Width > 4 ||
      (isFloat16(Element) && Width != 2))
    return std::nullopt;
  return Vector{(vectorPrefix(Element) + Twine(Width)).str(), Element, Width};
}

std::optional<Vector> asVector(QualType Type) {
  const RecordDecl *Record = asToolkitStruct(Type);
  if (!Record || Record->field_empty() || Type.isVolatileQualified())
    return std::nullopt;
  std::optional<Vector> Plain =
      vectorOf(Record->field_begin()->getType(), range_size(Record->fields()));
  // CUDA 13 has variants by alignment, such as `double4_32a`.
  StringRef Stem = Record->getName();
  if (!Stem.consume_back("_16a"))
    Stem.consume_back("_32a");
  if (!Plain || Stem != Plain->Name)
    return std::nullopt;
  Plain->Name = Record->getName();
  return Plain;
}

bool isMakerCall(const CallExpr *Call) {
  const FunctionDecl *Callee = Call->getDirectCallee();
  const std::optional<Vector> Made = asVector(Call->getType());
  return Callee && Made && Call->getNumArgs() == Made->Width &&
         Callee->getNameAsString() == Made->maker() && isInKnownHeader(Callee);
}

static QualType commonInteger(const ASTContext &Context, QualType A,
                              QualType B) {
  const auto Promote = [&](QualType Type) {
    return Context.isPromotableIntegerType(Type)
               ? Context.getPromotedIntegerType(Type)
               : Type;
  };
  A = Promote(A);
  B = Promote(B);
  if (A->isSignedIntegerType() == B->isSignedIntegerType())
    return Context.getIntegerTypeOrder(A, B) >= 0 ? A : B;
  if (B->isSignedIntegerType())
    std::swap(A, B);
  if (Context.getIntWidth(A) > Context.getIntWidth(B))
    return A;
  return Context.getIntegerTypeOrder(A, B) < 0
             ? B
             : Context.getCorrespondingUnsignedType(A);
}

QualType commonType(const ASTContext &Context, QualType A, QualType B) {
  if (!isNumber(A) || !isNumber(B))
    return {};
  A = A.getUnqualifiedType();
  B = B.getUnqualifiedType();
  if (A->isFloatingType() && B->isFloatingType())
    return Context.getFloatingTypeOrder(A, B) >= 0 ? A : B;
  if (A->isFloatingType() || B->isFloatingType())
    return A->isFloatingType() ? A : B;
  if (isFloat16(A) && isFloat16(B))
    return ASTContext::hasSameType(A, B) ? A : Context.FloatTy;
  if (isFloat16(A) || isFloat16(B))
    return isFloat16(A) ? A : B;
  return commonInteger(Context, A, B);
}

/// Whether integer lanes of type `Lane` hold any value that `Scalar` can have.
/// Only a plain `int` is taken by its value: a `4u` asks for unsigned
/// arithmetic.
static bool fits(const Expr *Scalar, QualType Lane, const ASTContext &Context) {
  const QualType Type = Scalar->getType();
  if (!Type->isIntegerType())
    return false;
  const auto Limits = [&](QualType Of) {
    const unsigned Bits = Context.getIntWidth(Of);
    const bool Unsigned = Of->isUnsignedIntegerType();
    return std::pair(llvm::APSInt::getMinValue(Bits, Unsigned),
                     llvm::APSInt::getMaxValue(Bits, Unsigned));
  };
  auto [Least, Most] = Limits(Type);
  if (Type->isSpecificBuiltinType(BuiltinType::Int) &&
      !Scalar->isValueDependent())
    if (const std::optional<llvm::APSInt> Value =
            Scalar->getIntegerConstantExpr(Context))
      Least = Most = *Value;
  const auto [Lowest, Highest] = Limits(Lane);
  return llvm::APSInt::compareValues(Lowest, Least) <= 0 &&
         llvm::APSInt::compareValues(Most, Highest) <= 0;
}

std::optional<Vector> commonVector(const ASTContext &Context, const Expr *A,
                                   const Expr *B, unsigned Width) {
  if (!asVector(A->getType()))
    std::swap(A, B);
  std::optional<Vector> First = asVector(A->getType());
  const std::optional<Vector> Second = asVector(B->getType());
  const QualType Lane = First ? First->Element : A->getType();
  const QualType Other = Second ? Second->Element : B->getType();
  const QualType Common = commonType(Context, Lane, Other);
  if (Common.isNull())
    return std::nullopt;
  if (ASTContext::hasSameUnqualifiedType(Lane, Other))
    return First ? First : vectorOf(Lane.getUnqualifiedType(), Width);
  if (First && !Second &&
      (ASTContext::hasSameUnqualifiedType(Lane, Common) ||
       !Lane->isIntegerType() || fits(B, Lane, Context)))
    return First;
  return vectorOf(Common, Width);
}

} // namespace cutidy
