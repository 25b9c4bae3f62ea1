"""What every benchmark needs: errors, programs, parallel work and Markdown tables."""

from __future__ import annotations

import os
import shutil
import sys
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NoReturn, TypeVar

T = TypeVar("T")
U = TypeVar("U")

ROOT = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ.get("CUTIDY_BUILD", ROOT / "build")).absolute()
CUTIDY = str(BUILD / "bin" / "cutidy")


class BenchError(Exception):
    """A failure that its message explains, with no need for a traceback."""


def run_main(main: Callable[[], int | None]) -> NoReturn:
    try:
        sys.exit(main())
    except BenchError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)


def require(*programs: str) -> None:
    for program in programs:
        if not shutil.which(program):
            raise BenchError(f"cannot find the program {program}")


def progress(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def first_error(output: str) -> str:
    """The line of a failed program's output that best says why."""
    lines = output.strip().splitlines() or ["no message"]
    return next((line for line in lines if "error:" in line), lines[-1])


def in_parallel(function: Callable[[T], U], items: Iterable[T]) -> list[U]:
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        return list(pool.map(function, items))


def markdown_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """A row that is too short ends in empty cells."""

    def line(row: Sequence[object]) -> str:
        cells = [*row, *[""] * (len(header) - len(row))]
        texts = (" ".join(str(cell).split()).replace("|", "\\|") for cell in cells)
        return f"| {' | '.join(texts)} |\n"

    return "".join(map(line, [header, ["---"] * len(header), *rows]))
