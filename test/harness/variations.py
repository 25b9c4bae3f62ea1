"""Turns a launch line into launches, by varying whatever the line leaves out."""

import itertools
import random
import re
from dataclasses import replace

from .launch import Argument, Buffer, Dim3, Launch, dim3, parse_argument, parse_dim3
from .signature import Parameter, Signature, find_kernels

SMALL_VALUES = [1, 1, 2, 3, 4, 5, 7, 8, 16, 33, 64, 100, 128, 131]
EDGE_VALUES = [0, 1, -1, -3, -64, 2**16, 46341, 2**31 - 1, 2**31 - 2, 2**31 - 64, -(2**31)]
WIDE_EDGE_VALUES = [2**31, 2**31 + 5, 2**32 - 1, 2**32, 2**32 + 3, -(2**32) + 2]
_RANDOM_LAUNCHES = 40


def edge_value(rng: random.Random, is_wide: bool) -> int:
    return rng.choice(WIDE_EDGE_VALUES if is_wide and rng.random() < 0.5 else EDGE_VALUES)


def _usual_block(source: str, kernel: Signature) -> Dim3:
    threads = kernel.launch_bound or 64
    if "threadIdx.y" not in source:
        return dim3(threads)
    height = max(h for h in range(1, threads + 1) if threads % h == 0 and h * h <= threads)
    return dim3(threads // height, height)


class _Variations:
    def __init__(self, source: str, kernel: Signature, stated: dict[str, str]) -> None:
        self.stated = stated
        self.rng = random.Random(0)
        self.axes = [re.search(rf"blockIdx\.{axis}", source) is not None for axis in "xyz"]
        free = [p for p in kernel.parameters if p.name not in stated]
        self.scalars = [p for p in free if not p.is_pointer]
        self.pointers = [p for p in free if p.is_pointer]
        self.usual = Launch(
            stated.get("kernel", kernel.name),
            parse_dim3(stated["grid"]) if "grid" in stated else dim3(*(1 + a for a in self.axes)),
            parse_dim3(stated["block"]) if "block" in stated else _usual_block(source, kernel),
            {p.name: self._usual_argument(p) for p in kernel.parameters},
        )

    def _usual_argument(self, parameter: Parameter) -> Argument:
        if parameter.name in self.stated:
            return parse_argument(self.stated[parameter.name], parameter.is_pointer)
        return Buffer() if parameter.is_pointer else 100

    def _given(self, arguments: dict[str, Argument]) -> Launch:
        return replace(self.usual, arguments=self.usual.arguments | arguments)

    def systematic(self) -> list[Launch]:
        launches = [self._given({p.name: n for p in self.scalars}) for n in (64, 7, 1, 0, -3)]
        launches.append(replace(self.usual, edge_data=True))
        for aligned in (self.usual, launches[0]):
            launches += [aligned.misaligned([p.name]) for p in self.pointers]
        for first, second in itertools.combinations(self.pointers, 2):
            if first.plain_type == second.plain_type and not (
                first.is_restrict or second.is_restrict
            ):
                aliased = self._given({second.name: Buffer(alias=first.name)})
                launches += [aliased, self._reshaped(aliased, dim3(1), dim3(1))]
        return launches

    def _reshaped(self, launch: Launch, grid: Dim3, block: Dim3) -> Launch:
        return replace(
            launch,
            grid=launch.grid if "grid" in self.stated else grid,
            block=launch.block if "block" in self.stated else block,
        )

    def random(self) -> Launch:
        rng = self.rng
        values: dict[str, Argument] = {p.name: rng.choice(SMALL_VALUES) for p in self.scalars}
        if self.scalars and rng.random() < 0.6:
            parameter = rng.choice(self.scalars)
            is_wide = re.search(r"long|64|size_t|unsigned|uint", parameter.type) is not None
            values[parameter.name] = edge_value(rng, is_wide)
        x, y, _ = self.usual.block
        block = rng.choice([dim3(x, y)] * 4 + [dim3(1), dim3(x // 2 + 1, y), dim3(y, x)])
        sizes = [rng.choice([1, 1, 2, 3]) if used else 1 for used in self.axes]
        if self.axes[0] and rng.random() < 0.2:
            sizes[0] = rng.choice([2**16, 2**31 // x - 1, 2**31 - 1])
        return self._reshaped(self._given(values), dim3(*sizes), block)


def launches_for(source: str, line: str, vary: bool = True) -> list[Launch]:
    """The launches that `line`, such as `block=64 n=100`, stands for."""
    words = [word.partition("=") for word in line.split()]
    stated = {key: value for key, _, value in words}
    named = stated.keys() - {"kernel", "grid", "block"}
    wanted = stated.get("kernel", "").partition("<")[0].rpartition(":")[2]
    kernels = [
        kernel
        for kernel in find_kernels(source)
        if wanted in ("", kernel.name) and named <= {p.name for p in kernel.parameters}
    ]
    if not kernels:
        raise ValueError(f"no kernel fits the launch '{line}'")

    launches = []
    for kernel in kernels:
        variations = _Variations(source, kernel, stated)
        launches.append(replace(variations.usual, steps=20_000_000))
        if vary:
            launches += variations.systematic()
            launches += [variations.random() for _ in range(_RANDOM_LAUNCHES)]
    distinct = {(str(launch), launch.edge_data): launch for launch in reversed(launches)}
    return list(reversed(distinct.values()))


def stated_launches(source: str) -> list[str]:
    """The `// launch:` lines in `source`, or one that states nothing."""
    return re.findall(r"(?m)^// launch:(.*)", source) or [""]
