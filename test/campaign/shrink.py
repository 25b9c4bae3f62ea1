"""Shrinks a fault to the fewest rules and the least code that still show it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from .check import Fault, check
from .kernel import source_file

_INNERMOST = re.compile(r"\([^()]*\)")
_OPERATOR = re.compile(r" (?:[-+*/%&|^?:<>]|&&|\|\||<<|>>|[<>=!]=) ")


def _closing_line(lines: list[str], first: int) -> int:
    depth = 0
    for last in range(first, len(lines)):
        depth += lines[last].count("{") - lines[last].count("}")
        if depth <= 0:
            return last
    return first


def _without_statement(text: str, position: int) -> Iterator[str] | None:
    """The text less the statement on that line, or with one of its bodies in its place."""
    lines = text.splitlines(keepends=True)
    if position >= len(lines):
        return None
    line = lines[position]
    if "__global__" in line or line.lstrip().startswith("}"):
        return iter(())
    last = _closing_line(lines, position)
    replacements: list[list[str]] = [[]]
    if last > position:
        body = lines[position + 1 : last]
        divider = line[: len(line) - len(line.lstrip())] + "} else {\n"
        middle = body.index(divider) if divider in body else len(body)
        replacements += [[s[2:] for s in arm] for arm in (body[:middle], body[middle + 1 :]) if arm]
    return ("".join([*lines[:position], *kept, *lines[last + 1 :]]) for kept in replacements)


def _groups(text: str) -> list[tuple[str, list[str]]]:
    """Each distinct operation in parentheses, longest first, with its operands."""
    found, masked = {}, text
    while matches := list(_INNERMOST.finditer(masked)):
        for match in matches:
            cuts = [m.span() for m in _OPERATOR.finditer(masked, *match.span())]
            begins = [match.start() + 1, *(end for _, end in cuts)]
            ends = [*(begin for begin, _ in cuts), match.end() - 1]
            if cuts and not re.search("[;,]", match[0]):
                operands = [text[begin:end] for begin, end in zip(begins, ends, strict=True)]
                found[text[match.start() : match.end()]] = operands
        masked = _INNERMOST.sub(lambda match: "_" * len(match[0]), masked)
    return sorted(found.items(), key=lambda item: -len(item[0]))


def _without_operation(text: str, position: int) -> Iterator[str] | None:
    """The text with an operand in place of an operation, wherever that is repeated."""
    groups = _groups(text)
    if position >= len(groups):
        return None
    group, operands = groups[position]
    return (text.replace(group, operand) for operand in operands)


def shrink_text(text: str, still_fails: Callable[[str], bool]) -> str:
    tried = set()
    while True:
        before = text
        for smaller in (_without_statement, _without_operation):
            position = 0
            while (candidates := smaller(text, position)) is not None:
                for candidate in candidates:
                    if candidate not in tried and still_fails(candidate):
                        text = candidate
                        break
                    tried.add(candidate)
                else:
                    position += 1
        if text == before:
            return text


def _again(fault: Fault) -> Fault | None:
    faults = check([fault.kernel], [fault.flags]).faults
    return next((found for found in faults if found.kind == fault.kind), None)


def fewest_rules(fault: Fault, rules: list[str]) -> Fault:
    """The fault with as few of `rules` enabled as show it, and only the launch that does."""
    if fault.launch:
        fault = replace(fault, kernel=replace(fault.kernel, launches=[fault.launch]))
    others = [flag for flag in fault.flags if not flag.startswith("--checks")]
    for rule in rules[:]:
        rest = [other for other in rules if other != rule]
        checks = ",".join(["--checks=-*", *(f"cutidy-{other}" for other in rest)])
        if found := _again(replace(fault, flags=(*others, checks))):
            fault, rules = found, rest
    return fault


def shrink(fault: Fault) -> Fault:
    smallest = fault

    def still_fails(text: str) -> bool:
        nonlocal smallest
        found = _again(replace(fault, kernel=replace(fault.kernel, text=text)))
        smallest = found or smallest
        return found is not None

    shrink_text(fault.kernel.text, still_fails)
    return smallest


def golden_input(fault: Fault) -> str:
    """The kernel under comment lines that say what goes wrong and how to run it."""
    lines = [f"// Seed {fault.kernel.seed}: {' '.join(fault.detail.split())[:400]}"]
    lines += [f"// cutidy: {' '.join(fault.flags)}"]
    lines += [f"// launch: {fault.launch}"] if fault.launch else []
    return "\n".join(
        [*lines, source_file([fault.kernel]).replace(f"// seed {fault.kernel.seed}\n", "")]
    )
