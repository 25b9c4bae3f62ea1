"""The kernel benchmark's results, as Markdown tables and as a plot."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from html import escape
from statistics import geometric_mean

from bench.common import markdown_table


@dataclass
class Row:
    """One kernel's results. Each list of numbers holds before and then after."""

    family: str
    name: str
    verdict: str = "compiled"
    """`compiled` or `FAILED`; with a GPU also `same`, `WRONG` or `unknown`."""
    notes: list[str] = field(default_factory=list)
    skipped_runs: list[str] = field(default_factory=list)
    code_bytes: list[int] = field(default_factory=list)
    registers: list[int] = field(default_factory=list)
    spill_bytes: list[int] = field(default_factory=list)
    occupancy: list[float] = field(default_factory=list)
    microseconds: list[float] = field(default_factory=list)
    speedup: float | None = None
    spread: float | None = None
    """The interquartile range of the paired samples' ratios, over their median."""
    sanitizer: str = ""
    """What compute-sanitizer made of the rewritten kernel, if it was asked."""


def _counts(row: Row) -> bool:
    return row.verdict not in ("WRONG", "FAILED")


def _change(values: list[int] | list[float], style: str = "") -> str:
    return " → ".join(format(value, style) for value in values)


def tally(rows: list[Row]) -> str:
    def counted(words: Iterable[str]) -> str:
        return ", ".join(f"{count} {word}" for word, count in Counter(words).items())

    parts = [counted(row.verdict for row in rows)]
    if skipped := sum(len(row.skipped_runs) for row in rows):
        parts.append(f"{skipped} runs skipped, see results.json")
    if sanitized := counted(row.sanitizer for row in rows if row.sanitizer):
        parts.append(f"sanitizer: {sanitized}")
    return "; ".join(parts)


def kernel_table(rows: list[Row]) -> str:
    sanitized = any(row.sanitizer for row in rows)
    header = ["Kernel", "Verdict", *["Sanitizer"] * sanitized]
    header += ["Code, bytes", "Registers", "Spills, bytes", "Occupancy"]
    if any(row.speedup for row in rows):
        header += ["Time, µs", "Speed-up", "Spread"]
    cells = (
        [
            row.name,
            row.verdict,
            *[row.sanitizer] * sanitized,
            _change(row.code_bytes),
            _change(row.registers),
            _change(row.spill_bytes),
            _change(row.occupancy, ".0%"),
            _change(row.microseconds, ".1f"),
            *([f"{row.speedup:.2f}", f"{row.spread:.1%}"] if row.speedup else []),
        ][: len(header)]
        for row in rows
    )
    return markdown_table(header, cells)


def _summary(family: str, rows: list[Row]) -> list[object]:
    def growth(pairs: list[list[int]]) -> str:
        return f"{geometric_mean(after / before for before, after in pairs):.2f}"

    cells = [
        family,
        len(rows),
        growth([row.code_bytes for row in rows]),
        growth([row.registers for row in rows]),
        sum(row.spill_bytes[1] > row.spill_bytes[0] for row in rows),
        sum(row.occupancy[1] < row.occupancy[0] for row in rows),
    ]
    if speedups := [row.speedup for row in rows if row.speedup]:
        cells += [f"{summarize(speedups):.2f}" for summarize in (geometric_mean, min, max)]
    return cells


def family_table(rows: list[Row]) -> str:
    """Geometric means over the kernels that compiled and were not found wrong."""
    families = defaultdict(list)
    for row in rows:
        if _counts(row):
            families[row.family].append(row)
    header = ["Family", "Kernels", "Code growth", "Register growth", "Spill more", "Less occupancy"]
    if any(row.speedup for row in rows):
        header += ["Speed-up", "Worst", "Best"]
    return markdown_table(header, (_summary(*family) for family in families.items()))


def plot(rows: list[Row], title: str) -> str:
    """An SVG with a bar for each timed kernel's speed-up, on a logarithmic axis."""
    bars = sorted(
        (r.family, -math.log2(r.speedup), r.name) for r in rows if _counts(r) and r.speedup
    )
    exponents = [0, 1, *(-bar[1] for bar in bars)]
    low, high = math.floor(min(exponents)), math.ceil(max(exponents))
    top, pitch, left, span = 50, 14, 270, 480
    bottom = top + pitch * len(bars)

    def x_of(exponent: float) -> float:
        return round(left + span * (exponent - low) / (high - low), 1)

    def text(x: float, y: int, content: str, anchor: str) -> str:
        return f'<text x="{x}" y="{y}" text-anchor="{anchor}">{escape(content)}</text>'

    shapes = [text(x_of((low + high) / 2), 18, title, "middle")]
    for tick in range(low, high + 1):
        colour = "#ddd" if tick else "black"
        shapes.append(f'<path d="M{x_of(tick)} {top - 4}V{bottom}" stroke="{colour}"/>')
        shapes.append(text(x_of(tick), top - 10, f"{2**tick:g}×", "middle"))
    for y, (_, negated, name) in zip(range(top + 7, bottom, pitch), bars, strict=True):
        stroke = f'stroke="{"#c0392b" if negated > 0 else "#2c6fad"}" stroke-width="10"'
        shapes.append(f'<path d="M{x_of(0)} {y}H{x_of(-negated)}" {stroke}/>')
        shapes.append(text(left - 8, y + 4, name, "end"))
        shapes.append(text(x_of(max(-negated, 0)) + 4, y + 4, f"{2**-negated:.2f}", "start"))
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{left + span + 50}" '
            f'height="{bottom + 10}" font-family="sans-serif" font-size="11">',
            '<rect width="100%" height="100%" fill="white"/>',
            *shapes,
            "</svg>\n",
        ]
    )
