// Polynomials with integer coefficients over numbered atoms.

#ifndef CUTIDY_PROVER_POLY_H
#define CUTIDY_PROVER_POLY_H

#include "cutidy/Model/Interval.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"
#include <array>
#include <cstdint>
#include <optional>
#include <span>

namespace cutidy {

using AtomId = std::uint32_t;

/// A product of atoms, newest first.
class Monomial {
public:
  static constexpr unsigned MaxDegree = 7;

  Monomial() = default;
  explicit Monomial(AtomId A) : Factors{A}, Degree(1) {}

  std::span<const AtomId> atoms() const { return {Factors.data(), Degree}; }
  unsigned degree() const { return Degree; }
  unsigned count(AtomId A) const { return std::ranges::count(atoms(), A); }
  /// With one factor `A` fewer.
  Monomial without(AtomId A) const;
  std::optional<Monomial> times(const Monomial &Other) const;
  auto operator<=>(const Monomial &) const = default;

private:
  std::array<AtomId, MaxDegree> Factors{}; // Atoms are numbered from 1.
  std::uint32_t Degree = 0;
};

struct Summand {
  Monomial Product;
  Int Coefficient;
  bool operator==(const Summand &) const = default;
};

/// Equal polynomials compare equal. One that outgrows the limits on degree,
/// length or coefficients becomes invalid, and so does all that uses it.
class Poly {
public:
  Poly(Int Constant = 0) : Constant(Constant) {}
  explicit Poly(const Summand &S);
  static Poly atom(AtomId A) { return Poly({Monomial(A), 1}); }

  static Poly invalid();

  bool valid() const { return Valid; }
  bool isConstant() const { return Valid && Summands.empty(); }
  Int constant() const { return Constant; }
  /// All but the constant, ordered by their newest atom.
  const llvm::SmallVectorImpl<Summand> &summands() const { return Summands; }
  Poly withoutConstant() const { return *this - Constant; }
  /// The atom that this is, or 0.
  AtomId asAtom() const;
  llvm::SmallVector<AtomId, 8> atoms() const;
  bool mentions(AtomId A) const;
  /// The greatest common divisor of the coefficients, the constant aside.
  Int content() const;

  /// Bounds on it, from those that `RangeOf` gives for each atom.
  Interval range(llvm::function_ref<Interval(AtomId)> RangeOf) const;

  /// The summands that `Keep` accepts, without the constant.
  Poly filter(llvm::function_ref<bool(const Summand &)> Keep) const;
  /// The `C` in `C * A + D`. Invalid if `A` occurs squared.
  Poly coefficientOf(AtomId A) const;
  Poly substitute(AtomId A, const Poly &Replacement) const;
  /// Every coefficient is a multiple of `D`; the constant is rounded down.
  Poly dividedBy(Int D) const;

  Poly operator+(const Poly &Other) const { return plus(Other, 1); }
  Poly operator-(const Poly &Other) const { return plus(Other, -1); }
  Poly operator-() const { return Poly().plus(*this, -1); }
  Poly operator*(const Poly &Other) const;
  bool operator==(const Poly &Other) const {
    return Valid && Other.Valid && Constant == Other.Constant &&
           Summands == Other.Summands;
  }

  struct Hash {
    std::size_t operator()(const Poly &P) const;
  };

private:
  /// `*this + Other * Factor`.
  Poly plus(const Poly &Other, Int Factor) const;

  llvm::SmallVector<Summand, 4> Summands;
  Int Constant = 0;
  bool Valid = true;
};

} // namespace cutidy

#endif
