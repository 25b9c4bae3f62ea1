"""Compiles kernels before and after cutidy and, given a GPU, compares and times them.

Exits 1 if a kernel is WRONG or FAILED.
"""

from __future__ import annotations

import argparse
import json
import shlex
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict
from pathlib import Path

from bench import report
from bench.common import CUTIDY, BenchError, in_parallel, progress, require, run_main
from bench.gpu.device import SUPPORT_SOURCE
from bench.gpu.driver import Driver
from bench.gpu.sanitize import Sanitizer
from bench.gpu.worker import Worker
from bench.launch import find_kernels
from bench.nvcc import ARCHITECTURES, compile_kernel, nvcc_version
from bench.subject import Subject


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python3 -m bench.kernels", description=__doc__)
    add = parser.add_argument
    add("paths", nargs="+", type=Path, help="kernels or folders, each NAME.cu with a NAME.json")
    add("--out", type=Path, required=True, help="folder for the results and rewritten/")
    add("--options", default="-O2", help="cutidy's options, as in --options='-O1'")
    source = parser.add_mutually_exclusive_group().add_argument
    source("--rewritten", type=Path, help="take FOLDER/FAMILY/NAME.cu instead of running cutidy")
    source("--rewrite-only", action="store_true", help="stop once rewritten/ is written")
    gpu = parser.add_mutually_exclusive_group().add_argument
    gpu("--arch", choices=ARCHITECTURES, help="only compile, for this GPU")
    gpu("--sanitize", action="store_true", help="also run compute-sanitizer")
    add("--sanitize-seconds", type=float, default=40, help="its limit on one kernel (default: 40)")
    return parser.parse_args()


def choose_target(options: argparse.Namespace) -> tuple[str, str | None]:
    """The architecture to compile for, and the name of the GPU if one is to be used."""
    if options.arch:
        return options.arch, None
    try:
        driver = Driver()
    except BenchError as error:
        if options.sanitize:
            raise BenchError(f"--sanitize needs a GPU: {error}") from None
        progress(f"No GPU ({error}), so nothing is run or timed.")
        return "sm_90", None
    if driver.arch() not in ARCHITECTURES:
        raise BenchError(f"the limits of {driver.arch()} are not known: add them to bench/nvcc.py")
    return driver.arch(), driver.name()


def select_subjects(options: argparse.Namespace, scratch: Path) -> list[Subject]:
    folder = options.rewritten or options.out / "rewritten"
    subjects = [Subject(k, folder / f"{k.name}.cu", scratch) for k in find_kernels(options.paths)]
    if any(s.rewritten.resolve() == s.kernel.source for s in subjects) and not options.rewritten:
        raise BenchError(f"{folder} holds the inputs, which would be overwritten")
    if not options.rewritten:
        return subjects
    present = [subject for subject in subjects if subject.rewritten.exists()]
    if not present:
        raise BenchError(f"{folder} holds none of the kernels, such as {subjects[0].row.name}.cu")
    progress(f"{folder} holds {len(present)} of the {len(subjects)} kernels.")
    return present


@contextmanager
def step(name: str, subjects: list[Subject], verdict: str) -> Iterator[list[Subject]]:
    """Yields the subjects that have this verdict so far, and says how long they took."""
    chosen = [subject for subject in subjects if subject.row.verdict == verdict]
    start = time.monotonic()
    yield chosen
    progress(f"{name} {len(chosen)} kernels in {time.monotonic() - start:.1f} s.")


def run_on_gpu(subjects: list[Subject], arch: str, support_cubin: Path) -> None:
    compile_kernel(SUPPORT_SOURCE, "bench_fill", [f"-arch={arch}"], support_cubin)
    with closing(Worker(support_cubin)) as worker:
        with step("Compared", subjects, "compiled") as chosen:
            for subject in chosen:
                subject.compare(worker)
        with step("Compared again, unfused,", subjects, "WRONG") as chosen:
            in_parallel(lambda subject: subject.compile_unfused(arch), chosen)
            for subject in chosen:
                if subject.unfused:
                    subject.compare(worker)
        with step("Timed", subjects, "same") as chosen:
            for subject in chosen:
                subject.time(worker)


def write_results(rows: list[report.Row], out: Path, arch: str, gpu: str | None) -> str:
    nvcc = nvcc_version()
    setup = f"{gpu or 'no GPU'}, nvcc {nvcc}, {arch}"
    results = {"gpu": gpu, "nvcc": nvcc, "arch": arch, "kernels": list(map(asdict, rows))}
    (out / "results.json").write_text(json.dumps(results, indent=1) + "\n")
    sections = [
        report.kernel_table(rows),
        "".join(f"- {row.name}: {note}\n" for row in rows for note in row.notes),
        report.family_table(rows),
        f"{report.tally(rows)} ({setup})\n",
    ]
    text = "\n".join(filter(None, sections))
    (out / "results.md").write_text(text, encoding="utf-8")
    if any(row.speedup for row in rows):
        svg = report.plot(rows, f"Time before over time after ({setup})")
        (out / "speedup.svg").write_text(svg, encoding="utf-8")
    return text


def measure(subjects: list[Subject], options: argparse.Namespace, scratch: Path) -> None:
    require("nvcc", "readelf", *["compute-sanitizer"] * options.sanitize)
    arch, gpu = choose_target(options)
    rows = [subject.row for subject in subjects]
    support_cubin = scratch / "support.cubin"
    with step("Compiled", subjects, "compiled") as chosen:
        in_parallel(lambda subject: subject.compile(arch), chosen)
    if gpu:
        run_on_gpu(subjects, arch, support_cubin)
    if options.sanitize:
        # The sanitizer is slow and some machines refuse it, so save the times first.
        write_results(rows, options.out, arch, gpu)
        sanitizer = Sanitizer(support_cubin, options.sanitize_seconds)
        sanitizer.require()
        with step("Sanitized", [s for s in subjects if s.binaries and s.changed], "same") as chosen:
            in_parallel(lambda subject: subject.sanitize(sanitizer), chosen)
    print(write_results(rows, options.out, arch, gpu), end="")


def main() -> int:
    options = parse_options()
    with tempfile.TemporaryDirectory() as scratch:
        subjects = select_subjects(options, Path(scratch))
        options.out.mkdir(parents=True, exist_ok=True)
        if not options.rewritten:
            require(CUTIDY)
            in_parallel(lambda subject: subject.rewrite(shlex.split(options.options)), subjects)
        if options.rewrite_only:
            for row in (subject.row for subject in subjects if subject.row.notes):
                progress(f"{row.name}: {row.notes[0]}")
        else:
            measure(subjects, options, Path(scratch))
    return any(subject.row.verdict in ("WRONG", "FAILED") for subject in subjects)


if __name__ == "__main__":
    run_main(main)
