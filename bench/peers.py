"""Tabulates what clang-tidy, cppcheck and cutidy each find and fix in the same files."""

from __future__ import annotations

import argparse
import re
import shutil
import subprocess
import tempfile
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from bench import tools
from bench.common import CUTIDY, in_parallel, markdown_table, progress, require, run_main
from bench.process import Command
from bench.tools import Input

# Beyond the guard checks, all that look for bugs or slow code, less one about signatures.
CLANG_TIDY_CHECKS = (
    f"{tools.GUARD_CHECKS},bugprone-*,performance-*,-bugprone-easily-swappable-parameters"
)
TIMEOUT_SECONDS = 60

Flags = tuple[str, ...]


@dataclass(frozen=True)
class Peer:
    find: Callable[[Path, Flags], Command]
    fix: Callable[[Path, Flags], Command] | None


def _cutidy(level: str) -> Peer:
    return Peer(
        lambda source, flags: tools.cutidy(source, flags, level),
        lambda source, flags: tools.cutidy(source, flags, level, "--fix"),
    )


PEERS = {
    "clang-tidy": Peer(
        lambda source, flags: tools.clang_tidy(source, flags, CLANG_TIDY_CHECKS),
        lambda source, flags: tools.clang_tidy(source, flags, CLANG_TIDY_CHECKS, "--fix-errors"),
    ),
    "cppcheck": Peer(lambda source, _: tools.cppcheck(source), None),
    "cutidy -O1": _cutidy("-O1"),
    "cutidy -O2": _cutidy("-O2"),
}


@dataclass
class Outcome:
    findings: Counter[str]
    finished: bool
    changed: bool = False
    repaired: bool = False
    broken: bool = False


def parse_findings(output: str, source: Path) -> Counter[str]:
    """How many places in `source` each check flags, in output that looks like Clang's."""
    line = rf"^{re.escape(str(source))}:(\d+:\d+): (?:warning|error): .*\[([\w.-]+)[^\[\]]*\]$"
    return Counter(check for _, check in set(re.findall(line, output, re.MULTILINE)))


def _run(command: Command) -> subprocess.CompletedProcess[str]:
    limited = ["timeout", str(TIMEOUT_SECONDS), *command]
    return subprocess.run(limited, capture_output=True, text=True, errors="replace")


@cache
def compiles(source: Path, flags: Flags) -> bool:
    return _run(tools.nvcc(source, flags)).returncode == 0


def try_peer(peer: Peer, each: Input) -> Outcome:
    """Works on a copy, away from any settings file beside the input."""
    flags = (*each.flags, f"-I{each.source.parent}")
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, each.source.name)
        shutil.copyfile(each.source, copy)
        found = _run(peer.find(copy, flags))
        findings = parse_findings(found.stdout + found.stderr, copy)
        outcome = Outcome(findings, finished=found.returncode in (0, 1))
        if findings and peer.fix:
            _run(peer.fix(copy, flags))
        if copy.read_bytes() != each.source.read_bytes():
            before, after = compiles(each.source, flags), compiles(copy, flags)
            outcome.changed, outcome.repaired, outcome.broken = True, after > before, after < before
    return outcome


def totals(outcomes: list[Outcome]) -> dict[str, int]:
    return {
        "Findings": sum(outcome.findings.total() for outcome in outcomes),
        "Files with findings": sum(bool(outcome.findings) for outcome in outcomes),
        "Files changed": sum(outcome.changed for outcome in outcomes),
        "Files that now compile": sum(outcome.repaired for outcome in outcomes),
        "Files that no longer compile": sum(outcome.broken for outcome in outcomes),
        "Files refused or timed out": sum(not outcome.finished for outcome in outcomes),
    }


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m bench.peers", description=__doc__)
    tools.add_input_options(parser)
    options = parser.parse_args()
    require(CUTIDY, tools.CLANG_TIDY, "cppcheck", "nvcc")
    inputs = tools.evenly_spaced(tools.load_inputs(options.paths), options.sample)
    columns, checks = [], []
    for name, peer in PEERS.items():
        progress(name)
        outcomes = in_parallel(partial(try_peer, peer), inputs)
        columns.append(totals(outcomes))
        for check, count in sum((o.findings for o in outcomes), Counter[str]()).most_common():
            checks.append([name, check, count, sum(check in o.findings for o in outcomes)])
    rows = ([label, *(column[label] for column in columns)] for label in columns[0])
    print(markdown_table([f"Of {len(inputs)} files", *PEERS], rows))
    print(markdown_table(["Tool", "Check", "Findings", "Files"], checks), end="")


if __name__ == "__main__":
    run_main(main)
