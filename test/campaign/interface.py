"""A generated kernel's parameters and shape, and the launches drawn from them."""

import itertools
import math
import random
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from harness.launch import Argument, Buffer, Dim3, Launch, dim3
from harness.variations import edge_value

Factors = Sequence[str | int]
"""A product of size parameters and constants."""

_GRID_LIMITS = (2**31 - 1, 65535, 65535)
_STEPS = 60_000
_ROUNDS = 3


@dataclass(frozen=True)
class Scalar:
    type: str
    usual: Sequence[int] = ()
    compact: Factors | None = None
    """What a stride is in a compact tensor."""
    counts_trips: bool = False
    """A huge value would only make a loop too long to run."""

    def holding(self, value: int) -> int:
        """`value` as this parameter receives it."""
        modulus = 2**32 if self.type in ("int", "unsigned") else 2**64
        bias = 0 if self.type == "unsigned" else modulus // 2
        return (value + bias) % modulus - bias


@dataclass
class Interface:
    block: Dim3 = (1, 1, 1)
    launch_bound: int | None = None
    restrict: bool = True
    buffers: dict[str, str] = field(default_factory=dict)
    """Each one's element type."""
    scalars: dict[str, Scalar] = field(default_factory=dict)
    covers: list[tuple[Factors, int]] = field(default_factory=list)
    """For each axis of the grid, its extent and how much of that a block takes."""

    def declaration(self, name: str) -> str:
        qualifier = " __restrict__" if self.restrict else ""
        parameters = [f"{element}*{qualifier} {b}" for b, element in self.buffers.items()]
        parameters += [f"{scalar.type} {s}" for s, scalar in self.scalars.items()]
        bound = f"__launch_bounds__({self.launch_bound}) " if self.launch_bound else ""
        return f'extern "C" __global__ void {bound}{name}({", ".join(parameters)})'


def _product(factors: Factors, values: dict[str, int]) -> int:
    return math.prod(values[f] if isinstance(f, str) else f for f in factors)


class LaunchDrawer:
    def __init__(self, kernel: str, interface: Interface, rng: random.Random) -> None:
        self.kernel, self.interface, self.rng = kernel, interface, rng

    def _sizes(self) -> dict[str, int]:
        scalars = self.interface.scalars
        return {name: self.rng.choice(s.usual) for name, s in scalars.items() if s.usual}

    def _launch(self, sizes: dict[str, int]) -> Launch:
        """Strides that `sizes` lacks are compact, and the grid covers the work."""
        arguments: dict[str, Argument] = dict.fromkeys(self.interface.buffers, Buffer())
        for name, scalar in self.interface.scalars.items():
            value = sizes[name] if name in sizes else _product(scalar.compact or (), sizes)
            arguments[name] = scalar.holding(value)
        grid = [
            min(max(-(-abs(_product(extent, sizes)) // tile), 1) + (self.rng.random() < 0.2), limit)
            for (extent, tile), limit in zip(self.interface.covers, _GRID_LIMITS, strict=False)
        ]
        return Launch(self.kernel, dim3(*grid), self.interface.block, arguments, steps=_STEPS)

    def usual(self) -> Launch:
        return self._launch(self._sizes())

    def edge_valued(self) -> Launch:
        rng, sizes, scalars = self.rng, self._sizes(), self.interface.scalars
        for name in rng.sample(list(scalars), min(len(scalars), rng.choice([1, 1, 2]))):
            value = edge_value(rng, scalars[name].type != "int")
            if scalars[name].counts_trips and value > 1:
                value = rng.choice([0, 1, -1, -5])
            sizes[name] = value
        return self._launch(sizes)

    def near_a_limit(self) -> Launch:
        """Grows a size or stride until a product with it is near 2^31 or 2^32."""
        rng, sizes, scalars = self.rng, self._sizes(), self.interface.scalars
        if names := [name for name, scalar in scalars.items() if not scalar.counts_trips]:
            name = rng.choice(names)
            limit = rng.choice([2**31] if scalars[name].type == "int" else [2**31, 2**32])
            extents = [extent for extent, _ in self.interface.covers if name in extent]
            others = [rng.choice(list(sizes))] if sizes else []
            rest = _product(rng.choice([*extents, *extents, others]), sizes | {name: 1})
            sizes[name] = limit // max(abs(rest), 1) + rng.choice([-300, -2, -1, -1, 0, 1])
        return self._launch(sizes)

    def other_strides(self) -> Launch:
        sizes = self._sizes()
        for name, scalar in self.interface.scalars.items():
            if scalar.compact is not None and self.rng.random() < 0.6:
                compact = _product(scalar.compact, sizes)
                sizes[name] = self.rng.choice([compact * 2, compact * 2 + 1, compact * 4, -compact])
        return self._launch(sizes)

    def other_block(self) -> Launch:
        x, y, _ = self.interface.block
        shapes = [
            (1, 1, 1),
            (x // 2, y, 1),
            (x - 1, y, 1),
            (y, x, 1),
            (x * y, 1, 1),
            (x // 2, y, 2),
        ]
        if self.interface.launch_bound != x * y:
            shapes += [(x * 2, y, 1), (x + 1, y, 1), (x, y * 2, 1)]
        launch = replace(self.usual(), block=self.rng.choice([s for s in shapes if min(s) > 0]))
        # Larger blocks overlap their neighbours' work, which would be a race.
        return (
            replace(launch, grid=dim3(1)) if launch.block[0] > x or launch.block[1] > y else launch
        )

    def misaligned(self) -> Launch:
        return self.usual().misaligned([self.rng.choice(list(self.interface.buffers))])

    def aliased(self) -> Launch:
        launch, buffers = self.usual(), self.interface.buffers
        pairs = [(a, b) for a, b in itertools.combinations(buffers, 2) if buffers[a] == buffers[b]]
        if not pairs:
            return launch
        owner, other = self.rng.choice(pairs)
        alias = Buffer(alias=owner, offset=self.rng.choice([0, 0, 1, -1]))
        launch = replace(launch, arguments=launch.arguments | {other: alias})
        # One thread alone cannot race.
        return self.rng.choice([launch, replace(launch, grid=dim3(1), block=dim3(1))])

    def one_of_each(self) -> list[Launch]:
        launches = [self.usual(), replace(self.usual(), edge_data=True)]
        launches += [self.misaligned(), self.other_block()]
        if self.interface.scalars:
            launches += [self.edge_valued() for _ in range(4)]
            launches += [self.near_a_limit() for _ in range(2)]
        if any(scalar.compact is not None for scalar in self.interface.scalars.values()):
            launches += [self.other_strides() for _ in range(2)]
        if not self.interface.restrict:
            launches += [self.aliased() for _ in range(3)]
        return launches

    def all(self) -> list[Launch]:
        return [launch for _ in range(_ROUNDS) for launch in self.one_of_each()]
