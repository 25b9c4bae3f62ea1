"""Measures one process, together with the children that it waits for."""

from __future__ import annotations

import subprocess
import sys
from collections.abc import Collection, Sequence
from dataclasses import astuple, dataclass
from pathlib import Path
from statistics import median

from bench.common import BenchError, first_error

Command = Sequence[str | Path]

COST_HEADER = ["Wall, ms", "CPU, ms", "Peak memory, MB"]
_STOPWATCH = Path(__file__).with_name("stopwatch.py")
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
    watched: Command = [sys.executable, "-I", "-S", _STOPWATCH, "timeout", str(timeout), *command]
    ran = subprocess.run(watched, cwd=cwd, capture_output=True, text=True, errors="replace")
    status, *figures = ran.stdout.split()
    if int(status) == _TIMED_OUT:
        raise BenchError(f"no answer in {timeout:g} s")
    if int(status) not in exits:
        raise BenchError(f"exit {status}: {first_error(ran.stderr)}")
    return Cost(*map(float, figures))


def median_cost(costs: Sequence[Cost]) -> Cost:
    return Cost(*map(median, zip(*map(astuple, costs), strict=True)))
