"""A transpose of any shape, built by Apache TVM."""

import tvm
from tvm import te


def register(callback):
    tvm.register_global_func("tvm_callback_cuda_postproc", callback, override=True)


def build():
    """Gives the CUDA source that the built module holds."""
    rows, cols = te.var("rows"), te.var("cols")
    x = te.placeholder((rows, cols), name="x")
    y = te.compute((cols, rows), lambda i, j: x[j, i], name="y")
    schedule = tvm.s_tir.Schedule(te.create_prim_func([x, y]))
    element = schedule.fuse(*schedule.get_loops(schedule.get_sblock("y")))
    block, thread = schedule.split(element, [None, 128])
    schedule.bind(block, "blockIdx.x")
    schedule.bind(thread, "threadIdx.x")
    module = tvm.tirx.build(schedule.mod, target={"kind": "cuda", "arch": "sm_80"})
    return module.imports[0].inspect_source("cuda")


FLAGS = ["-arch=sm_80"]
