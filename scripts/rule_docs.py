#!/usr/bin/env python3
"""Writes docs/rules from what the command says of its rules."""

import argparse
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

INDEX_HEAD = """\
# Rules

Repairs and reports are on at both levels, and `-O2` includes `-O1`.
Each page is the output of `cutidy --explain NAME`; `scripts/rule_docs.py` writes them.

| Rule | Level | Summary |
| --- | --- | --- |
"""


def pages(cutidy: Path) -> dict[str, str]:
    """Returns the text of each page by its file name."""

    def ask(*arguments: str) -> str:
        return subprocess.check_output([cutidy, *arguments], encoding="utf-8")

    written = {"README.md": INDEX_HEAD}
    for line in ask("--list-checks").splitlines():
        check, level, summary = line.split(maxsplit=2)
        page = check.removeprefix("cutidy-") + ".md"
        written[page] = ask("--explain", check)
        cell = summary.replace("|", "\\|")
        written["README.md"] += f"| [{check}]({page}) | {level} | {cell} |\n"
    return written


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cutidy", type=Path, default=ROOT / "build/bin/cutidy")
    parser.add_argument("--folder", type=Path, default=ROOT / "docs/rules")
    arguments = parser.parse_args()

    current = pages(arguments.cutidy)
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for old in arguments.folder.glob("*.md"):
        # A page of another kind is not this script's to remove.
        if old.read_text(encoding="utf-8").startswith("# cutidy-"):
            old.unlink()
    for name, text in current.items():
        (arguments.folder / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
