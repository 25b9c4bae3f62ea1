#include "TermPrinter.h"
#include "cutidy/Emit/Print.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace cutidy {

namespace {

enum Precedence : std::uint8_t {
  Conditional = 1,
  LogicalOr,
  LogicalAnd,
  BitwiseOr,
  BitwiseXor,
  BitwiseAnd,
  Equality,
  Relational,
  Shift,
  Additive,
  Multiplicative,
  Prefix,
  Postfix,
};

bool isDereference(TermRef T) {
  return T->is(Op::Index) && (*T)[1]->isConst(0) && (*T)[0]->is(Op::Cast);
}

bool isLongLong(TypeRef Ty) {
  return llvm::StringRef(Ty->Name).ends_with("long long");
}

/// The suffix that gives a literal the type, if there is one.
std::optional<llvm::StringRef> literalSuffix(TypeRef Ty) {
  if (Ty->Bits == 32)
    return Ty->Signed ? "" : "u";
  if (isLongLong(Ty))
    return Ty->Signed ? "LL" : "ULL";
  return std::nullopt;
}

Precedence precedenceOf(TermRef T) {
  switch (T->Kind) {
  case Op::Const:
    return T->Value < 0 || (T->Ty->isInteger() && !literalSuffix(T->Ty))
               ? Prefix
               : Postfix;
  case Op::Index:
    return isDereference(T) ? Prefix : Postfix;
  case Op::Cast:
  case Op::AddressOf:
  case Op::Negate:
  case Op::BitNot:
  case Op::Not:
    return Prefix;
  case Op::Mul:
  case Op::Div:
  case Op::Rem:
    return Multiplicative;
  case Op::Add:
  case Op::Sub:
    return Additive;
  case Op::Shl:
  case Op::Shr:
    return Shift;
  case Op::Lt:
  case Op::Le:
  case Op::Gt:
  case Op::Ge:
    return Relational;
  case Op::Eq:
  case Op::Ne:
    return Equality;
  case Op::BitAnd:
    return BitwiseAnd;
  case Op::BitXor:
    return BitwiseXor;
  case Op::BitOr:
    return BitwiseOr;
  case Op::And:
    return LogicalAnd;
  case Op::Or:
    return LogicalOr;
  case Op::Select:
    return Conditional;
  default:
    return Postfix;
  }
}

std::string printConstant(Int Value, TypeRef Ty) {
  if (Ty->isBool())
    return Value ? "true" : "false";
  auto Suffix = literalSuffix(Ty);
  std::string Digits = toString(Value);
  // The least value has no literal: its magnitude does not fit.
  if (Ty->Signed && Ty->Bits >= 32 && Value == Ty->range().Lo)
    Digits = "(" + toString(Value + 1) + Suffix.value_or("").str() + " - 1)";
  else
    Digits += Suffix.value_or(Value >= power2(63) ? "ULL" : "");
  return Suffix ? Digits : "(" + Ty->Name + ")" + Digits;
}

/// Whether `T` is a literal that a plain `int` literal converts to.
bool isSmallConstant(TermRef T) {
  return T->is(Op::Const) && T->Ty->isInteger() &&
         magnitude(T->Value) < power2(31);
}

/// Whether `T` is a cast that arithmetic with a value of its type would make.
bool isUsualConversion(TermRef T) {
  if (!T->is(Op::Cast))
    return false;
  TypeRef From = (*T)[0]->Ty, To = T->Ty;
  if (To->Kind == TypeKind::Float)
    return From->isIntegral() ||
           (From->Kind == TypeKind::Float && From->Bits < To->Bits);
  return To->isInteger() && To->Bits >= 32 && From->isIntegral() &&
         (From->Bits < To->Bits ||
          (From->Bits == To->Bits && isLongLong(From) <= isLongLong(To) &&
           (From->Signed || !To->Signed)));
}

bool isPromotion(TermRef T) {
  return T->is(Op::Cast) && T->Ty->Name == "int" &&
         ((*T)[0]->Ty->Name == "char" || withoutWidening(T) != T);
}

/// The operand of a cast to `bool`, which a condition makes by itself.
TermRef asTruth(TermRef T) {
  return T->is(Op::Cast) && T->Ty->isBool() &&
                 (*T)[0]->Ty->Kind != TypeKind::Other
             ? (*T)[0]
             : T;
}

} // namespace

std::string TermPrinter::name(const Variable *V) const {
  auto Renamed = Names.find(V);
  return Renamed == Names.end() ? V->Name : Renamed->second;
}

std::string TermPrinter::print(TermRef T, unsigned Needed) {
  return precedenceOf(T) < Needed ? "(" + bare(T) + ")" : bare(T);
}

std::string TermPrinter::converted(TermRef T) {
  if (T->is(Op::Cast) && T->Ty->Kind == TypeKind::Float &&
      (*T)[0]->Ty->isIntegral())
    T = (*T)[0];
  if (isSmallConstant(T))
    return toString(T->Value);
  return print(T->Ty->isBool() ? T : withoutWidening(T));
}

