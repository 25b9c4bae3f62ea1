"""Launch files: NAME.json says how to run the kernel in NAME.cu."""

from __future__ import annotations

import json
import math
import struct
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bench.common import BenchError

# Each C type's `struct` format code. Signedness does not matter to a launch.
FORMATS = {
    c_type: code
    for code, c_types in {
        "e": ["half", "__half"],
        "f": ["float"],
        "d": ["double"],
        "B": ["bool", "char", "signed char", "unsigned char", "uchar"],
        "H": ["short", "ushort"],
        "I": ["int", "uint", "unsigned", "unsigned int"],
        "Q": ["long", "long long", "int64_t", "uint64_t", "size_t"],
    }.items()
    for c_type in c_types
}


@dataclass(frozen=True)
class Argument:
    """A scalar (`value`), a buffer (`count`) or another buffer's `alias`."""

    name: str
    type: str
    value: float | None = None
    count: int | None = None
    alias: str | None = None

    def __post_init__(self) -> None:
        if self.type.rstrip("* ") not in FORMATS:
            raise ValueError(f"'{self.name}' has the unknown type '{self.type}'")
        if self.value is None and self.count is None and self.alias is None:
            raise ValueError(f"'{self.name}' needs a value, a count or an alias")

    @property
    def format(self) -> str:
        return FORMATS[self.type.rstrip("* ")]

    @property
    def is_float(self) -> bool:
        return self.format in "efd"

    @property
    def element_bytes(self) -> int:
        return struct.calcsize(self.format)

    @property
    def buffer_bytes(self) -> int:
        """The memory that this argument needs for itself."""
        return 0 if self.alias else (self.count or 0) * self.element_bytes

    def packed_value(self) -> bytes:
        assert self.value is not None
        value = self.value if self.is_float else int(self.value) % 256**self.element_bytes
        return struct.pack(self.format, value)


@dataclass(frozen=True)
class Run:
    """One launch. An odd one is meant to leave the kernel's fast path."""

    grid: tuple[int, ...]
    block: tuple[int, ...]
    args: tuple[Argument, ...]
    shared: int = 0
    odd: bool = False

    def __post_init__(self) -> None:
        if len(self.grid) != 3 or len(self.block) != 3:
            raise ValueError("a grid or block needs three sizes")
        buffers = {a.name for a in self.args if a.count is not None and not a.alias}
        for argument in self.args:
            if argument.alias and argument.alias not in buffers:
                raise ValueError(
                    f"'{argument.name}' aliases '{argument.alias}', which is no buffer"
                )

    @property
    def buffer_bytes(self) -> int:
        return sum(argument.buffer_bytes for argument in self.args)

    @property
    def threads(self) -> int:
        return math.prod(self.grid) * math.prod(self.block)


@dataclass(frozen=True)
class Kernel:
    """A kernel with its launches, of which the last is the one to time."""

    source: Path
    reference: Path
    """What nvcc compiles as the original: `source`, or its repaired twin."""
    function: str
    flags: tuple[str, ...]
    runs: tuple[Run, ...]

    @property
    def family(self) -> str:
        return self.source.parent.name

    @property
    def name(self) -> str:
        return f"{self.family}/{self.source.stem}"


def _parse_run(run: dict[str, Any], spec: dict[str, Any]) -> Run:
    return Run(
        grid=tuple(run["grid"]),
        block=tuple(run.get("block") or spec["block"]),
        args=tuple(Argument(**argument) for argument in run["args"]),
        shared=run.get("shared", 0),
        odd=run.get("odd", False),
    )


def load_kernel(source: Path) -> Kernel:
    """Reads the launch file beside `source`, where its `include` paths start."""
    source = source.absolute()
    launch_file = source.with_suffix(".json")
    try:
        spec = json.loads(launch_file.read_bytes())
        runs = tuple(_parse_run(run, spec) for run in spec["runs"])
        if not runs:
            raise ValueError("there are no runs")
        includes = [f"-I{source.parent / path}" for path in spec.get("include", [])]
        return Kernel(
            source=source,
            reference=source.with_name(spec.get("reference", source.name)),
            function=spec["kernel"],
            flags=(*spec.get("flags", []), *includes),
            runs=runs,
        )
    except KeyError as key:
        raise BenchError(f"{launch_file}: the key {key} is missing") from None
    except (OSError, TypeError, ValueError) as error:
        raise BenchError(f"{launch_file}: {error}") from None


def find_sources(paths: Iterable[Path]) -> list[Path]:
    """The files named, and the .cu files under the folders named, each once."""
    sources = []
    for path in paths:
        found = [path] if path.is_file() else sorted(path.rglob("*.cu"))
        if not found:
            raise BenchError(f"{path}: {'holds no .cu file' if path.exists() else 'not found'}")
        sources += [source.parent.resolve() / source.name for source in found]
    return list(dict.fromkeys(sources))


def find_kernels(paths: Iterable[Path]) -> list[Kernel]:
    """Loads the sources that have a launch file."""
    kernels: dict[str, Kernel] = {}
    for source in find_sources(paths):
        if source.with_suffix(".json").exists():
            kernel = load_kernel(source)
            if kernel.name in kernels:
                raise BenchError(f"{kernels[kernel.name].source} and {source} share one name")
            kernels[kernel.name] = kernel
    if not kernels:
        raise BenchError("found no NAME.cu with a NAME.json beside it")
    return list(kernels.values())
