"""The division helpers are exact for any reciprocal within PTX's one unit of error."""

import subprocess
from pathlib import Path

import pytest
from golden.command import optimize

KERNEL = b"__global__ void k(int *out, int w) { if (w > 0) *out = (int)threadIdx.x / w; }\n"


@pytest.fixture(scope="module")
def check(tmp_path_factory):
    folder = tmp_path_factory.mktemp("division")
    flags = ["-O2", "--checks=-*,cutidy-invariant-division"]
    output = optimize(KERNEL, folder / "k.cu", flags).source
    (folder / "helpers.h").write_bytes(output[: output.index(b"__global__")])
    program = folder / "check"
    source = Path(__file__).with_name("check.inc")
    subprocess.run(
        ["clang++-22", "-std=c++20", "-O1", f"-I{folder}", "-xc++", source, "-o", program],
        check=True,
    )
    return lambda error: subprocess.run([program, str(error)], capture_output=True, text=True)


@pytest.mark.parametrize("error", [-1, 0, 1])
def test_exact(check, error):
    done = check(error)
    assert done.returncode == 0, done.stdout


def test_a_worse_reciprocal_is_noticed(check):
    assert check(8).stdout.startswith("wrong for")
