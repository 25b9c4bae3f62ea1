"""Compiles a kernel with nvcc and reports what its machine code needs."""

from __future__ import annotations

import math
import re
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from bench.common import BenchError, first_error
from bench.launch import Run


@dataclass(frozen=True)
class Multiprocessor:
    warps: int
    blocks: int
    shared_kib: int


ARCHITECTURES = {
    "sm_80": Multiprocessor(64, 32, 164),
    "sm_86": Multiprocessor(48, 16, 100),
    "sm_89": Multiprocessor(48, 24, 100),
    "sm_90": Multiprocessor(64, 32, 228),
    "sm_100": Multiprocessor(64, 32, 228),
}


@dataclass(frozen=True)
class Binary:
    cubin: Path
    symbol: str
    code_bytes: int
    registers: int
    spill_bytes: int
    shared_bytes: int

    def occupancy(self, arch: str, run: Run) -> float:
        """The share of a multiprocessor's warps that this launch can keep resident."""
        limits = ARCHITECTURES[arch]
        warps = math.ceil(math.prod(run.block) / 32)
        # Four register files of 16,384 each serve warps in units of 256.
        register_units = math.ceil(self.registers * 32 / 256)
        by_registers = 4 * (16384 // 256 // register_units) // warps
        # Shared memory comes in units of 128 bytes, and each block reserves 1 KiB.
        shared_units = math.ceil((self.shared_bytes + run.shared + 1024) / 128)
        by_shared = limits.shared_kib * 1024 // 128 // shared_units
        blocks = min(limits.blocks, limits.warps // warps, by_registers, by_shared)
        return blocks * warps / limits.warps


@cache
def nvcc_version() -> str:
    return subprocess.check_output(["nvcc", "--version"], text=True).split(", V")[-1].split()[0]


def _code_bytes(cubin: Path, symbol: str) -> int:
    sections = subprocess.run(["readelf", "-SW", cubin], capture_output=True, text=True).stdout
    (size,) = re.findall(rf"\] \.text\.{re.escape(symbol)} +PROGBITS +\w+ \w+ (\w+)", sections)
    return int(size, 16)


def compile_kernel(source: Path, function: str, flags: Sequence[str], cubin: Path) -> Binary:
    cubin.parent.mkdir(parents=True, exist_ok=True)
    command = ["nvcc", "-w", "-cubin", "-Xptxas=-v", *flags, "-o", str(cubin), str(source)]
    built = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if built.returncode:
        raise BenchError(f"nvcc: {first_error(built.stderr)}")
    name = re.escape(function)
    entry = re.search(
        rf"entry function '({name}|_Z{len(function)}{name}\w*)'(.*?Used (\d+) registers[^\n]*)",
        built.stderr,
        re.DOTALL,
    )
    if not entry:
        raise BenchError(f"{source} has no kernel named {function}")
    symbol, report, registers = entry.groups()

    def reported_bytes(kind: str) -> int:
        return sum(map(int, re.findall(rf"(\d+) bytes {kind}", report)))

    return Binary(
        cubin=cubin,
        symbol=symbol,
        code_bytes=_code_bytes(cubin, symbol),
        registers=int(registers),
        spill_bytes=reported_bytes("spill stores"),
        shared_bytes=reported_bytes("smem"),
    )
