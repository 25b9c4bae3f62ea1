"""Runs the built cutidy command."""

import functools
import json
import os
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from paths import CUTIDY

_PREFIX = "cutidy-"


class CommandError(Exception):
    """cutidy refused its input, crashed or ran out of time."""


@dataclass(frozen=True)
class Finding:
    rule: str
    line: int


@dataclass(frozen=True)
class Result:
    source: bytes
    findings: list[Finding]


@functools.cache
def rule_names() -> list[str]:
    listing = subprocess.check_output([CUTIDY, "--list-checks"], text=True)
    return [line.split()[0].removeprefix(_PREFIX) for line in listing.splitlines()]


def optimize(
    source: bytes, name: Path, flags: Sequence[str], mutate: str = "", timeout: float = 120
) -> Result:
    """Optimizes `source` as if it were the file `name`."""
    with tempfile.TemporaryDirectory(prefix="cutidy-") as folder:
        output = Path(folder) / "out.cu"
        options = [f"--stdin-name={name}", "--format=json", f"-o={output}", *flags]
        try:
            ran = subprocess.run(
                [CUTIDY, "-", *options],
                input=source,
                capture_output=True,
                timeout=timeout,
                env=os.environ | {"CUTIDY_MUTATE": mutate} if mutate else None,
            )
        except subprocess.TimeoutExpired:
            raise CommandError(f"no answer in {timeout:g} s") from None
        if ran.returncode:
            raise CommandError(f"exit {ran.returncode}: {ran.stderr.decode(errors='replace')}")
        (report,) = json.loads(ran.stdout)["files"]
        findings = [Finding(f["rule"].removeprefix(_PREFIX), f["line"]) for f in report["findings"]]
        return Result(output.read_bytes(), findings)
