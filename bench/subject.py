"""One kernel on its way through the benchmark. Each step records what it finds in the row."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median, quantiles

from bench.common import BenchError, progress
from bench.gpu.compare import DIFFERS, MOST_BYTES, compare
from bench.gpu.device import Device
from bench.gpu.sanitize import FLAGGED, Sanitizer
from bench.gpu.worker import Worker
from bench.launch import Kernel
from bench.nvcc import Binary, compile_kernel
from bench.process import measure
from bench.report import Row
from bench.tools import cutidy


@dataclass
class Subject:
    kernel: Kernel
    rewritten: Path
    scratch: Path
    row: Row = field(init=False)
    binaries: list[Binary] = field(default_factory=list)
    unfused: list[Binary] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.row = Row(self.kernel.family, self.kernel.name)

    def _fail(self, reason: str) -> None:
        self.row.verdict = "FAILED"
        self.row.notes.append(reason)

    @property
    def changed(self) -> bool:
        return self.rewritten.read_bytes() != self.kernel.reference.read_bytes()

    def rewrite(self, options: Sequence[str]) -> None:
        self.rewritten.parent.mkdir(parents=True, exist_ok=True)
        self.rewritten.unlink(missing_ok=True)
        try:
            measure(cutidy(self.kernel.source, self.kernel.flags, *options, "-o", self.rewritten))
        except BenchError as error:
            self._fail(f"cutidy: {error}")

    def _compile(self, *flags: str) -> list[Binary]:
        def build(source: Path, side: str) -> Binary:
            cubin = self.scratch / self.kernel.name / f"{side}{''.join(flags)}.cubin"
            all_flags = [*flags, *self.kernel.flags, f"-I{self.kernel.source.parent}"]
            return compile_kernel(source, self.kernel.function, all_flags, cubin)

        try:
            before = build(self.kernel.reference, "before")
            return [before, build(self.rewritten, "after") if self.changed else before]
        except BenchError as error:
            self._fail(str(error))
            return []

    def compile(self, arch: str) -> None:
        self.binaries = self._compile(f"-arch={arch}")
        for binary in self.binaries:
            self.row.code_bytes.append(binary.code_bytes)
            self.row.registers.append(binary.registers)
            self.row.spill_bytes.append(binary.spill_bytes)
            self.row.occupancy.append(binary.occupancy(arch, self.kernel.runs[-1]))

    def compile_unfused(self, arch: str) -> None:
        """nvcc may fuse other multiplies and adds in the two builds, which changes rounding."""
        if all(note.endswith(DIFFERS) for note in self.row.notes):
            self.unfused = self._compile(f"-arch={arch}", "-fmad=false")

    def compare(self, worker: Worker) -> None:
        before, after = self.unfused or self.binaries
        found = compare(self.kernel, before, after, lambda *job: worker.call(Device.result, *job))
        self.row.verdict = "WRONG" if found.differences else "same" if found.agreed else "unknown"
        self.row.notes = found.differences + ["compared under -fmad=false"] * bool(self.unfused)
        self.row.skipped_runs = found.skipped

    def time(self, worker: Worker) -> None:
        try:
            if self.kernel.runs[-1].buffer_bytes > MOST_BYTES:
                raise BenchError("the last run is too large")
            before, after = worker.call(Device.time, self.binaries, self.kernel.runs[-1])
        except BenchError as error:
            self.row.notes.append(f"not timed: {error}")
            return
        self.row.microseconds = [median(before), median(after)]
        self.row.speedup = median(before) / median(after)
        low, middle, high = quantiles(b / a for b, a in zip(before, after, strict=True))
        self.row.spread = (high - low) / middle
        progress(f"{self.row.name}: {self.row.speedup:.2f}")

    def sanitize(self, sanitizer: Sanitizer) -> None:
        self.row.sanitizer, detail = sanitizer.check(self.kernel, *self.binaries)
        if detail:
            self.row.notes.append(detail)
        if self.row.sanitizer == FLAGGED:
            self.row.verdict = "WRONG"
        progress(f"{self.row.name}: {self.row.sanitizer}")
