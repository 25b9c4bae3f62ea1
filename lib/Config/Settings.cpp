#include "cutidy/Settings.h"
#include "cutidy/Hardware.h"
#include "cutidy/RuleFilter.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/YAMLParser.h"

using namespace llvm;

namespace cutidy {
namespace {

Expected<Dim3> parseDim3(StringRef Text, const Dim3 &Max) {
  SmallVector<StringRef> Sizes(split(Text, ','));
  if (Sizes.size() > Max.size())
    return createStringError("expected X, X,Y or X,Y,Z");
  Dim3 Dim = {1, 1, 1};
  for (auto [Axis, Size] : enumerate(Sizes))
    if (!to_integer(Size.trim(), Dim[Axis], 10) || Dim[Axis] == 0 ||
        Dim[Axis] > Max[Axis])
      return createStringError(formatv("{0} must be a number from 1 to {1}",
                                       "XYZ"[Axis], Max[Axis]));
  return Dim;
}

Expected<Dim3> parseBlockDim(StringRef Text) {
  Expected<Dim3> Dim = parseDim3(Text, MaxBlockDim);
  if (Dim && (*Dim)[0] * (*Dim)[1] * (*Dim)[2] > MaxBlockThreads)
    return createStringError("a block has at most %u threads", MaxBlockThreads);
  return Dim;
}

Expected<unsigned> parseAlignment(StringRef Text) {
  unsigned Bytes = 0;
  if (!to_integer(Text, Bytes, 10) || !isPowerOf2_32(Bytes))
    return createStringError("expected a power of two, in bytes");
  return Bytes;
}

Expected<unsigned> parseLevel(StringRef Text) {
  if (Text != "1" && Text != "2")
    return createStringError("expected 1 or 2");
  return Text == "1" ? 1 : 2;
}

Expected<bool> parseBool(StringRef Text) {
  if (std::optional<bool> Value = yaml::parseBool(Text))
    return *Value;
  return createStringError("expected true or false");
}

Expected<std::string> parseChecks(StringRef Text) {
  if (Error E = RuleFilter::create("", {.Checks = Text.str()}).takeError())
    return E;
  return Text.str();
}

/// A list means the same as its items with commas between them.
template <typename Field, typename Parser>
Error assign(Field &Into, StringRef Key, ArrayRef<std::string> Values,
             Parser Parse) {
  std::string Text = join(Values, ",");
  if (Error E = Parse(Text).moveInto(Into))
    return createStringError("invalid " + Key + " '" + Text +
                             "': " + toString(std::move(E)));
  return Error::success();
}

KernelRules rulesOf(std::initializer_list<const KernelSettings *> Layers) {
  KernelRules Rules;
  for (const KernelSettings *Layer : Layers) {
    Rules.Level = Layer->Level.value_or(Rules.Level);
    if (!Layer->Checks.empty())
      Rules.Checks += Layer->Checks + ",";
  }
  return Rules;
}

Promises promisesOf(std::initializer_list<const KernelSettings *> Layers) {
  Promises Promised;
  for (const KernelSettings *Layer : Layers) {
    if (Layer->BlockDim)
      Promised.BlockDim = Layer->BlockDim;
    if (Layer->GridDim)
      Promised.GridDim = Layer->GridDim;
    Promised.Assume = Layer->Assume.value_or(Promised.Assume);
    Promised.Aligned = Layer->Aligned.value_or(Promised.Aligned);
    Promised.NoAlias = Layer->NoAlias.value_or(Promised.NoAlias);
  }
  return Promised;
}

} // namespace

Error KernelSettings::setKernelKey(StringRef Key,
                                   ArrayRef<std::string> Values) {
  if (Key == "level")
    return assign(Level, Key, Values, parseLevel);
  if (Key == "checks")
    return assign(Checks, Key, Values, parseChecks);
  if (Key == "block-dim")
    return assign(BlockDim, Key, Values, parseBlockDim);
  if (Key == "grid-dim")
    return assign(GridDim, Key, Values,
                  [](StringRef Text) { return parseDim3(Text, MaxGridDim); });
  if (Key == "assume-aligned")
    return assign(Aligned, Key, Values, parseAlignment);
  if (Key == "assume-noalias")
    return assign(NoAlias, Key, Values, parseBool);
  if (Key != "assume")
    return createStringError("unknown key '" + Key + "'");
  Assume = Values.vec();
  return Error::success();
}

Error Settings::set(StringRef Key, ArrayRef<std::string> Values) {
  if (Key == "missed")
    return assign(Missed, Key, Values, parseBool);
  if (Key != "flags")
    return setKernelKey(Key, Values);
  CompilerFlags = Values.vec();
  return Error::success();
}

Options combine(const Settings &Project, const Settings &Overrides) {
  auto [Level, Checks] = rulesOf({&Project, &Overrides});
  Options Opts{.Level = Level,
               .Checks = Checks,
               .CompilerFlags = Project.CompilerFlags,
               .Promised = promisesOf({&Project, &Overrides}),
               .Missed =
                   Overrides.Missed.value_or(Project.Missed.value_or(false))};
  append_range(Opts.CompilerFlags, Overrides.CompilerFlags);
  for (const auto &[Name, Kernel] : Project.ByKernel) {
    Opts.RulesByKernel[Name] = rulesOf({&Project, &Kernel, &Overrides});
    Opts.PromisedByKernel[Name] = promisesOf({&Project, &Kernel, &Overrides});
  }
  return Opts;
}

} // namespace cutidy
