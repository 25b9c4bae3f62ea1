"""Generates the benchmark's Apache TVM kernels, under TVM's default schedules."""

from __future__ import annotations

import argparse
from functools import partial
from pathlib import Path
from typing import Any

import tvm
from tvm import relax, tirx
from tvm.relax.backend.cuda.pipeline import legalize_passes
from tvm.tirx.build import codegen_build, split_host_device_mods

from bench.generate.host_code import HostCode
from bench.generate.runs import write_kernel
from bench.generate.tvm_operators import OPERATORS, Operator

TARGET = tvm.target.Target("nvidia/nvidia-h100", host="c")


def schedule(operator: Operator) -> list[Any]:
    """The operator's functions after the default fusion and dlight schedules."""
    sizes: dict[int | str, Any] = {name: tirx.Var(name, "int64") for name in operator.sizes}
    inputs = [
        relax.Var(f"input{i}", relax.TensorType([sizes.get(s, s) for s in shape], kind))
        for i, (shape, kind) in enumerate(operator.inputs)
    ]
    builder = relax.BlockBuilder()
    with builder.function("main", inputs):
        with builder.dataflow():
            output = builder.emit_output(operator.body(*inputs))
        builder.emit_func_output(output)
    passes = [
        relax.transform.FuseTransposeMatmul(),
        *legalize_passes(TARGET),
        # A plain reshape is a view in a real build, and has no kernel.
        relax.transform.RewriteDataflowReshape(),
        relax.transform.DeadCodeElimination(),
    ]
    with TARGET:
        module = tvm.transform.Sequential(passes)(builder.get())
    by_name = sorted(module.functions.items(), key=lambda item: item[0].name_hint)
    return [function for _, function in by_name if isinstance(function, tirx.PrimFunc)]


def lower(name: str, function: Any) -> list[tuple[HostCode, Any]]:
    """Takes the steps of `tirx.build`, and gives each kernel with its host code."""
    module = tvm.IRModule({name: function.with_attr("global_symbol", name)})
    pipeline, _, finalize_device = tirx.get_tir_pipeline("s_tir")
    module = pipeline(tirx.transform.BindTarget(TARGET)(module))
    host, devices = split_host_device_mods(module)
    (device,) = devices.values()
    kernels = finalize_device()(device).functions.values()
    return [
        (HostCode(host[name]), kernel)
        for kernel in sorted(kernels, key=lambda k: str(k.attrs["global_symbol"]))
    ]


def buffer_of(argument: Any) -> Any:
    """A buffer is passed as a call that takes its data pointer."""
    return argument.args[0].ty if type(argument).__name__ == "Call" else None


def generate(name: str, operator: Operator, folder: Path) -> None:
    kernels = [kernel for f in schedule(operator) for kernel in lower(name, f)]
    for number, (host, kernel) in enumerate(kernels, start=1):
        symbol = str(kernel.attrs["global_symbol"])
        write_kernel(
            folder / (f"{name}_{number}.cu" if len(kernels) > 1 else f"{name}.cu"),
            codegen_build(tvm.IRModule({symbol: kernel}), TARGET).inspect_source(),
            partial(host.launch, kernel, buffer_of),
            operator.sizes,
            kernel=symbol,
            generator=f"apache-tvm {tvm.__version__}",
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write the kernels")
    folder = parser.parse_args().folder
    # Only the source is wanted, so spare TVM the call to a compiler.
    tvm.register_global_func("tvm_callback_cuda_compile", lambda *_: "", override=True)
    for name, operator in OPERATORS.items():
        generate(name, operator, folder)


if __name__ == "__main__":
    main()
