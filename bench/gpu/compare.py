"""Decides whether two builds of a kernel leave the same bits in memory."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from bench.common import BenchError
from bench.launch import Kernel, Run
from bench.nvcc import Binary

MOST_BYTES = 8 << 30
REPEATS = 3
DIFFERS = "memory differs"
VECTOR_POINTER = re.compile(rb"[a-z][234]\s*\*\s*[)>]")


@dataclass
class Comparison:
    agreed: int = 0
    differences: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)


def _launches(kernel: Kernel) -> dict[str, tuple[Run, int]]:
    """Every run, and the first again one element off alignment if the original allows that."""
    launches = {f"run {number}": (run, 0) for number, run in enumerate(kernel.runs)}
    if not VECTOR_POINTER.search(kernel.reference.read_bytes()):
        launches["run 0, unaligned"] = (kernel.runs[0], 1)
    return launches


def compare(
    kernel: Kernel, before: Binary, after: Binary, result: Callable[[Binary, Run, int], int]
) -> Comparison:
    """Skips a launch that is too large, or on which the original faults or is not repeatable."""
    comparison = Comparison()
    for name, launch in _launches(kernel).items():
        try:
            if launch[0].buffer_bytes > MOST_BYTES:
                raise BenchError(f"needs over {MOST_BYTES >> 30} GiB")
            expected = result(before, *launch)
            try:
                difference = "" if result(after, *launch) == expected else DIFFERS
            except BenchError as fault:
                difference = str(fault)
            if difference and any(result(before, *launch) != expected for _ in range(REPEATS)):
                raise BenchError("gives different results each time")
        except BenchError as error:
            comparison.skipped.append(f"{name}: original: {error}")
            continue
        if difference:
            comparison.differences.append(f"{name}: {difference}")
        else:
            comparison.agreed += 1
    return comparison
