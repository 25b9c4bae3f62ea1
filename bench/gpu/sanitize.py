"""Runs a kernel under compute-sanitizer. As a program, this is the process that it watches."""

from __future__ import annotations

import pickle
import re
import subprocess
import sys
import time
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from bench.common import ROOT, BenchError, first_error, in_parallel
from bench.gpu.device import Device
from bench.launch import Kernel, Run
from bench.nvcc import Binary

TOOLS = ("memcheck", "synccheck", "racecheck")
MOST_THREADS = 1 << 14
MOST_BYTES = 2 << 30
CLEAN, FLAGGED = "clean", "flagged"

_OPTIONS = (
    *("--kernel-name-exclude", "kns=bench_fill"),
    # A failed allocation is no fault of the kernel's.
    *("--report-api-errors", "no"),
    # There is a kernel for each core already.
    *("--racecheck-num-workers", "1"),
)
_SUMMARY = re.compile(r"(?:ERROR|RACECHECK) SUMMARY: (\d+)")
_TIMED_OUT = (124, -9)


class Answer(NamedTuple):
    """Only CLEAN is a pass, and only FLAGGED blames the kernel."""

    status: str
    detail: str = ""


def smallest_run(kernel: Kernel) -> Run:
    """The smallest usual run, cut to its first blocks if it has many."""
    run = min(kernel.runs, key=lambda run: (run.odd, run.buffer_bytes, run.threads))
    if run.threads <= MOST_THREADS:
        return run
    return replace(run, grid=tuple(min(size, 2) for size in run.grid))


@dataclass(frozen=True)
class Sanitizer:
    support_cubin: Path
    seconds: float
    """What the tools may take on one kernel, all together."""

    def require(self) -> None:
        """Raises BenchError unless each tool passes a process that launches nothing."""
        for answer in in_parallel(lambda tool: self._ask(tool, [], self.seconds), TOOLS):
            if answer.status != CLEAN:
                raise BenchError(f"compute-sanitizer does not work here: {answer.detail}")

    def check(self, kernel: Kernel, before: Binary, after: Binary) -> Answer:
        """Stops at the first tool that does not pass `after`."""
        run = smallest_run(kernel)
        if run.buffer_bytes > MOST_BYTES:
            return Answer("too large", f"not sanitized: it needs over {MOST_BYTES >> 30} GiB")
        deadline = time.monotonic() + self.seconds
        for tool in TOOLS:
            # racecheck watches only shared memory.
            if tool == "racecheck" and not after.shared_bytes + run.shared:
                continue
            answer = self._ask(tool, [(after, run)], deadline - time.monotonic())
            if answer.status == FLAGGED:
                original = self._ask(tool, [(before, run)], self.seconds)
                if original.status != CLEAN:
                    return Answer(f"original {original.status}", answer.detail)
            if answer.status != CLEAN:
                return answer
        return Answer(CLEAN if run in kernel.runs else f"{CLEAN} in its first blocks")

    def _ask(self, tool: str, launches: list[tuple[Binary, Run]], seconds: float) -> Answer:
        command = [
            # `timeout` also ends the watched process. It takes 0 for no limit.
            *("timeout", "--kill-after=5", f"{max(seconds, 0.01):.2f}"),
            *("compute-sanitizer", "--tool", tool, *_OPTIONS, sys.executable, "-m", __spec__.name),
        ]
        work = pickle.dumps((self.support_cubin, launches)).hex()
        ran = subprocess.run(
            [*command, work], cwd=ROOT, capture_output=True, text=True, errors="replace"
        )
        if ran.returncode in _TIMED_OUT:
            return Answer("timed out", f"{tool}: not done within the limit of {self.seconds:g} s")
        said = [line.strip("= ") for line in ran.stdout.splitlines()[1:] if line.strip("= ")]
        summary = _SUMMARY.search(ran.stdout)
        if summary and int(summary[1]):
            return Answer(FLAGGED, f"{tool}: {said[0]}")
        if summary and not ran.returncode:
            return Answer(CLEAN)
        return Answer("failed", f"{tool}: {first_error(ran.stderr or ran.stdout).strip('= ')}")


if __name__ == "__main__":
    support_cubin, launches = pickle.loads(bytes.fromhex(sys.argv[1]))
    device = Device(support_cubin)
    for binary, run in launches:
        device.run_without_margins(binary, run)
