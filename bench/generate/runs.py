"""Chooses the launches of a generated kernel and writes it with its launch file."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from bench.generate.host_code import Sizes
from bench.launch import Run

GRID_LIMITS = (2**31 - 1, 65535, 65535)


@dataclass(frozen=True)
class Size:
    """A dynamic dimension's value in the small runs and in the timed one."""

    small: int
    large: int
    least: int = 1
    """The least value at which the operator is defined."""


def _beyond_32_bits(launch: Callable[[Sizes], Run], small: Sizes) -> Run | None:
    """Grows the first dimension until a buffer holds over 2^32 elements."""
    first = next(iter(small))
    for bits in range(8, 34):
        run = launch({**small, first: 2**bits + 3})
        if any((argument.count or 0) > 2**32 for argument in run.args):
            return replace(run, grid=tuple(map(min, run.grid, GRID_LIMITS)))
    return None


def _odd_runs(
    launch: Callable[[Sizes], Run], sizes: dict[str, Size], threads_interact: bool
) -> Iterator[Run | None]:
    small = {name: size.small for name, size in sizes.items()}
    usual = launch(small)
    for name, size in sizes.items():
        yield launch({**small, name: size.least})
    # A host would refuse a negative size, so keep the usual grid and buffers.
    negative = launch({**small, next(iter(small)): -next(iter(small.values()))})
    pairs = zip(usual.args, negative.args, strict=True)
    yield replace(usual, args=tuple(u if u.count else n for u, n in pairs))
    yield _beyond_32_bits(launch, small)
    if not threads_interact:
        yield replace(usual, block=(max(usual.block[0] // 2, 1), *usual.block[1:]))


def choose_runs(
    launch: Callable[[Sizes], Run], sizes: dict[str, Size], threads_interact: bool
) -> list[Run]:
    """Two small runs, the odd ones, and last the large one."""
    ragged = launch({name: size.small for name, size in sizes.items()})
    even = launch({name: 2 ** size.small.bit_length() for name, size in sizes.items()})
    odd = [
        replace(run, odd=True)
        for run in _odd_runs(launch, sizes, threads_interact)
        if run and run != ragged
    ]
    large = launch({name: size.large for name, size in sizes.items()})
    return [*dict.fromkeys([ragged, even, *odd]), large]


def _run_as_json(run: Run) -> dict[str, Any]:
    fields = {key: value for key, value in asdict(run).items() if value}
    fields["args"] = [
        {key: value for key, value in argument.items() if value is not None}
        for argument in fields["args"]
    ]
    return fields


def write_kernel(
    path: Path,
    source: str,
    launch: Callable[[Sizes], Run],
    sizes: dict[str, Size],
    **spec: object,
) -> None:
    """Writes `source` to `path` and, beside it, `spec` with the chosen runs."""
    threads_interact = any(word in source for word in ("__sync", "_sync(", "Reduce"))
    runs = choose_runs(launch, sizes, threads_interact)
    spec |= {"block": runs[-1].block, "runs": [_run_as_json(run) for run in runs]}
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(source)
    path.with_suffix(".json").write_text(json.dumps(spec) + "\n")
    print(f"{path}: {len(runs)} runs, the last over {runs[-1].buffer_bytes >> 20} MiB")
