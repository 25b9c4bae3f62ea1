"""A kernel launch, and its two written forms: a line of words and a JSON launch file."""

import math
import random
import re
from dataclasses import dataclass, replace
from typing import Any

Dim3 = tuple[int, int, int]
MOST_BLOCKS = 8
MOST_THREADS = 1024


@dataclass(frozen=True)
class Buffer:
    """A pointer argument. All figures are in elements."""

    count: int | None = None
    """Without one, the buffer ends at the last element that the original touches."""
    offset: int = 0
    """From an aligned address, or from the pointer that it aliases."""
    alias: str | None = None

    def __str__(self) -> str:
        start = self.alias or ("" if self.count is None else str(self.count))
        return start + (f"{self.offset:+}" if self.offset or not start else "")


Argument = int | float | Buffer


@dataclass(frozen=True)
class Launch:
    kernel: str
    grid: Dim3
    block: Dim3
    arguments: dict[str, Argument]
    """In the order of the kernel's parameters."""
    misaligned_shared: bool = False
    edge_data: bool = False
    mild_poison: bool = False
    steps: int = 200_000
    """The original is given up after this many memory accesses and loop trips."""

    def __str__(self) -> str:
        shape = {"grid": self.grid, "block": self.block}
        words = [f"kernel={self.kernel}"]
        words += [f"{key}={','.join(map(str, dims))}" for key, dims in shape.items()]
        words += [f"{name}={value}" for name, value in self.arguments.items() if value != Buffer()]
        return " ".join(words)

    def check(self) -> None:
        """Raises ValueError if no GPU could make this launch."""
        if math.prod(self.block) > MOST_THREADS:
            raise ValueError(f"a block has at most {MOST_THREADS} threads")
        buffers = {name: b for name, b in self.arguments.items() if isinstance(b, Buffer)}
        for name, buffer in buffers.items():
            if buffer.alias and buffer.alias not in buffers:
                raise ValueError(f"'{name}' aliases '{buffer.alias}', which is no buffer")

    def blocks(self) -> list[Dim3]:
        """The blocks that run: all of a small grid; else the first, the last and a sample."""
        width, height, _ = self.grid
        total = math.prod(self.grid)
        numbers = set(range(total) if total <= MOST_BLOCKS else (0, total - 2, total - 1))
        if total > MOST_BLOCKS:
            sampler = random.Random(total)
            numbers |= {sampler.randrange(total) for _ in range(MOST_BLOCKS // 2 - 1)}
        return [(n % width, n // width % height, n // width // height) for n in sorted(numbers)]

    def misaligned(self, buffers: list[str]) -> "Launch":
        """This launch with `buffers`, and the shared arrays, one element off their alignment."""
        arguments = dict(self.arguments)
        for name in buffers:
            buffer = arguments[name]
            if isinstance(buffer, Buffer) and not buffer.alias:
                arguments[name] = replace(buffer, offset=1)
        return replace(self, arguments=arguments, misaligned_shared=True)


def dim3(*sizes: int) -> Dim3:
    if not 1 <= len(sizes) <= 3 or min(sizes) < 1:
        raise ValueError(f"{sizes} is not one to three positive sizes")
    x, y, z = (*sizes, 1, 1)[:3]
    return x, y, z


def parse_dim3(text: str) -> Dim3:
    return dim3(*map(int, text.split(",")))


def parse_argument(text: str, is_pointer: bool) -> Argument:
    if not is_pointer:
        return float(text) if "." in text else int(text, 0)
    match = re.fullmatch(r"(?:(\d+)|(\w+))?([-+]\d+)?", text)
    if not match:
        raise ValueError(f"'{text}' is not a buffer such as 128, +1, other or other+3")
    count, alias, offset = match.groups()
    return Buffer(int(count) if count else None, int(offset or 0), alias)


def from_launch_file(spec: dict[str, Any]) -> list[Launch]:
    """Each run of a JSON launch file, and the first again with its buffers misaligned."""

    def argument(given: dict[str, Any]) -> Argument:
        if "count" in given or "alias" in given:
            return Buffer(given.get("count"), alias=given.get("alias"))
        value: int | float = given["value"]
        return value

    launches = [
        Launch(
            spec["kernel"],
            dim3(*run["grid"]),
            dim3(*run.get("block", spec.get("block"))),
            {given["name"]: argument(given) for given in run["args"]},
            steps=200_000_000,
        )
        for run in spec["runs"]
    ]
    return [*launches, launches[0].misaligned(list(launches[0].arguments))]
