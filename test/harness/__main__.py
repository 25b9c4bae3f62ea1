"""Compares two CUDA files on the CPU. Exits 0 if they did the same, 1 if not, 2 on bad input."""

import argparse
import json
import sys
from pathlib import Path

from .compare import compare
from .launch import Launch, from_launch_file
from .runner import HarnessError
from .variations import launches_for, stated_launches


def read_launch_file(path: Path) -> list[Launch]:
    try:
        return from_launch_file(json.loads(path.read_bytes()))
    except KeyError as key:
        raise ValueError(f"{path}: the key {key} is missing") from None
    except (IndexError, TypeError, ValueError) as error:
        raise ValueError(f"{path}: not a launch file: {error}") from None


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m harness", description=__doc__)
    parser.add_argument("before", type=Path)
    parser.add_argument("after", type=Path)
    how = parser.add_mutually_exclusive_group()
    how.add_argument("--launch", action="append", help="as in a golden file's `// launch:` line")
    how.add_argument("--json", type=Path, help="a JSON launch file")
    options = parser.parse_args()
    try:
        before, after = (p.read_text(errors="replace") for p in (options.before, options.after))
        if options.json:
            launches = read_launch_file(options.json)
        else:
            lines = options.launch or stated_launches(before)
            launches = [launch for line in lines for launch in launches_for(before, line)]
        comparison = compare(before, after, launches, [f"-I{options.before.parent}"])
    except (OSError, ValueError, HarnessError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    print(comparison)
    return 0 if comparison.same else 1


if __name__ == "__main__":
    sys.exit(main())
