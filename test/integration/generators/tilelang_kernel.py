"""A transpose of any shape, lowered by TileLang."""

import sys
from unittest import mock

import tvm_ffi  # noqa: F401  It would try to use a torch that it finds.

# TileLang imports torch, whose wheels fill 5 GB, but needs it only to launch kernels.
torch = mock.MagicMock(**{name: type(name, (), {}) for name in ("Tensor", "device", "dtype")})
torch.version.hip = None
torch.cuda.is_available.return_value = False
sys.modules["torch"] = torch

import tilelang  # noqa: E402
import tilelang.language as T  # noqa: E402

register = tilelang.engine.callback.register_cuda_postproc_callback


def build():
    """Gives the CUDA source that TileLang hands to nvcc."""
    rows, cols = T.dynamic("rows"), T.dynamic("cols")

    @T.prim_func
    def transpose(x: T.Tensor((rows, cols), "float32"), y: T.Tensor((cols, rows), "float32")):
        with T.Kernel(T.ceildiv(rows * cols, 128), threads=128) as block:
            for thread in T.Parallel(128):
                i = block * 128 + thread
                y[i // rows, i % rows] = x[i % rows, i // rows]

    with tilelang.tvm.target.Target({"kind": "cuda", "arch": "sm_80"}) as target:
        return tilelang.lower(transpose, target=target).kernel_source


FLAGS = [
    "-arch=sm_80",
    "-std=c++20",
    f"-I{tilelang.env.TILELANG_TEMPLATE_PATH}",
    f"-I{tilelang.env.CUTLASS_INCLUDE_DIR}",
]
