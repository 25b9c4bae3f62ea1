#include "Orphans.h"
#include "cutidy/Rules/Rule.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/SaveAndRestore.h"

namespace cutidy {

/// Each round of tidying takes a guard out of at least one more loop.
constexpr unsigned MaxTidyRounds = 40;
/// Work grows with the cube of this: each round enters each loop, and forgets
/// the counters of all those inside it.
constexpr unsigned MaxLoopDepth = 32;
/// A longer function is only tidied: the later stages need far more memory.
constexpr unsigned MaxStatements = 50'000;

static unsigned loopDepth(const Block &B) {
  unsigned Depth = 0;
  for (StmtRef S : B)
    Depth =
        std::max({Depth, S->isLoop() + loopDepth(S->Body), loopDepth(S->Else)});
  return Depth;
}

static Block withExtents(Function &Fn, const Block &B,
                         const ArrayExtents &Extents) {
  return Fn.mapStmts(B, [&](StmtRef S) {
    if (Extents.lookup(S->Var) == 0)
      return S;
    Stmt Longer = *S;
    Longer.Extent = Extents.lookup(S->Var);
    return Fn.add(std::move(Longer));
  });
}

llvm::ArrayRef<std::pair<Pipeline::Stage, const Rule *>> Pipeline::rules() {
  static const std::pair<Stage, const Rule *> All[] = {
#define RULE(When, Name) {Stage::When, &(Name)},
#include "cutidy/Rules/Rules.def"
  };
  return All;
}

std::vector<RuleInfo> kernelRules() {
  std::vector<RuleInfo> Infos;
  for (auto [When, R] : Pipeline::rules())
    Infos.push_back(R->Info);
  return Infos;
}

bool isSpeedFinding(const Finding &Found) {
  return Found.Kind == FindingKind::Rewrite &&
         llvm::any_of(allRules(), [&](const RuleInfo &Info) {
           return Info.Name == Found.Rule && Info.Level == RuleLevel::O2;
         });
}

Pipeline::Pipeline(Function &Fn, const RuleFilter &Filter, bool ReportMissed)
    : Fn(Fn), Terms(Fn.Terms), ReportMissed(ReportMissed),
      HasSuppressions(
          Fn.Source.slice(Fn.Braces.Begin, Fn.Braces.End).contains("NOLINT") ||
          llvm::any_of(llvm::make_second_range(rules()),
                       [&](const Rule *R) {
                         return Filter.suppressed(R->Info.Name, Fn.Braces);
                       })),
      Filter(Filter) {}

Block Pipeline::apply(const Rule &R, const Block &Body) {
  if (!enabled(R))
    return Body;
  llvm::SaveAndRestore Running(Current, &R);
  Block New = R.Run(*this, Body);
  SavedWaiting |= New != Body && R.Saves == Saving::Waiting;
  return New == Body ? New : removeOrphans(*this, New);
}

Block Pipeline::runStage(Stage Which, Block Body, bool Speed) {
  for (auto [When, R] : rules()) {
    bool OnlyForSpeed =
        R->Info.Level == RuleLevel::O2 && R->Saves != Saving::Registers;
    if (When != Which || (OnlyForSpeed && !Speed))
      continue;
    Block New = apply(*R, Body);
    Body = Which == Stage::Restructure && New != Body ? tidy(std::move(New))
                                                      : std::move(New);
  }
  return Body;
}

Block Pipeline::tidy(Block Body) {
  // It ends once every rule in a row has had nothing to do.
  auto Rules = llvm::filter_to_vector(
      rules(), [](auto Entry) { return Entry.first == Stage::Tidy; });
  for (unsigned Turn = 0, Idle = 0;
       Idle < Rules.size() && Turn < MaxTidyRounds * Rules.size(); ++Turn) {
    Block New = apply(*Rules[Turn % Rules.size()].second, Body);
    Idle = New == Body ? Idle + 1 : 0;
    Body = std::move(New);
  }
  return Body;
}

Outcome Pipeline::run() {
  if (loopDepth(Fn.Body) > MaxLoopDepth)
    return {Fn.Body};
  runStage(Stage::Inspect, Fn.Body);
  Block Tidy = tidy(Fn.Body);
  if (countStmts(Tidy) > MaxStatements)
    return {std::move(Tidy), std::move(Findings)};
  Block Body = runStage(Stage::Version, Tidy);
  if (Body == Tidy)
    Body = runStage(Stage::Lower, runStage(Stage::Restructure, Tidy));
  return {withExtents(Fn, Body, Extents), std::move(Findings)};
}

Block Pipeline::simplify(const Block &Body, llvm::ArrayRef<TermRef> Assumed) {
  llvm::SaveAndRestore Outer(Findings, {});
  llvm::SaveAndRestore Givens(Fn.Givens, Fn.givensWith(Assumed));
  return tidy(Body);
}

Outcome Pipeline::specialize(const Block &Body, llvm::ArrayRef<TermRef> Assumed,
                             bool Speed) {
  llvm::SaveAndRestore Outer(Findings, {});
  llvm::SaveAndRestore Givens(Fn.Givens, Fn.givensWith(Assumed));
  llvm::SaveAndRestore OuterExtents(Extents, ArrayExtents());
  Alignment = {};
  SavedWaiting = false;
  Block New =
      runStage(Stage::Lower, runStage(Stage::Restructure, Body, Speed), Speed);
  return {std::move(New), std::move(Findings), Alignment, Extents,
          SavedWaiting};
}

void Pipeline::adopt(const Outcome &Kept) {
  for (auto [Array, Extent] : Kept.Extents)
    Extents[Array] = std::max(Extents[Array], Extent);
  // The rules of -O1 mostly report on the copy, but a narrower type is news.
  llvm::copy_if(
      Kept.Findings, std::back_inserter(Findings), [](const Finding &Found) {
        return isSpeedFinding(Found) || Found.Kind == FindingKind::Missed ||
               Found.Rule == WideIndex.Info.Name;
      });
}

bool Pipeline::allows(Span Where) const {
  // A new statement has no place, and may hold any of the old ones.
  return safe("pipeline.not-suppressed",
              !Filter.suppressed(Current->Info.Name,
                                 Where.empty() ? Fn.Braces : Where));
}

bool Pipeline::mayCopy(llvm::ArrayRef<StmtRef> Code) const {
  return !HasSuppressions &&
         safe("pipeline.copyable", !effectsOf(Code).Unique) &&
         llvm::all_of(Code, [&](StmtRef S) { return allows(S->At.Whole); });
}

void Pipeline::report(Finding Found) {
  Found.Rule = Current->Info.Name;
  if (Found.Where.empty())
    Found.Where = Fn.NameAt;
  llvm::erase_if(Found.Notes, [](const Note &N) { return N.Where.empty(); });
  Findings.push_back(std::move(Found));
}

void Pipeline::report(Span Where, const llvm::Twine &Message,
                      const std::optional<Note> &Reason) {
  report({"",
          FindingKind::Rewrite,
          Where,
          Message.str(),
          {Reason.value_or(Note())}});
}

void Pipeline::missed(Span Where, const llvm::Twine &Message) {
  if (ReportMissed)
    report({"", FindingKind::Missed, Where, Message.str()});
}

} // namespace cutidy
