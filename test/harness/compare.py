"""Decides whether a rewritten kernel did what the original did."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from .launch import Buffer, Launch
from .runner import BufferUse, Outcome, Program

# A rewrite may take more steps than the original, as when it drops a guard on compute.
_STEP_ALLOWANCE = 50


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


def _first_change(name: str, old: Outcome, new: Outcome) -> str:
    before, after = (dict(outcome.memory.get(name, BufferUse()).changes) for outcome in (old, new))
    index = min(i for i in before | after if before.get(i) != after.get(i))
    wanted, got = (hex(bits[index]) if index in bits else "unchanged" for bits in (before, after))
    return f": {name}[{index}] is {got}, not {wanted},"


def _difference(launch: Launch, old: Outcome, new: Outcome) -> Difference | None:
    if new.fault:
        return Difference(launch, new.fault)
    for name in sorted(old.memory | new.memory):
        before, after = (outcome.memory.get(name, BufferUse()) for outcome in (old, new))
        if before.digest != after.digest:
            listed = before.changes or after.changes
            return Difference(
                launch, "other memory", _first_change(name, old, new) if listed else ""
            )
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
        return {
            launch.kernel
            for launch, outcome in self.defined
            if any(use.digest for use in outcome.memory.values())
        }

    def differences(self, rewritten: Program) -> dict[str, Difference]:
        """The first difference in each kernel of `rewritten` that has one."""
        pairs = [
            (replace(launch, steps=launch.steps * _STEP_ALLOWANCE), old)
            for launch, old in self.defined
            if launch.kernel in rewritten.kernels
        ]
        found: dict[str, Difference] = {}
        outcomes = rewritten.run([launch for launch, _ in pairs])
        for (launch, old), new in zip(pairs, outcomes, strict=True):
            if launch.kernel not in found and (difference := _difference(launch, old, new)):
                both = (p.run([launch], list_changes=True)[0] for p in (self._program, rewritten))
                found[launch.kernel] = _difference(launch, *both) or difference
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