/// `Convertible` is whether the other operand forces the operator's type.
std::string TermPrinter::operand(TermRef Parent, TermRef T, bool IsRight,
                                 bool Convertible) {
  if (Convertible && isSmallConstant(T))
    return toString(T->Value);
  if (Parent->isLogical())
    T = asTruth(T);
  else if (isPromotion(T) || (Convertible && isUsualConversion(T)))
    T = (*T)[0];
  Precedence Outer = precedenceOf(Parent), Inner = precedenceOf(T);
  // Few readers remember how shifts and bitwise operators rank.
  bool Obscure =
      (Outer == Shift || (Outer >= BitwiseOr && Outer <= BitwiseAnd))
          ? Inner < Prefix && T->Kind != Parent->Kind
      : Outer == LogicalOr
          ? Inner == LogicalAnd
          : Parent->isComparison() && (Inner == Shift || T->isComparison());
  return print(T, Obscure ? Prefix : Outer + IsRight);
}

std::string TermPrinter::binary(TermRef T) {
  TermRef A = (*T)[0], B = (*T)[1];
  bool Independent = T->is(Op::Shl) || T->is(Op::Shr) || T->Ty->isPointer();
  // One operand must keep the type, for the other to be converted to it.
  bool DropRight =
      isSmallConstant(B) ||
      (isUsualConversion(B) && !isPromotion(B) && !isSmallConstant(A));
  if (Independent)
    DropRight = isSmallConstant(B) || withoutWidening(B) != B;
  std::string Left = operand(T, A, false,
                             !Independent && !DropRight &&
                                 (isSmallConstant(A) || !isUsualConversion(B)));
  return Left + " " + spelling(T->Kind).str() + " " +
         operand(T, B, true, DropRight);
}

std::string TermPrinter::access(TermRef T) {
  TermRef Base = (*T)[0];
  if (isDereference(T))
    return "*" + print(Base, Prefix);
  if (T->is(Op::Index))
    return print(Base, Postfix) + "[" + converted((*T)[1]) + "]";
  if (Base->is(Op::Index) && (*Base)[1]->isConst(0) &&
      (*Base)[0]->Ty->isPointer())
    return print((*Base)[0], Postfix) + "->" + T->Text.str();
  return print(Base, Postfix) + "." + T->Text.str();
}

std::string TermPrinter::bare(TermRef T) {
  switch (T->Kind) {
  case Op::Const:
    return printConstant(T->Value, T->Ty);
  case Op::Literal:
  case Op::Opaque:
    return T->Text.str();
  case Op::Var:
    return name(T->Var);
  case Op::Call:
  case Op::Min:
  case Op::Max: {
    // `join` reads a range twice, so a lazy one would double at every level.
    auto Args =
        llvm::map_to_vector(T->Args, [&](TermRef Arg) { return print(Arg); });
    return (T->is(Op::Call) ? T->Text : spelling(T->Kind)).str() + "(" +
           llvm::join(Args, ", ") + ")";
  }
  case Op::Cast:
    return "(" + (T->Text.empty() ? T->Ty->Name : T->Text.str()) + ")" +
           print((*T)[0], Prefix);
  case Op::Index:
  case Op::Member:
    return access(T);
  case Op::AddressOf:
  case Op::Negate:
  case Op::BitNot:
  case Op::Not: {
    std::string Operand =
        print(T->is(Op::Not) ? asTruth((*T)[0]) : (*T)[0], Prefix);
    return spelling(T->Kind).str() +
           (Operand[0] == '-' ? "(" + Operand + ")" : Operand);
  }
  case Op::Select:
    return print(asTruth((*T)[0]), LogicalOr) + " ? " +
           print((*T)[1], LogicalOr) + " : " + print((*T)[2], Conditional);
  default:
    return binary(T);
  }
}

std::string TermPrinter::assignment(TermRef Target, TermRef Value,
                                    bool Compound) {
  TermRef Update = Value->is(Op::Cast) ? (*Value)[0] : Value;
  // A shift's right operand does not bring a conversion of its left one back.
  const auto IsImplied = Update->is(Op::Shl) || Update->is(Op::Shr)
                             ? isPromotion
                             : isUsualConversion;
  bool Updates = Compound && Update->Kind >= Op::Mul &&
                 Update->Kind <= Op::BitOr && !Update->isComparison() &&
                 ((*Update)[0] == Target ||
                  (IsImplied((*Update)[0]) && (*(*Update)[0])[0] == Target));
  if (!Updates)
    return print(Target) + " = " +
           (Value->Ty == Target->Ty ? converted(Value) : print(Value));
  TermRef Operand = (*Update)[1];
  if (Operand->isConst(1) && (Update->is(Op::Add) || Update->is(Op::Sub)) &&
      Update == Value)
    return (Update->is(Op::Add) ? "++" : "--") + print(Target, Prefix);
  return print(Target) + " " + spelling(Update->Kind).str() + "= " +
         ((*Update)[0] == Target ? converted(Operand) : print(Operand));
}

std::string print(TermRef T) { return TermPrinter().print(T); }

std::string excerpt(TermRef T) {
  constexpr std::size_t Longest = 60;
  std::string Text = print(T);
  Text = Text.substr(0, Text.find_first_of("\r\n"));
  return Text.size() <= Longest ? Text : Text.substr(0, Longest - 3) + "...";
}

} // namespace cutidy
