#include "SuggestName.h"
#include "cutidy/Rules/Helpers.h"
#include "llvm/ADT/StringExtras.h"
#include <utility>

namespace cutidy {

namespace {

/// The name of the one variable in `T`, if it is short.
std::string soleVariable(TermRef T) {
  llvm::SmallVector<const Variable *> Found;
  forEachSubterm(T, [&](TermRef Sub) {
    if (Sub->Var)
      Found.push_back(Sub->Var);
    return true;
  });
  bool Usable =
      Found.size() == 1 && Found[0]->Name.size() < 20 &&
      llvm::all_of(
          Found[0]->Name, [](char C) { return llvm::isAlnum(C) || C == '_'; });
  return Usable ? Found[0]->Name : "";
}

std::string divisorName(TermRef Divisor) {
  if (Divisor->is(Op::Const))
    return "_" + toString(magnitude(Divisor->Value));
  std::string Name = soleVariable(Divisor);
  return Name.empty() ? "" : "_" + llvm::StringRef(Name).ltrim('_').str();
}

std::string indexName(TermRef T) {
  unsigned Kinds = 0, Axes = 0;
  llvm::SmallVector<llvm::StringRef> Parameters;
  forEachSubterm(T, [&](TermRef Sub) {
    if (const Variable *V = Sub->Var) {
      Kinds |= 1U << std::to_underlying(V->Kind);
      Axes |= V->isLaunchValue() ? 1U << V->Axis : 0;
      Parameters.push_back(V->Name);
    }
    return true;
  });
  auto Only = [&](std::initializer_list<Storage> Allowed) {
    unsigned Others = Kinds;
    for (Storage Kind : Allowed)
      Others &= ~(1U << std::to_underlying(Kind));
    return Others == 0;
  };
  if (Only({Storage::Parameter})) {
    std::string Joined = llvm::join(Parameters, "_");
    // `size_t` would hide the type.
    return Joined.size() < 16 && !Joined.empty() && llvm::isAlpha(Joined[0]) &&
                   Joined != "t"
               ? "size_" + Joined
               : "size";
  }
  if (Only({Storage::ThreadIdx, Storage::BlockDim}))
    return "thread_offset";
  if (Only({Storage::BlockIdx, Storage::BlockDim, Storage::Parameter}))
    return "block_offset";
  if (Only({Storage::ThreadIdx, Storage::BlockIdx, Storage::BlockDim}) &&
      isPower2(Axes))
    return std::string("global_") + "xyz"[floorLog2(Axes)];
  return "offset";
}

} // namespace

std::string nameAfter(const Variable *Buffer, const char *Suffix) {
  return llvm::StringRef(Buffer->Name).trim('_').str() + Suffix;
}

std::string suggestName(TermRef T, const Variable *Buffer) {
  while (T->is(Op::Cast))
    T = (*T)[0];
  if (T->Ty->isBool()) {
    TermRef First = flatten(flatten(T, Op::Or)[0], Op::And)[0];
    bool TestsSigns =
        T->is(Op::Or) && First->isOrdering() && (*First)[1]->isConst(0);
    return TestsSigns ? "same_sign" + divisorName((*First)[0]) : "in_bounds";
  }
  if (T->Ty->isPointer())
    return rootOf(T) ? nameAfter(rootOf(T), "_at") : "at";
  if (T->isDivision())
    return (T->is(Op::Div) ? "div" : "mod") +
           (divisorName((*T)[1]).empty() ? "_size" : divisorName((*T)[1]));
  if (isHelperCall(T))
    return T->Text.rsplit('_').second.str() +
           divisorName((*T)[T->Args.size() > 1]);
  // A quotient or remainder with its sign fixed up.
  if (T->is(Op::Select) ||
      (T->is(Op::Add) && ((*T)[1]->is(Op::Shr) || (*T)[1]->is(Op::BitAnd)))) {
    TermRef Plain = (*T)[T->is(Op::Select)];
    std::string Name = Plain->isDivision() ? suggestName(Plain)
                       : Plain->Var        ? Plain->Var->Name
                                           : "";
    if (Name.starts_with("div_") || Name.starts_with("mod_"))
      return "floor" + Name;
  }
  std::string Name = indexName(T);
  bool IsGeneric = !Name.starts_with("global_");
  return Buffer && IsGeneric ? nameAfter(Buffer, "_index") : Name;
}

} // namespace cutidy
