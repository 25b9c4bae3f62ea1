"""Runs the bundled program on a string.

In a process of its own it cannot crash the caller, and its LLVM cannot clash
with the one that a generator has loaded.
"""

import json
import os
import shlex
import subprocess
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

PROGRAM = os.path.join(os.path.dirname(__file__), "bin", "cutidy")


class CutidyError(Exception):
    """The source does not parse, an option is wrong, or the program failed."""


class Note(NamedTuple):
    """A place that explains a finding. Lines and columns count from 1."""

    message: str
    line: int
    column: int


class Finding(NamedTuple):
    """Something changed or noticed, located in the input."""

    rule: str
    kind: Literal["repair", "rewrite", "report", "missed"]
    message: str
    line: int
    column: int
    notes: tuple[Note, ...]


class Result(NamedTuple):
    """The new source, and the findings in source order."""

    source: str
    findings: tuple[Finding, ...]


def optimize(
    source: str,
    level: int = 2,
    *,
    checks: str = "",
    block_dim: int | Sequence[int] | None = None,
    grid_dim: int | Sequence[int] | None = None,
    assume: str | Sequence[str] = (),
    assume_aligned: int | None = None,
    assume_noalias: bool = False,
    missed: bool = False,
    flags: str | Sequence[str] = (),
    filename: str | os.PathLike[str] = "<source>",
) -> Result:
    """Repairs and optimizes CUDA source text.

    The options are the command line's; `flags` are those after its `--`.
    `filename` names the source in errors and anchors its includes. No
    `.cutidy.yaml` is read. Raises CutidyError with the cause on bad input.
    """
    if not isinstance(source, str):
        raise TypeError(f"source must be CUDA text as a str, not {type(source).__name__}")

    command = [PROGRAM, "-", "-o", "-", "--format=json", "--no-config", f"-O{level}"]
    command += [f"--stdin-name={os.fspath(filename)}", f"--checks={checks}"]
    numbers = {"block-dim": block_dim, "grid-dim": grid_dim, "assume-aligned": assume_aligned}
    command += [f"--{name}={_commas(n)}" for name, n in numbers.items() if n is not None]
    command += [f"--assume={fact}" for fact in ([assume] if isinstance(assume, str) else assume)]
    switches = {"--assume-noalias": assume_noalias, "--missed": missed}
    command += [switch for switch, on in switches.items() if on]
    command += ["--", *compiler_flags(flags)]

    (report,) = json.loads(_run(command, source))["files"]
    return Result(report["source"], tuple(map(_finding, report["findings"])))


def compiler_flags(flags: str | Sequence[str]) -> list[str]:
    return shlex.split(flags) if isinstance(flags, str) else list(flags)


def _commas(numbers: int | Sequence[int]) -> str:
    if isinstance(numbers, Sequence) and not isinstance(numbers, str):
        return ",".join(map(str, numbers))
    return str(numbers)


def _run(command: list[str], source: str) -> bytes:
    # Bytes, because text mode would change line ends.
    try:
        done = subprocess.run(command, input=source.encode(), capture_output=True)
    except OSError as error:
        raise CutidyError(f"cannot run {PROGRAM}: {error.strerror}") from error
    if done.returncode != 0:
        cause = done.stderr.decode(errors="replace").strip()
        raise CutidyError(cause or f"cutidy ended with status {done.returncode}")
    return done.stdout


def _note(entry: dict[str, Any]) -> Note:
    return Note(entry["message"], entry["line"], entry["column"])


def _finding(entry: dict[str, Any]) -> Finding:
    return Finding(entry["rule"], entry["kind"], *_note(entry), tuple(map(_note, entry["notes"])))
