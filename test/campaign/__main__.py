"""Hunts wrong rewrites in generated kernels."""

import argparse
import os
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from golden.command import rule_names

from .check import BAD_KERNEL, LEVELS, Fault, Flags, Report, batches, check
from .export import export
from .families import generate
from .kernel import source_file
from .shrink import fewest_rules, golden_input, shrink


def seed_range(text: str) -> range:
    first, _, end = text.partition(":")
    return range(int(first), int(end) if end else int(first) + 1)


def check_seeds(flag_sets: list[Flags], seeds: list[int]) -> Report:
    promises = [flag for flags in flag_sets for flag in flags]
    kernels = [generate(seed).keeping(promises) for seed in seeds]
    return check([kernel for kernel in kernels if kernel.launches], flag_sets)


def print_summary(report: Report) -> None:
    for what, count in report.counts.items():
        print(f"{count:8} {what}")
    for why, count in report.skipped.most_common():
        print(f"{count:8} launches skipped for {why}")
    fired = Counter(rule for rule, _ in report.fired)
    print("Kernels in which each rule fired:")
    for rule in rule_names():
        print(f"{fired[rule]:8} {fired[rule] / max(report.counts['kernels'], 1):6.1%} {rule}")
    print(f"{len(report.faults)} faults", flush=True)


def save_distinct(report: Report, folder: Path) -> None:
    """Shrinks and saves one fault for each set of rules and way of going wrong."""
    folder.mkdir(parents=True, exist_ok=True)
    seen: set[tuple[str, Flags]] = set()
    by_seed: dict[int, Fault] = {f.kernel.seed: f for f in reversed(report.faults)}
    for seed, fault in sorted(by_seed.items(), key=lambda item: len(item[1].kernel.text)):
        if fault.kind != BAD_KERNEL:
            fired = [rule for rule in rule_names() if (rule, seed) in report.fired]
            fault = fewest_rules(fault, fired or rule_names())
        if (fault.kind, fault.flags[-1:]) in seen:
            continue
        seen.add((fault.kind, fault.flags[-1:]))
        path = folder / f"seed{seed}.cu"
        path.write_text(golden_input(fault))
        if fault.kind != BAD_KERNEL:
            fault = shrink(fault)
            path.write_text(golden_input(fault))
        if (reference := source_file([fault.kernel], repaired=True)) != source_file([fault.kernel]):
            path.with_suffix(".ref.cu").write_text(reference)
        print(f"saved {path}: {fault.kind} with {' '.join(fault.flags)}", flush=True)


def run(options: argparse.Namespace) -> int:
    flag_sets = [tuple(flags.split()) for flags in options.flags] if options.flags else LEVELS
    total = Report()
    with ProcessPoolExecutor(options.jobs) as pool:
        for report in pool.map(partial(check_seeds, flag_sets), batches(options.seeds)):
            total.add(report)
            for fault in report.faults:
                print(" ".join(str(fault).split())[:300], flush=True)
            if sys.stderr.isatty():
                print(f"{total.counts['kernels']}/{len(options.seeds)}", end="\r", file=sys.stderr)
    print_summary(total)
    if total.faults and options.faults:
        save_distinct(total, options.faults)
    return int(bool(total.faults))


def show(options: argparse.Namespace) -> int:
    for kernel in map(generate, options.seeds):
        print(*(f"// launch: {launch}" for launch in kernel.launches), sep="\n")
        print(source_file([kernel]))
    return 0


def export_sample(options: argparse.Namespace) -> int:
    options.folder.mkdir(parents=True, exist_ok=True)
    groups = ([generate(seed) for seed in seeds] for seeds in batches(options.seeds))
    print(f"{sum(export(kernels, options.folder) for kernels in groups)} kernels written")
    return 0


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m campaign", description=__doc__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    parsers = {}
    for name, action, summary in [
        ("run", run, "optimize and compare; exit 1 on a fault"),
        ("show", show, "print kernels and their launches"),
        ("export", export_sample, "write NAME.cu and NAME.json for each kernel"),
    ]:
        parsers[name] = commands.add_parser(name, help=summary)
        parsers[name].add_argument("seeds", type=seed_range, help="SEED, or FIRST:END")
        parsers[name].set_defaults(action=action)
    parsers["run"].add_argument("-j", "--jobs", type=int, default=os.cpu_count())
    parsers["run"].add_argument(
        "--flags", action="append", help="cutidy's, instead of -O1 and then -O2"
    )
    parsers["run"].add_argument("--faults", type=Path, help="shrink faults into this folder")
    parsers["export"].add_argument("folder", type=Path)
    options = parser.parse_args()
    status: int = options.action(options)
    return status


if __name__ == "__main__":
    sys.exit(main())
