"""The command lines of cutidy and its peers, and the files to try them on."""

from __future__ import annotations

import argparse
import shutil
from dataclasses import dataclass
from pathlib import Path

from bench.common import CUTIDY, BenchError, require
from bench.launch import find_sources, load_kernel
from bench.nvcc import nvcc_version
from bench.process import Command

CLANG_TIDY = "clang-tidy-22"
GUARD_CHECKS = "bugprone-redundant-branch-condition,misc-redundant-expression"


@dataclass(frozen=True)
class Input:
    source: Path
    reference: Path
    """`source` or, if that does not compile, its repaired twin."""
    flags: tuple[str, ...] = ()


def add_input_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", type=Path, help="CUDA files, or folders of them")
    parser.add_argument("--sample", type=int, default=40, help="how many to take; 0 is all")


def load_inputs(paths: list[Path]) -> list[Input]:
    def load(source: Path) -> Input:
        if not source.with_suffix(".json").exists():
            return Input(source, source)
        kernel = load_kernel(source)
        return Input(source, kernel.reference, kernel.flags)

    inputs = list(map(load, find_sources(paths)))
    twins = {each.reference for each in inputs if each.reference != each.source}
    return [each for each in inputs if each.source not in twins]


def evenly_spaced(inputs: list[Input], count: int) -> list[Input]:
    if count < 0:
        raise BenchError("--sample cannot be negative")
    count = min(count or len(inputs), len(inputs))
    return [inputs[i * len(inputs) // count] for i in range(count)]


def cutidy(source: Path, flags: tuple[str, ...], *options: str | Path) -> Command:
    return [CUTIDY, *options, source, "--", *flags]


def nvcc(source: Path, flags: tuple[str, ...]) -> Command:
    return ["nvcc", "-w", "-arch=sm_90", "-cubin", *flags, "-o", "/dev/null", source]


def clang_tidy(source: Path, flags: tuple[str, ...], checks: str, *options: str) -> Command:
    require("nvcc")
    toolkit = Path(shutil.which("nvcc") or "").resolve().parent.parent
    major, minor, _ = nvcc_version().split(".")
    return [
        *(CLANG_TIDY, "--config={}", f"--checks=-*,{checks}", *options, str(source), "--"),
        *(f"--cuda-path={toolkit}", "--cuda-gpu-arch=sm_90", "--cuda-device-only", "-nocudalib"),
        # CUTLASS, which TileLang includes, needs the version that only nvcc defines.
        *(f"-D__CUDACC_VER_MAJOR__={major}", f"-D__CUDACC_VER_MINOR__={minor}"),
        *("-w", f"-isystem{toolkit}/include/cccl", *flags),
    ]


def cppcheck(source: Path) -> Command:
    keywords = ["__global__", "__device__", "__host__", "__shared__", "__launch_bounds__(...)"]
    return [
        *("cppcheck", "--quiet", "--language=c++", "--enable=warning,style,performance"),
        "--template={file}:{line}:{column}: warning: {message} [{id}]",
        *(f"-D{keyword}=" for keyword in keywords),
        source,
    ]
