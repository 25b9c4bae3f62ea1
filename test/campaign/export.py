"""Writes generated kernels with JSON launch files, to be run by other tools or on a GPU."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from harness.compare import Baseline
from harness.launch import Buffer, Launch
from harness.runner import BufferUse, Outcome, Program
from harness.signature import find_kernels

from .kernel import Kernel, source_file

_LARGEST_BUFFER = 2**38


def _fits_launch_file(launch: Launch, outcome: Outcome) -> bool:
    """A launch file has no word for offsets, special data or negative indices."""
    return (
        not launch.edge_data
        and not any(isinstance(a, Buffer) and a.offset for a in launch.arguments.values())
        and all(use.begin >= 0 and use.end < _LARGEST_BUFFER for use in outcome.memory.values())
    )


def _run(launch: Launch, outcome: Outcome, types: dict[str, str]) -> dict[str, Any]:
    arguments = []
    for name, value in launch.arguments.items():
        given: dict[str, Any] = {"name": name, "type": types[name]}
        if isinstance(value, Buffer):
            use = outcome.memory.get(value.alias or name, BufferUse())
            given["count"] = max(use.end // use.element_size, 1)
            given |= {"alias": value.alias} if value.alias else {}
        else:
            given["value"] = value
        arguments.append(given)
    return {"grid": launch.grid, "block": launch.block, "args": arguments}


def _write(kernel: Kernel, launches: list[tuple[Launch, Outcome]], folder: Path) -> None:
    source, reference = source_file([kernel]), source_file([kernel], repaired=True)
    types = {p.name: p.plain_type for p in find_kernels(reference)[0].parameters}
    # The first launch is the usual one, and a launch file has that last.
    runs = [_run(launch, outcome, types) | {"odd": True} for launch, outcome in reversed(launches)]
    del runs[-1]["odd"]
    spec: dict[str, Any] = {"kernel": kernel.name, "block": runs[-1]["block"], "runs": runs}
    if reference != source:
        spec["reference"] = f"{kernel.name}.ref.cu"
        (folder / spec["reference"]).write_text(reference)
    (folder / f"{kernel.name}.cu").write_text(source)
    (folder / f"{kernel.name}.json").write_text(json.dumps(spec))


def export(kernels: Sequence[Kernel], folder: Path) -> int:
    """Writes those kernels that have a defined launch which stores something; counts them."""
    launches = [launch for kernel in kernels for launch in kernel.launches]
    with Program(source_file(kernels, repaired=True), launches) as program:
        baseline = Baseline(program, launches)
        usable = [
            pair
            for pair in baseline.defined
            if _fits_launch_file(*pair) and not baseline.leaks_poison(*pair)
        ]
    written = 0
    for kernel in kernels:
        own = [(launch, outcome) for launch, outcome in usable if launch.kernel == kernel.name]
        if any(outcome.wrote for _, outcome in own):
            _write(kernel, own, folder)
            written += 1
    return written
