#include "cutidy/Rules/Promises.h"
#include "cutidy/Analysis/Flow.h"
#include "llvm/ADT/StringExtras.h"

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

} // namespace

llvm::Expected<std::string> PromiseKeeper::apply(Function &Fn) {
  if (!Fn.IsKernel)
    return "";
  auto Own = Opts.PromisedByKernel.find(Fn.Name);
  const Promises &Promised =
      Own == Opts.PromisedByKernel.end() ? Opts.Promised : Own->second;
  addStatedAssumptions(Fn);
  std::vector<std::string> Applied;

  for (auto [Dims, Kind, Name] :
       {std::tuple(Promised.BlockDim, Storage::BlockDim, "--block-dim="),
        std::tuple(Promised.GridDim, Storage::GridDim, "--grid-dim=")}) {
    if (!Dims)
      continue;
    auto [X, Y, Z] = *Dims;
    Applied.push_back(
        Name +
        (llvm::Twine(X) + "," + llvm::Twine(Y) + "," + llvm::Twine(Z)).str());
    if (Kind == Storage::BlockDim && Int(X) * Y * Z > Fn.MaxThreads)
      return llvm::createStringError(
          "the promise " + Applied.back() + " contradicts the limit of " +
          llvm::Twine(Fn.MaxThreads) + " threads for '" + Fn.Name + "'");
    TermList Sizes;
    for (auto [Axis, Size] : llvm::enumerate(*Dims))
      Sizes.push_back(
          Fn.Terms.binary(Op::Eq, Fn.Terms.launchValue(Kind, Axis), Size));
    if (llvm::Error E =
            promise(Fn, Fn.Terms.conjunction(Sizes), Applied.back()))
      return E;
  }

  for (const std::string &Text : Promised.Assume) {
    auto Parsed = parseAssumption(Text, Fn);
    if (!Parsed)
      return Parsed.takeError();
    if (!Parsed->Condition) {
      Unused.try_emplace(Text, Parsed->UnknownName);
      continue;
    }
    Used.insert(Text);
    Applied.push_back("--assume='" + onOneLine(Text) + "'");
    if (llvm::Error E = promise(Fn, Parsed->Condition, Applied.back()))
      return E;
  }

  for (Variable *Parameter : Fn.Parameters)
    if (Parameter->Ty->isPointer()) {
      Parameter->Alignment = Promised.Aligned;
      Parameter->Restrict |= Promised.NoAlias;
    }
  if (Promised.Aligned)
    Applied.push_back("--assume-aligned=" + std::to_string(Promised.Aligned));
  if (Promised.NoAlias)
    Applied.emplace_back("--assume-noalias");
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
