"""Repairs, tidies and speeds up generated CUDA C++."""

from ._generators import CutidyWarning, enable_tilelang, enable_tvm
from ._optimize import CutidyError, Finding, Note, Result, optimize

__all__ = [
    "CutidyError",
    "CutidyWarning",
    "Finding",
    "Note",
    "Result",
    "enable_tilelang",
    "enable_tvm",
    "optimize",
]
