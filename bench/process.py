"""Measures one process, together with the children that it waits for."""

from __future__ import annotations

import os
import subprocess
import tempfile
import time
from collections.abc import Collection, Sequence
from dataclasses import astuple, dataclass
from pathlib import Path
from statistics import median

from bench.common import BenchError, first_error

Command = Sequence[str | Path]

COST_HEADER = ["Wall, ms", "CPU, ms", "Peak memory, MB"]
_TIMED_OUT = 124


@dataclass(frozen=True)
class Cost:
    wall_seconds: float
    cpu_seconds: float
    peak_bytes: float

    def cells(self) -> list[str]:
        values = (self.wall_seconds * 1e3, self.cpu_seconds * 1e3, self.peak_bytes / 1e6)
        return [f"{value:,.0f}" for value in values]


def measure(
    command: Command, exits: Collection[int] = (0,), timeout: float = 120, cwd: Path | None = None
) -> Cost:
    """Raises BenchError unless the command ends in time with one of `exits`."""
    with tempfile.TemporaryFile("w+", errors="replace") as output:
        start = time.perf_counter()
        child = subprocess.Popen(
            ["timeout", str(timeout), *command], cwd=cwd, stdout=output, stderr=output
        )
        _, status, usage = os.wait4(child.pid, 0)
        wall_seconds = time.perf_counter() - start
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode == _TIMED_OUT:
            raise BenchError(f"no answer in {timeout:g} s")
        if child.returncode not in exits:
            output.seek(0)
            raise BenchError(f"exit {child.returncode}: {first_error(output.read())}")
    return Cost(wall_seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024)


def median_cost(costs: Sequence[Cost]) -> Cost:
    return Cost(*map(median, zip(*map(astuple, costs), strict=True)))
