#include "Claim.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/FormatVariadic.h"
#include <map>

using llvm::formatv;

namespace cutidy {
namespace {

constexpr unsigned ResourceLimit = 50000;

std::string number(Int X) {
  return X < 0 ? "(- " + toString(-X) + ")" : toString(X);
}

class Encoder {
public:
  explicit Encoder(const AtomTable &Atoms) : Atoms(Atoms) {}

  std::string Text;

  void require(const std::string &Formula) {
    Text += "(assert " + Formula + ")\n";
  }

  std::string truth(const Poly &Condition) {
    return "(>= " + sum(Condition) + " 1)";
  }

  std::string sum(const Poly &P) {
    std::string Sum = number(P.constant());
    for (const Summand &S : P.summands()) {
      Sum += " (* " + number(S.Coefficient);
      for (const AtomId A : S.Product.atoms())
        Sum += " " + nameOf(A);
      Sum += ")";
    }
    return P.isConstant() ? Sum : "(+ " + Sum + ")";
  }

private:
  std::string declare() {
    std::string Name = "a" + std::to_string(Count++);
    Text += "(declare-const " + Name + " Int)\n";
    return Name;
  }

  std::string nameOf(AtomId Id) {
    if (const auto Known = Names.find(Id); Known != Names.end())
      return Known->second;
    const Atom &A = Atoms[Id];
    std::string Name = A.Kind == AtomKind::Symbol ? symbol(A.Range)
                       : A.isQuotient()           ? divide(A).first
                       : A.isRemainder()          ? divide(A).second
                                                  : choose(A);
    return Names[Id] = Name;
  }

  std::string symbol(Interval Range) {
    std::string Name = declare();
    if (Range.Lo != -Interval::Infinity)
      require(formatv("(>= {0} {1})", Name, number(Range.Lo)));
    if (Range.Hi != Interval::Infinity)
      require(formatv("(<= {0} {1})", Name, number(Range.Hi)));
    return Name;
  }

  /// A condition is a choice between 1 and 0.
  std::string choose(const Atom &A) {
    std::string Test = truth(A.Operands[0] + (A.Kind == AtomKind::NonNegative));
    if (A.Kind == AtomKind::Both)
      Test = formatv("(and {0} {1})", Test, truth(A.Operands[1]));
    const bool IsChoice = A.Kind == AtomKind::Choice;
    const std::string Then = sum(IsChoice ? A.Operands[1] : 1),
                      Else = sum(IsChoice ? A.Operands[2] : 0);
    std::string Name = declare();
    require(formatv("(= {0} (ite {1} {2} {3}))", Name, Test, Then, Else));
    return Name;
  }

  /// The quotient and the remainder, which share one definition.
  std::pair<std::string, std::string> divide(const Atom &A) {
    const bool Floors =
        A.Kind == AtomKind::FloorDiv || A.Kind == AtomKind::FloorMod;
    const std::string X = sum(A.Operands[0]), D = sum(A.Operands[1]);
    auto &[Q, R] = Divisions[{Floors, X, D}];
    if (!Q.empty())
      return {Q, R};
    Q = declare();
    R = declare();
    require(formatv("(= {0} (+ (* {1} {2}) {3}))", X, D, Q, R));
    if (Floors)
      require(formatv("(and (<= 0 {0}) (< {0} {1}))", R, D));
    else
      require(formatv("(ite (= {0} 0) (= {1} 0) (and (< (abs {2}) (abs {0})) "
                      "(ite (>= {3} 0) (>= {2} 0) (<= {2} 0))))",
                      D, Q, R, X));
    return {Q, R};
  }

  const AtomTable &Atoms;
  unsigned Count = 0;
  llvm::DenseMap<AtomId, std::string> Names;
  std::map<std::tuple<bool, std::string, std::string>,
           std::pair<std::string, std::string>>
      Divisions;
};

} // namespace

std::string encodeClaim(const Facts &Known, const Poly &P) {
  Encoder Encode(Known.Atoms);
  Encode.require("(< " + Encode.sum(P) + " 0)");
  for (const Poly &Condition : Known.conditions())
    Encode.require(Encode.truth(Condition));
  return std::move(Encode.Text);
}

Checker::Checker() : Context(Z3_mk_context(nullptr)) {
  Z3_eval_smtlib2_string(
      Context,
      formatv("(set-option :rlimit {0})", ResourceLimit).str().c_str());
}

Verdict Checker::check(const std::string &Claim) {
  const llvm::StringRef Answer = Z3_eval_smtlib2_string(
      Context, ("(push)\n" + Claim + "(check-sat)\n(pop)\n").c_str());
  if (Answer == "unsat\n")
    return Verdict::Confirmed;
  if (Answer == "sat\n")
    return Verdict::Refuted;
  if (Answer != "unknown\n")
    llvm::reportFatalInternalError("Z3 answered " + Answer + " to\n" + Claim);
  return Verdict::Unknown;
}

} // namespace cutidy
