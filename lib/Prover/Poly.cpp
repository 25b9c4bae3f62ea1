#include "cutidy/Prover/Poly.h"
#include "llvm/ADT/STLExtras.h"

namespace cutidy {

namespace {

constexpr Int MaxCoefficient = power2(100);
constexpr unsigned MaxSummands = 48;

/// `Sum += A * B`; false if that passes the limit.
bool accumulate(Int &Sum, Int A, Int B) {
  Int Product = 0;
  if (B == 1 || B == -1)
    Product = B == 1 ? A : -A;
  else if (__builtin_mul_overflow(A, B, &Product) || Product > MaxCoefficient ||
           Product < -MaxCoefficient)
    return false;
  Sum += Product;
  return magnitude(Sum) <= MaxCoefficient;
}

} // namespace

Monomial Monomial::without(AtomId A) const {
  Monomial Rest;
  const auto *Dropped = std::ranges::find(Factors, A);
  for (const AtomId &Factor : atoms())
    if (&Factor != Dropped)
      Rest.Factors[Rest.Degree++] = Factor;
  return Rest;
}

std::optional<Monomial> Monomial::times(const Monomial &Other) const {
  Monomial Product;
  Product.Degree = Degree + Other.Degree;
  if (Product.Degree > MaxDegree)
    return std::nullopt;
  std::ranges::merge(atoms(), Other.atoms(), Product.Factors.begin(),
                     std::greater());
  return Product;
}

Poly::Poly(const Summand &S) {
  if (S.Product.degree() == 0)
    Constant = S.Coefficient;
  else if (S.Coefficient != 0)
    Summands.push_back(S);
}

Poly Poly::invalid() {
  Poly P;
  P.Valid = false;
  return P;
}

AtomId Poly::asAtom() const {
  bool Single = Constant == 0 && Summands.size() == 1 &&
                Summands[0].Coefficient == 1 &&
                Summands[0].Product.degree() == 1;
  return Single ? Summands[0].Product.atoms()[0] : 0;
}

llvm::SmallVector<AtomId, 8> Poly::atoms() const {
  llvm::SmallVector<AtomId, 8> Atoms;
  for (const Summand &S : Summands)
    for (AtomId A : S.Product.atoms())
      if (!llvm::is_contained(Atoms, A))
        Atoms.push_back(A);
  return Atoms;
}

bool Poly::mentions(AtomId A) const {
  return llvm::any_of(
      Summands, [&](const Summand &S) { return S.Product.count(A) != 0; });
}

Int Poly::content() const {
  Int Divisor = 0;
  for (const Summand &S : Summands)
    if ((Divisor = gcd(Divisor, S.Coefficient)) == 1)
      break;
  return Divisor;
}

Interval Poly::range(llvm::function_ref<Interval(AtomId)> RangeOf) const {
  if (!Valid)
    return {};
  Interval Sum = Interval::point(Constant);
  for (const Summand &S : Summands) {
    Interval Product = Interval::point(S.Coefficient);
    for (AtomId A : S.Product.atoms())
      Product = Product * RangeOf(A);
    Sum = Sum + Product;
  }
  return Sum;
}

Poly Poly::filter(llvm::function_ref<bool(const Summand &)> Keep) const {
  Poly Kept;
  Kept.Valid = Valid;
  llvm::copy_if(Summands, std::back_inserter(Kept.Summands), Keep);
  return Kept;
}

Poly Poly::coefficientOf(AtomId A) const {
  Poly Result;
  Result.Valid = Valid;
  // Taking one atom out of several products keeps their order.
  for (const Summand &S : Summands) {
    unsigned Power = S.Product.count(A);
    if (Power > 1)
      return invalid();
    if (Power == 1 && S.Product.degree() == 1)
      Result.Constant = S.Coefficient;
    else if (Power == 1)
      Result.Summands.push_back({S.Product.without(A), S.Coefficient});
  }
  return Result;
}

Poly Poly::substitute(AtomId A, const Poly &Replacement) const {
  return *this + coefficientOf(A) * (Replacement - atom(A));
}

Poly Poly::dividedBy(Int D) const {
  Poly Result = *this;
  for (Summand &S : Result.Summands)
    S.Coefficient /= D;
  Result.Constant = floorDivide(Constant, D);
  return Result;
}

Poly Poly::plus(const Poly &Other, Int Factor) const {
  Poly Sum(Constant);
  if (!Valid || !Other.Valid ||
      !accumulate(Sum.Constant, Other.Constant, Factor))
    return invalid();
  const Summand *Mine = Summands.begin();
  for (const Summand &Theirs : Other.Summands) {
    while (Mine != Summands.end() && Mine->Product > Theirs.Product)
      Sum.Summands.push_back(*Mine++);
    bool Shared = Mine != Summands.end() && Mine->Product == Theirs.Product;
    Int Coefficient = Shared ? (Mine++)->Coefficient : 0;
    if (!accumulate(Coefficient, Theirs.Coefficient, Factor))
      return invalid();
    if (Coefficient != 0)
      Sum.Summands.push_back({Theirs.Product, Coefficient});
  }
  Sum.Summands.append(Mine, Summands.end());
  if (Sum.Summands.size() > MaxSummands)
    return invalid();
  return Sum;
}

Poly Poly::operator*(const Poly &Other) const {
  if (!Other.Valid)
    return invalid();
  Poly Product = Poly().plus(*this, Other.Constant);
  for (const Summand &Theirs : Other.Summands) {
    Poly Shifted;
    for (const Summand &Mine : Summands) {
      auto Joined = Mine.Product.times(Theirs.Product);
      if (!Joined)
        return invalid();
      Shifted.Summands.push_back({*Joined, Mine.Coefficient});
    }
    if (Constant != 0)
      Shifted.Summands.push_back({Theirs.Product, Constant});
    Product = Product.plus(Shifted, Theirs.Coefficient);
  }
  return Product;
}

std::size_t Poly::Hash::operator()(const Poly &P) const {
  auto Hash = static_cast<std::uint64_t>(P.Constant);
  auto Mix = [&](std::uint64_t Word) {
    Hash = (Hash ^ Word) * 0x9e3779b97f4a7c15 + (Hash >> 29);
  };
  for (const Summand &S : P.Summands) {
    Mix(static_cast<std::uint64_t>(S.Coefficient));
    for (AtomId A : S.Product.atoms())
      Mix(A);
  }
  return Hash;
}

} // namespace cutidy
