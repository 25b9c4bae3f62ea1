"""Reads kernel launches out of the host function that a generator lowered.

TVM and TileLang each ship their own TIR classes, so nodes are told apart by
class name and this module imports neither.
"""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from bench.launch import Argument, Run

Sizes = Mapping[str, int]

C_TYPES = {
    "float16": "half",
    "float32": "float",
    "int8": "signed char",
    "int32": "int",
    "uint32": "uint",
    "int64": "int64_t",
}

_BINARY: dict[str, Callable[[int, int], int]] = {
    "Add": operator.add,
    "Sub": operator.sub,
    "Mul": operator.mul,
    "FloorDiv": operator.floordiv,
    "FloorMod": operator.mod,
    "Min": min,
    "Max": max,
}


def _statements(statement: Any) -> Iterator[Any]:
    yield statement
    for child in getattr(statement, "seq", []):
        yield from _statements(child)
    for field in ("body", "then_case", "else_case"):
        if (child := getattr(statement, field, None)) is not None:
            yield from _statements(child)


def _dtype(node: Any) -> str:
    return str(node.dtype if hasattr(node, "dtype") else node.ty.dtype)


class HostCode:
    """A lowered host function: its bindings, buffers and calls."""

    def __init__(self, function: Any) -> None:
        self._bindings: dict[Any, Any] = {}
        self._calls: dict[str, list[Any]] = {}
        for statement in _statements(function.body):
            if type(statement).__name__ == "Bind":
                self._bindings[statement.var] = statement.value
            elif type(statement).__name__ == "Evaluate":
                callee, *arguments = getattr(statement.value, "args", None) or [None]
                if type(callee).__name__ == "StringImm":
                    self._calls[str(callee.value)] = arguments

    def evaluate(self, node: Any, sizes: Sizes) -> int:
        kind = type(node).__name__
        if kind == "IntImm":
            return int(node.value)
        if kind == "Cast":
            return self.evaluate(node.value, sizes)
        if kind in ("Var", "SizeVar"):
            if node.name in sizes:
                return sizes[node.name]
            return self.evaluate(self._bindings[node], sizes)
        return _BINARY[kind](self.evaluate(node.a, sizes), self.evaluate(node.b, sizes))

    def launch(
        self,
        kernel: Any,
        buffer_of: Callable[[Any], Any],
        sizes: Sizes,
    ) -> Run:
        """The launch of `kernel` at these sizes.

        The call passes the kernel's arguments and then its launch extents.
        `buffer_of` maps an argument to its buffer, or a scalar to None.
        """
        passed = self._calls[str(kernel.attrs["global_symbol"])]
        arguments = []
        for parameter, node in zip(kernel.params, passed, strict=False):
            if (buffer := buffer_of(node)) is None:
                value = self.evaluate(node, sizes)
                arguments.append(Argument(parameter.name, C_TYPES[_dtype(node)], value))
            else:
                count = math.prod(self.evaluate(size, sizes) for size in buffer.shape)
                pointer = C_TYPES[_dtype(buffer)] + "*"
                arguments.append(Argument(parameter.name, pointer, count=count))
        tags = kernel.attrs["tirx.kernel_launch_params"]
        extents = {
            str(tag): self.evaluate(node, sizes)
            for tag, node in zip(tags, passed[len(arguments) :], strict=True)
        }
        return Run(
            grid=tuple(extents.get(f"blockIdx.{axis}", 1) for axis in "xyz"),
            block=tuple(extents.get(f"threadIdx.{axis}", 1) for axis in "xyz"),
            args=tuple(arguments),
            shared=extents.get("tirx.use_dyn_shared_memory", 0),
        )
