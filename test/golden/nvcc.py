"""Compiles expected files with nvcc, most of them in one run."""

import os
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

from .case import Case, decode


def _errors(source: str, flags: Sequence[str] = ()) -> str:
    with tempfile.TemporaryDirectory(prefix="nvcc-") as folder:
        path = Path(folder) / "expected.cu"
        path.write_text(source)
        command = ["nvcc", "-w", "-arch=sm_90", "-cubin", *flags, str(path), "-o", os.devnull]
        ran = subprocess.run(command, capture_output=True, text=True, errors="replace")
    return f"exit {ran.returncode}: {ran.stderr}" if ran.returncode else ""


def _can_share_a_run(case: Case) -> bool:
    """Whether a namespace round the file keeps it from the others, and hides no clash."""
    text = decode(case.expected).replace("#pragma unroll", "")
    return "#" not in text and "__device__" not in text and case.compiler_flags[1:] == []


def _errors_together(cases: list[Case]) -> dict[Case, str]:
    if len(cases) <= 1:
        return {case: _errors(decode(case.expected), case.compiler_flags) for case in cases}
    texts = (decode(case.expected).replace('extern "C"', 'extern "C++"') for case in cases)
    if not _errors("".join(f"namespace file{n} {{\n{text}\n}}\n" for n, text in enumerate(texts))):
        return dict.fromkeys(cases, "")
    middle = len(cases) // 2
    return _errors_together(cases[:middle]) | _errors_together(cases[middle:])


def compile_errors(cases: list[Case]) -> dict[Case, str]:
    """nvcc's errors for each case's expected file; empty if it compiles."""
    errors = _errors_together([case for case in cases if _can_share_a_run(case)])
    for case in cases:
        if case not in errors:
            errors |= _errors_together([case])
    return errors
