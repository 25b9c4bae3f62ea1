"""Runs kernels under compute-sanitizer. As a program, this is the process that it watches."""

from __future__ import annotations

import pickle
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from bench.common import ROOT, BenchError, first_error, in_parallel
from bench.gpu.device import Device
from bench.launch import Kernel, Run
from bench.nvcc import Binary

TOOLS = ("memcheck", "racecheck", "synccheck")
MOST_THREADS = 1 << 18
TIMEOUT_SECONDS = 120
GROUPS = 4

Job = tuple[Kernel, Binary]


def _small_runs(kernel: Kernel) -> list[Run]:
    """The usual runs that are small or, failing those, a few blocks of the first."""
    first = kernel.runs[0]
    small = [run for run in kernel.runs if not run.odd and run.threads <= MOST_THREADS]
    return small or [replace(first, grid=tuple(min(size, 2) for size in first.grid))]


def _complaint(tool: str, support_cubin: Path, jobs: Sequence[Job]) -> str:
    """What the tool says against any of the jobs, or nothing."""
    with tempfile.NamedTemporaryFile() as file:
        Path(file.name).write_bytes(pickle.dumps(jobs))
        command = [
            *("timeout", "--verbose", "--kill-after=5", str(TIMEOUT_SECONDS)),
            *("compute-sanitizer", "--tool", tool, "--error-exitcode", "1"),
            *("--kernel-name-exclude", "kns=bench_fill"),
            *(sys.executable, "-m", __spec__.name, str(support_cubin), file.name),
        ]
        ran = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, errors="replace")
    if not ran.returncode:
        return ""
    reported = [line.lstrip("= ") for line in ran.stdout.splitlines()[1:] if line.strip("= ")]
    return f"{tool}: {reported[0] if reported else first_error(ran.stderr)}"


def find_culprits(jobs: Sequence[Job], complaint: Callable[[Sequence[Job]], str]) -> dict[Job, str]:
    """A process is slow to start, so tries the jobs in groups and splits only those that fail."""
    groups = [jobs[start::GROUPS] for start in range(min(GROUPS, len(jobs)))]
    culprits: dict[Job, str] = {}
    for group, message in zip(groups, in_parallel(complaint, groups), strict=True):
        if message:
            culprits |= find_culprits(group, complaint) if len(group) > 1 else {group[0]: message}
    return culprits


def sanitize(support_cubin: Path, pairs: dict[Job, Job]) -> dict[Job, list[str]]:
    """`pairs` maps each rewritten build to its original. Gives the complaints that are new."""

    def new_complaints(tool: str) -> dict[Job, str]:
        def complaint(jobs: Sequence[Job]) -> str:
            return _complaint(tool, support_cubin, jobs)

        if refusal := complaint([]):
            raise BenchError(f"compute-sanitizer does not work here: {refusal}")
        found = find_culprits(list(pairs), complaint)
        old = find_culprits([pairs[job] for job in found], complaint)
        return {job: message for job, message in found.items() if pairs[job] not in old}

    by_tool = in_parallel(new_complaints, TOOLS)
    return {job: [found[job] for found in by_tool if job in found] for job in pairs}


if __name__ == "__main__":
    device = Device(Path(sys.argv[1]))
    for kernel, binary in pickle.loads(Path(sys.argv[2]).read_bytes()):
        for run in _small_runs(kernel):
            device.run_without_margins(binary, run)
