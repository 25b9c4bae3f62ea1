"""Optimizes a batch of kernels in one file, and compares them before and after."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from golden.command import CommandError, optimize
from harness.compare import Baseline
from harness.launch import Launch
from harness.runner import HarnessError, Program

from .families import uses_half
from .families.vector import HALF_FUNCTIONS
from .kernel import Kernel, kernel_name, seeds_by_line, source_file

Flags = tuple[str, ...]
LEVELS: list[Flags] = [("-O1",), ("-O2",)]
BAD_KERNEL = "the generated kernel does not compile"
_BATCH_SIZE = 32


@dataclass(frozen=True)
class Fault:
    kernel: Kernel
    flags: Flags
    kind: str
    detail: str
    launch: Launch | None = None

    def __str__(self) -> str:
        return f"seed {self.kernel.seed} with {' '.join(self.flags)}: {self.detail}"


@dataclass
class Report:
    counts: Counter[str] = field(default_factory=Counter)
    skipped: Counter[str] = field(default_factory=Counter)
    """Launches on which the original is undefined, by cause."""
    fired: set[tuple[str, int]] = field(default_factory=set)
    """Each rule and the seed of a kernel in which it fired."""
    faults: list[Fault] = field(default_factory=list)

    def add(self, other: "Report") -> "Report":
        self.counts += other.counts
        self.skipped += other.skipped
        self.fired |= other.fired
        self.faults += other.faults
        return self


def batches(seeds: Sequence[int]) -> list[list[int]]:
    """Half-precision kernels go apart: their header is slow, and their helpers' names clash."""
    groups = [
        ([seed for seed in seeds if not uses_half(seed)], _BATCH_SIZE),
        ([seed for seed in seeds if uses_half(seed)], len(HALF_FUNCTIONS)),
    ]
    return [group[i : i + size] for group, size in groups for i in range(0, len(group), size)]


def _error_kind(error: Exception) -> str:
    if isinstance(error, HarnessError):
        return "the output does not compile"
    # The start of the message, less what differs from one kernel to the next.
    return re.sub(r"(?<!exit )(?<!exit -)\b\d+|'[^']*'", "", str(error).splitlines()[0])[:100]


def _check_rewrite(
    kernels: Sequence[Kernel], flags: Flags, baseline: Baseline, report: Report
) -> None:
    """Bisects a batch on which cutidy or the compiler fails, to find the kernels at fault."""
    source = source_file(kernels)
    by_name = {kernel.name: kernel for kernel in kernels}
    try:
        result = optimize(source.encode(), Path("batch.cu"), flags, timeout=30 + 3 * len(kernels))
        differences = {}
        if result.source != source.encode():
            launches = [launch for kernel in kernels for launch in kernel.launches]
            with Program(result.source.decode(), launches) as rewritten:
                differences = baseline.differences(rewritten)
    except (CommandError, HarnessError) as error:
        if len(kernels) == 1:
            report.faults.append(Fault(kernels[0], flags, _error_kind(error), str(error)))
            return
        known = len(report.faults)
        for half in (kernels[: len(kernels) // 2], kernels[len(kernels) // 2 :]):
            _check_rewrite(half, flags, baseline, report)
        if len(report.faults) == known:
            detail = f"only together with the seeds up to {kernels[-1].seed}: {error}"
            report.faults.append(Fault(kernels[0], flags, "a batch fails as a whole", detail))
        return
    seeds = seeds_by_line(source)
    report.fired |= {(f.rule, seeds[f.line]) for f in result.findings if f.line in seeds}
    for comment in re.finditer(r"// remark (\d+)\.\d+\.", source):
        if comment[0].encode() not in result.source:
            kernel = by_name[kernel_name(int(comment[1]))]
            report.faults.append(Fault(kernel, flags, "a comment is lost", f"{comment[0]} is lost"))
    for name, found in differences.items():
        report.faults.append(Fault(by_name[name], flags, found.kind, str(found), found.launch))


def check(kernels: Sequence[Kernel], flag_sets: Sequence[Flags]) -> Report:
    report = Report()
    launches = [launch for kernel in kernels for launch in kernel.launches]
    try:
        original = Program(source_file(kernels, repaired=True), launches)
    except HarnessError as error:
        if len(kernels) == 1:
            return Report(faults=[Fault(kernels[0], (), BAD_KERNEL, str(error))])
        for kernel in kernels:
            report.add(check([kernel], flag_sets))
        return report
    with original:
        baseline = Baseline(original, launches)
        report.skipped = baseline.skipped
        report.counts["kernels"] = len(kernels)
        report.counts["kernels that wrote on a defined launch"] = len(baseline.kernels_that_wrote())
        report.counts["defined launches"] = len(baseline.defined)
        for flags in flag_sets:
            _check_rewrite(kernels, flags, baseline, report)
    return report
