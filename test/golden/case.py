"""One golden input, and what its comment lines ask for."""

import re
import shlex
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from harness.launch import Launch
from harness.variations import launches_for, stated_launches

from .command import Result, optimize, rule_names

INPUTS = Path(__file__).resolve().parents[1] / "inputs"
EXPECTED = INPUTS.with_name("expected")


def decode(source: bytes) -> str:
    return source.decode("utf-8-sig", errors="replace")


@dataclass(frozen=True)
class Case:
    path: Path

    def __str__(self) -> str:
        return str(self.path.relative_to(INPUTS).with_suffix(""))

    @cached_property
    def text(self) -> str:
        return decode(self.path.read_bytes())

    def directive(self, key: str) -> list[str]:
        return [value.strip() for value in re.findall(rf"(?m)^// {key}:(.*)", self.text)]

    @property
    def flags(self) -> list[str]:
        if lines := self.directive("cutidy"):
            return shlex.split(" ".join(lines))
        rule = self.path.parent.name
        return ["-O2", f"--checks=-*,cutidy-{rule}"] if rule in rule_names() else ["-O2"]

    @property
    def compiler_flags(self) -> list[str]:
        """Those that every compiler takes."""
        return [f"-I{self.path.parent}", *(f for f in self.flags if f.startswith(("-D", "-I")))]

    @property
    def expected_path(self) -> Path:
        return EXPECTED / self.path.relative_to(INPUTS)

    @property
    def expected(self) -> bytes:
        return (self.expected_path if self.expected_path.exists() else self.path).read_bytes()

    @property
    def reference(self) -> str:
        """The input, or what stands in for one that does not compile."""
        repaired = self.path.with_suffix(".ref.cu")
        return decode(repaired.read_bytes()) if repaired.exists() else self.text

    def launches(self) -> list[Launch]:
        promises = ("--assume", "--block-dim", "--grid-dim")
        vary = "<<<" not in self.text and not any(f.startswith(promises) for f in self.flags)
        lines = stated_launches(self.text)
        return [launch for line in lines for launch in launches_for(self.reference, line, vary)]

    def run(self, mutate: str = "") -> Result:
        return optimize(self.path.read_bytes(), self.path, self.flags, mutate)

    def stated_findings(self) -> Counter[str]:
        return Counter(rule for rule in self.directive("finding") if rule != "none")

    def checked_findings(self, result: Result) -> Counter[str]:
        """The findings of the rules that `// finding:` lines speak of."""
        stated = self.directive("finding")
        return Counter(f.rule for f in result.findings if f.rule in stated or "none" in stated)

    def update_expected(self, result: Result) -> None:
        if result.source == self.path.read_bytes():
            self.expected_path.unlink(missing_ok=True)
        else:
            self.expected_path.parent.mkdir(parents=True, exist_ok=True)
            self.expected_path.write_bytes(result.source)


def all_cases() -> list[Case]:
    return [Case(path) for path in sorted(INPUTS.rglob("*.cu")) if ".ref" not in path.suffixes]
