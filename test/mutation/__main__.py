"""Takes each safety condition out in turn, and lists those that no golden test misses.

CUTIDY_BUILD must name a build configured with -DCUTIDY_MUTATIONS=ON. Exits 1 on a survivor.
"""

import argparse
import os
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from golden.case import Case, all_cases
from golden.command import CommandError
from paths import ROOT

LIBRARY = ROOT / "lib"


def safety_conditions() -> dict[str, Path]:
    """Each condition's name, and a file that has it."""
    return {
        name: path
        for path in sorted([*LIBRARY.rglob("*.cpp"), *LIBRARY.rglob("*.h")])
        for name in re.findall(r'safe\(\s*"([^"]+)"', path.read_text())
    }


def passes(case: Case, mutate: str = "") -> bool:
    try:
        result = case.run(mutate)
    except CommandError:
        return False
    return (
        result.source == case.expected and case.checked_findings(result) == case.stated_findings()
    )


def first_failure(name: str, path: Path, cases: list[Case]) -> Case | None:
    """Tries first the folder that is named like the condition's file."""
    likeliest = sorted(
        cases, key=lambda c: c.path.parent.name.replace("-", "") != path.stem.lower()
    )
    return next((case for case in likeliest if not passes(case, name)), None)


def main() -> int:
    conditions = safety_conditions()
    parser = argparse.ArgumentParser(prog="python3 -m mutation", description=__doc__)
    parser.add_argument("names", nargs="*", help="the conditions to try; all by default")
    parser.add_argument("-j", "--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in conditions]:
        parser.error(f"no safety condition is called {', '.join(unknown)}")
    names = options.names or list(conditions)
    if not names:
        parser.error(f"{LIBRARY} marks no safety condition")

    cases = all_cases()
    survivors = 0
    with ThreadPoolExecutor(options.jobs) as pool:
        passed = zip(cases, pool.map(passes, cases), strict=True)
        if failing := [str(case) for case, ok in passed if not ok]:
            parser.error(f"these fail with nothing taken out: {', '.join(failing)}")
        failures = pool.map(lambda name: first_failure(name, conditions[name], cases), names)
        for name, case in zip(names, failures, strict=True):
            survivors += case is None
            verdict = f"caught by {case}" if case else f"SURVIVED in {conditions[name].name}"
            print(f"{name:<44} {verdict}", flush=True)
    print(f"{len(names) - survivors} caught, {survivors} survived")
    if survivors == len(names):
        print("Was the build configured with -DCUTIDY_MUTATIONS=ON?")
    return int(survivors > 0)


if __name__ == "__main__":
    sys.exit(main())
