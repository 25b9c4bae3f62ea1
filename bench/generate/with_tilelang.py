"""Generates the benchmark's TileLang kernels, with the headers that they include."""

from __future__ import annotations

import argparse
import shlex
import shutil
import subprocess
from functools import partial
from pathlib import Path
from typing import Any

import tilelang
from tilelang import env, tvm

from bench.generate.host_code import HostCode
from bench.generate.runs import Size, write_kernel
from bench.generate.tilelang_operators import OPERATORS

TARGET = tvm.target.Target({"kind": "cuda", "arch": "sm_90"})
FLAGS = ["-std=c++20"]
INCLUDE = "include"


def copy_headers(source: Path) -> None:
    """Copies what `source` includes beside it, so that the folder can travel."""
    roots = [Path(env.TILELANG_TEMPLATE_PATH), Path(env.CUTLASS_INCLUDE_DIR)]
    command = ["nvcc", "-M", "-arch=sm_90", *FLAGS, *(f"-I{r}" for r in roots), str(source)]
    rule = subprocess.check_output(command, text=True).replace("\\\n", " ")
    for header in map(Path, shlex.split(rule)):
        for root in filter(header.is_relative_to, roots):
            copy = source.parent / INCLUDE / header.relative_to(root)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(header, copy)


def generate(name: str, operator: tuple[Any, dict[str, Size]], folder: Path) -> None:
    program, sizes = operator
    with TARGET:
        lowered = tilelang.lower(program, target=TARGET)
    (host,) = lowered.host_mod.functions.values()
    (kernel,) = lowered.device_mod.functions.values()
    buffers = {buffer.name: buffer for buffer in program.buffer_map.values()}

    def buffer_of(argument: Any) -> Any:
        return buffers.get(getattr(argument, "name", None))

    write_kernel(
        folder / f"{name}.cu",
        lowered.kernel_source,
        partial(HostCode(host).launch, kernel, buffer_of),
        sizes,
        kernel=str(kernel.attrs["global_symbol"]),
        generator=f"tilelang {tilelang.__version__}",
        flags=FLAGS,
        include=[INCLUDE],
    )
    copy_headers(folder / f"{name}.cu")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write the kernels")
    folder = parser.parse_args().folder
    for name, operator in OPERATORS.items():
        generate(name, operator, folder)


if __name__ == "__main__":
    main()
