import math

import pytest

from bench import synthetic
from bench.generate.runs import Size, write_kernel
from bench.launch import Argument, Run


def reduction_launch(sizes):
    n = sizes["n"]
    buffers = (Argument("y", "float*", count=n), Argument("x", "float*", count=n * 16))
    scalars = (Argument("n", "int", n), Argument("m", "int", 1))
    return Run((math.ceil(n / 256), 1, 1), (256, 1, 1), buffers + scalars)


@pytest.fixture
def source(tmp_path):
    """A kernel with its launch file."""
    path = tmp_path / "a family" / "reduce.cu"
    sizes = {"n": Size(300, 10**6)}
    write_kernel(path, synthetic.kernels(1), reduction_launch, sizes, kernel="reduce0")
    return path
