"""Decides whether a rewritten kernel did what the original did."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from .launch import Buffer, Launch
from .runner import BufferUse, Outcome, Program

# A rewrite may take more steps than the original, as when it drops a guard on compute.
_STEP_ALLOWANCE = 50
_OTHER_MEMORY = "other memory"


@dataclass(frozen=True)
class Difference:
    launch: Launch
    kind: str
    detail: str = ""

    def __str__(self) -> str:
        notes = [", with edge data"] * self.launch.edge_data
        notes += [", with misaligned shared arrays"] * self.launch.misaligned_shared
        return f"{self.kind}{self.detail} on: {self.launch}{''.join(notes)}"


def _stays_inside(old: BufferUse, new: BufferUse) -> bool:
    """Whether `new` fits the smallest buffer on which the original is defined."""
    return min(old.begin, 0) <= new.begin and new.end <= max(old.end, 0)


def _first_change(old: Outcome, new: Outcome) -> str:
    before, after = (
        {(name, index): hex(bits) for name, use in o.memory.items() for index, bits in use.changes}
        for o in (old, new)
    )
    place = min(place for place in before | after if before.get(place) != after.get(place))
    wanted, got = before.get(place, "unchanged"), after.get(place, "unchanged")
    return f": {place[0]}[{place[1]}] is {got}, not {wanted},"


def _difference(launch: Launch, old: Outcome, new: Outcome) -> Difference | None:
    if new.fault == "data race" and old.stores_overlap:
        return None  # Strictly, the original races too.
    if new.fault:
        return Difference(launch, new.fault)
    for name in sorted(old.memory | new.memory):
        before, after = (outcome.memory.get(name, BufferUse()) for outcome in (old, new))
        if before.digest != after.digest:
            return Difference(launch, _OTHER_MEMORY)
        buffer = launch.arguments.get(name)
        if isinstance(buffer, Buffer) and buffer.count is None and not _stays_inside(before, after):
            return Difference(launch, "out-of-bounds access", f" to {name}")
    # A barrier may go, since the race check shows whether it ordered anything.
    if new.meetings - old.meetings:
        return Difference(launch, "other threads at a barrier")
    if new.warp_operations != old.warp_operations:
        return Difference(launch, "other threads at a warp operation")
    if new.ordered_accesses != old.ordered_accesses:
        return Difference(launch, "other volatile or atomic accesses")
    return None


class Baseline:
    """What an original does on each launch, to compare any number of rewrites with."""

    def __init__(self, program: Program, launches: Sequence[Launch]) -> None:
        self._program = program
        outcomes = list(zip(launches, program.run(launches), strict=True))
        self.defined = [(launch, outcome) for launch, outcome in outcomes if not outcome.fault]
        self.skipped = Counter(outcome.fault for _, outcome in outcomes if outcome.fault)

    def kernels_that_wrote(self) -> set[str]:
        return {launch.kernel for launch, outcome in self.defined if outcome.wrote}

    def leaks_poison(self, launch: Launch, outcome: Outcome) -> bool:
        """Whether what the original did depends on uninitialised data."""
        return self._program.run([replace(launch, mild_poison=True)]) != [outcome]

    def differences(self, rewritten: Program) -> dict[str, Difference]:
        """The first difference in each kernel of `rewritten` that has one."""
        found: dict[str, Difference] = {}
        defined = [pair for pair in self.defined if pair[0].kernel in rewritten.kernels]
        launches = [replace(old, steps=old.steps * _STEP_ALLOWANCE) for old, _ in defined]
        for (launch, old), new in zip(defined, rewritten.run(launches), strict=True):
            difference = None if launch.kernel in found else _difference(launch, old, new)
            if not difference or self.leaks_poison(launch, old):
                continue
            if difference.kind == _OTHER_MEMORY:
                again = [replace(launch, steps=launch.steps * _STEP_ALLOWANCE)]
                both = (p.run(again, list_changes=True)[0] for p in (self._program, rewritten))
                difference = replace(difference, detail=_first_change(*both))
            found[launch.kernel] = difference
        return found


@dataclass(frozen=True)
class Comparison:
    differences: list[Difference]
    defined: int
    skipped: Counter[str]
    wrote: bool

    @property
    def same(self) -> bool:
        """Agreement counts only if some defined launch wrote something."""
        return self.wrote and not self.differences

    def __str__(self) -> str:
        if self.differences:
            return "\n".join(f"different: {difference}" for difference in self.differences)
        verdict = "same" if self.wrote else "unknown: no defined launch wrote anything"
        skipped = "".join(f", {count} skipped for {why}" for why, count in self.skipped.items())
        return f"{verdict} ({self.defined} launches compared{skipped})"


def compare(
    before: str, after: str, launches: Sequence[Launch], flags: Sequence[str] = ()
) -> Comparison:
    with Program(before, launches, flags) as original, Program(after, launches, flags) as rewritten:
        baseline = Baseline(original, launches)
        return Comparison(
            list(baseline.differences(rewritten).values()),
            len(baseline.defined),
            baseline.skipped,
            bool(baseline.kernels_that_wrote()),
        )
