"""A generated kernel with its launches, and the source file for a batch of them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from harness.launch import Buffer, Launch, parse_dim3

_EITHER = re.compile(r"@\[(.*?)@\|(.*?)@\]")
_PRELUDE = """\
#ifdef _WIN32
using int64_t = long long;
#else
#define int64_t long long
#endif
"""


@dataclass(frozen=True)
class Kernel:
    seed: int
    text: str
    """Its helpers and itself, with both sides of each `expr.either`."""
    launches: list[Launch]

    @property
    def name(self) -> str:
        return kernel_name(self.seed)

    def keeping(self, flags: Sequence[str]) -> "Kernel":
        """This kernel with only the launches that keep the promises among `flags`."""
        kept = [launch for launch in self.launches if all(_keeps(launch, f) for f in flags)]
        return replace(self, launches=kept)


def _keeps(launch: Launch, flag: str) -> bool:
    buffers = [value for value in launch.arguments.values() if isinstance(value, Buffer)]
    match flag.split("=", 1):
        case ["--block-dim", shape]:
            return launch.block == parse_dim3(shape)
        case ["--grid-dim", shape]:
            return launch.grid == parse_dim3(shape)
        case ["--assume-noalias"]:
            return not any(buffer.alias for buffer in buffers)
        case ["--assume-aligned", _]:
            return not any(buffer.offset for buffer in buffers)
    return True


def kernel_name(seed: int) -> str:
    return f"kernel{seed}"


def source_file(kernels: Sequence[Kernel], repaired: bool = False) -> str:
    body = "".join(f"// seed {kernel.seed}\n{kernel.text}" for kernel in kernels)
    include = "#include <cuda_fp16.h>\n" if "half" in body else ""
    prelude = _PRELUDE if "int64_t" in body else ""
    return include + prelude + _EITHER.sub(r"\2" if repaired else r"\1", body)


def seeds_by_line(source: str) -> dict[int, int]:
    """The seed of the kernel that each line, counted from 1, belongs to."""
    seeds, seed = {}, None
    for number, line in enumerate(source.splitlines(), 1):
        if line.startswith("// seed "):
            seed = int(line.split()[-1])
        if seed is not None:
            seeds[number] = seed
    return seeds
