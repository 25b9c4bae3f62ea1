// Guesses at how the data is laid out. A wrong guess costs only its test.

#include "FastPathFacts.h"
#include "llvm/ADT/DenseSet.h"

namespace cutidy {

namespace {

/// One axis of an address: `Digit * Stride`.
struct Axis {
  TermRef Digit, Stride;
};

/// The parameters that do nothing but scale a term in an address.
llvm::DenseSet<TermRef> findStrides(const Block &Body) {
  llvm::DenseSet<TermRef> Strides, Others;
  std::vector<TermRef> Rest;
  forEachSubterm(termsIn(Body), [&](TermRef T) {
    if (isSizeParameter(T))
      Others.insert(T);
    if (!T->is(Op::Index))
      return true;
    Rest.push_back((*T)[0]);
    for (TermRef Addend : flatten((*T)[1], Op::Add)) {
      bool Scaled = Addend->is(Op::Mul) && isSizeParameter((*Addend)[1]);
      if (Scaled || isSizeParameter(Addend))
        Strides.insert(Scaled ? (*Addend)[1] : Addend);
      if (!isSizeParameter(Addend))
        Rest.push_back(Scaled ? (*Addend)[0] : Addend);
    }
    return false;
  });
  forEachSubterm(Rest, [&](TermRef T) {
    Others.insert(T);
    return true;
  });
  for (TermRef Other : Others)
    Strides.erase(Other);
  return Strides;
}

/// The extent of `Inner`, if it is the digit just below `Outer` in one number.
TermRef extentBelow(TermRef Outer, TermRef Inner) {
  TermRef Quotient = Outer->is(Op::Rem) ? (*Outer)[0] : Outer;
  bool Adjacent = Inner->is(Op::Rem) && Quotient->is(Op::Div) &&
                  Inner->Args == Quotient->Args;
  return Adjacent && isOfSizes((*Inner)[1]) && Inner->isStable() &&
                 !mayBeHidden((*Inner)[1])
             ? (*Inner)[1]
             : nullptr;
}

class StrideFinder {
public:
  StrideFinder(Flow &State, const Block &Body)
      : State(State), Terms(State.Fn.Terms), Strides(findStrides(Body)) {}

  Premise Found{.Summary = "strides are compact"};

  void visit(TermRef Offset) {
    llvm::SmallVector<Axis> Axes;
    for (TermRef Addend : flatten(Offset, Op::Add)) {
      if (!Addend->is(Op::Mul) || !Strides.contains((*Addend)[1]))
        return;
      Axes.push_back({(*Addend)[0], (*Addend)[1]});
    }
    // Generators write the outermost axis first.
    if (!Found.Equal.contains(Axes.back().Stride))
      equate(Axes.back().Stride, Terms.constant(1, Axes.back().Stride->Ty));
    for (std::size_t I = Axes.size() - 1; I > 0; --I) {
      TermRef Outer = Axes[I - 1].Stride,
              Extent = extentBelow(Axes[I - 1].Digit, Axes[I].Digit);
      if (Extent && Extent->Ty == Outer->Ty &&
          Axes[I].Stride->Ty == Outer->Ty && !Found.Equal.contains(Outer) &&
          !Factors.contains(Outer) && Outer != Axes[I].Stride &&
          Outer->Ty->Signed && !mayBeHidden(Axes[I].Stride))
        equateProduct(Outer, Axes[I].Stride, Extent);
    }
  }

private:
  void equate(TermRef Stride, TermRef Value) {
    Found.Equal[Stride] = Value;
    if (TermRef Test = Terms.binary(Op::Eq, Stride, Value); !State.holds(Test))
      Found.Tests.push_back(Test);
  }

  void equateProduct(TermRef Stride, TermRef Inner, TermRef Extent) {
    TermRef Below =
        Found.Equal.lookup(Inner) ? Found.Equal.lookup(Inner) : Inner;
    TermRef Product = Terms.binary(Op::Mul, Extent, Below);
    if (!safe("fast-path.extent-defined", State.canEvaluate(Extent)) ||
        (Stride->Ty->isWide() && !State.canEvaluate(Product)))
      return;
    Factors.insert(Inner);
    if (TermRef Twin = Holders.lookup(Product); Twin || Product == Extent) {
      equate(Stride, Twin ? Twin : Extent);
      Found.Equal[Stride] = Product;
      return;
    }
    // In 64 bits the product cannot overflow, and equality shows that it fits.
    auto Wide = [&](TermRef T) {
      return T->Ty->isWide() ? T : Terms.cast(Terms.LongLongTy, T);
    };
    TermRef Exact = Terms.binary(Op::Mul, Wide(Extent),
                                 Wide(Stride->Ty->isWide() ? Below : Inner));
    Found.Tests.push_back(Terms.binary(Op::Eq, Wide(Stride), Exact));
    if (!Stride->Ty->isWide())
      Found.Assumed.push_back(
          Terms.binary(Op::Le, Terms.binary(Op::Mul, Wide(Extent), Wide(Below)),
                       Stride->Ty->range().Hi));
    Found.Equal[Stride] = Product;
    Holders[Product] = Stride;
  }

  Flow &State;
  TermPool &Terms;
  llvm::DenseSet<TermRef> Strides, Factors;
  /// The stride that has been tested to equal each product.
  TermMap Holders;
};

} // namespace

Premise findStrideFacts(Flow &State, const Block &Body) {
  StrideFinder Finder(State, Body);
  forEachTerm(Body, [&](TermRef T) {
    if (T->is(Op::Index) && (*T)[0]->Ty->isPointer())
      Finder.visit((*T)[1]);
  });
  return std::move(Finder.Found);
}

} // namespace cutidy
