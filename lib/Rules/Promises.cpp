#include "cutidy/Rules/Promises.h"
#include "cutidy/Analysis/Flow.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace cutidy {

namespace {

/// Makes givens of the conditions on parameters that every thread assumes.
void addStatedAssumptions(Function &Fn) {
  for (StmtRef S : Fn.Body) {
    if (effectsOf(S).jumps() || effectsOf(S).has(SideEffects))
      return;
    if (S->isAssumption() && S->Value->isStable() && !S->Value->has(Unseen) &&
        !anySubterm(S->Value, [](TermRef T) {
          return T->Var && T->Var->Kind == Storage::Local;
        }))
      Fn.Givens.push_back({(*S->Value)[0], {S->At.Head, "assumed here"}});
  }
}

/// Adds a given, unless those before it rule it out.
llvm::Error promise(Function &Fn, TermRef Condition, llvm::StringRef Option) {
  AtomTable Atoms;
  Facts None(Atoms);
  Flow State(Fn, None);
  for (TermRef Part : flatten(Condition, Op::And)) {
    if (State.holds(Fn.Terms.negation(Part)))
      return llvm::createStringError(
          "the promise " + Option +
          " contradicts the other promises or what '" + Fn.Name + "' declares");
    State.assume(Part);
  }
  Fn.HasPromises = true;
  Fn.Givens.push_back({Condition, {Fn.NameAt, "promised by " + Option.str()}});
  return llvm::Error::success();
}

/// Text that stays inside a `//` comment, whatever the user wrote.
std::string onOneLine(llvm::StringRef Text) {
  llvm::SmallVector<llvm::StringRef> Words;
  llvm::SplitString(Text, Words);
  return llvm::join(Words, " ");
}

llvm::Error promiseShape(Function &Fn, Storage Kind,
                         const std::optional<Dim3> &Dims,
                         std::vector<std::string> &Applied) {
  if (!Dims)
    return llvm::Error::success();
  auto [X, Y, Z] = *Dims;
  bool IsBlock = Kind == Storage::BlockDim;
  Applied.push_back(llvm::formatv("--{0}-dim={1},{2},{3}",
                                  IsBlock ? "block" : "grid", X, Y, Z));
  if (IsBlock && Int(X) * Y * Z > Fn.MaxThreads)
    return llvm::createStringError(
        "the promise " + Applied.back() + " contradicts the limit of " +
        llvm::Twine(Fn.MaxThreads) + " threads for '" + Fn.Name + "'");
  TermList Sizes;
  for (auto [Axis, Size] : llvm::enumerate(*Dims))
    Sizes.push_back(
        Fn.Terms.binary(Op::Eq, Fn.Terms.launchValue(Kind, Axis), Size));
  return promise(Fn, Fn.Terms.conjunction(Sizes), Applied.back());
}

void promisePointers(Function &Fn, const Promises &Promised,
                     std::vector<std::string> &Applied) {
  for (Variable *Parameter : Fn.Parameters)
    if (Parameter->Ty->isPointer()) {
      Parameter->Alignment = Promised.Aligned;
      Parameter->Restrict |= Promised.NoAlias;
    }
  if (Promised.Aligned)
    Applied.push_back("--assume-aligned=" + std::to_string(Promised.Aligned));
  if (Promised.NoAlias)
    Applied.emplace_back("--assume-noalias");
}

} // namespace

llvm::Error PromiseKeeper::promiseCondition(Function &Fn,
                                            const std::string &Text,
                                            std::vector<std::string> &Applied) {
  auto Parsed = parseAssumption(Text, Fn);
  if (!Parsed)
    return Parsed.takeError();
  if (!Parsed->Condition) {
    Unused.try_emplace(Text, Parsed->UnknownName);
    return llvm::Error::success();
  }
  Used.insert(Text);
  Applied.push_back("--assume='" + onOneLine(Text) + "'");
  return promise(Fn, Parsed->Condition, Applied.back());
}

llvm::Expected<std::string> PromiseKeeper::apply(Function &Fn) {
  if (!Fn.IsKernel)
    return "";
  const Promises &Promised = Opts.promisesFor(Fn.Name);
  addStatedAssumptions(Fn);
  std::vector<std::string> Applied;
  if (llvm::Error E =
          promiseShape(Fn, Storage::BlockDim, Promised.BlockDim, Applied))
    return E;
  if (llvm::Error E =
          promiseShape(Fn, Storage::GridDim, Promised.GridDim, Applied))
    return E;
  for (const std::string &Text : Promised.Assume)
    if (llvm::Error E = promiseCondition(Fn, Text, Applied))
      return E;
  promisePointers(Fn, Promised, Applied);
  return llvm::join(Applied, " ");
}

llvm::Error PromiseKeeper::finish() const {
  for (const auto &[Text, Name] : Unused)
    if (!Used.contains(Text))
      return llvm::createStringError("the assumption '" + Text +
                                     "' fits no kernel: '" + Name +
                                     "' is not an integer parameter");
  return llvm::Error::success();
}

} // namespace cutidy
