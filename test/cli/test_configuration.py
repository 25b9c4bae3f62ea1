"""Finding `.cutidy.yaml`. SettingsTest.cpp covers what its keys mean."""

import json

import pytest
from cli_samples import CLEAN, FIXABLE, NEEDS_FLAGS, NESTED, SCALE_H


def test_nearest_file_above_the_input_is_used(cutidy, save):
    save(".cutidy.yaml", "unknown: 1\n")
    save("my project/.cutidy.yaml", "flags: [-Iinc, -DLANES=4]\n")
    save("my project/inc/scale.h", SCALE_H)
    path = save("my project/src/deep/a.cu", NEEDS_FLAGS)
    cutidy(path)
    cutidy("a.cu", cwd=path.parent)
    cutidy("-", f"--stdin-name={path}", input=NEEDS_FLAGS)
    assert b"scale.h" in cutidy(path, "--no-config", status=2).stderr
    cutidy(save("b.cu", NEEDS_FLAGS), "--config=my project/.cutidy.yaml")


@pytest.mark.parametrize(
    "flags",
    [
        "-Iinc -DLANES=4",
        "-Iother,inc -D 'LANES=2 + 2'",
        "-I a,b -DLANES=4",
        "-Iinc -include lanes.h",
        "-Iinc -imacros inc/lanes.h",
        "-Iinc -DLANES=4 -include stdint.h",
        "-Iinc @flags.rsp",
        "-Xcompiler=-Iinc -DLANES=4",
        "-Wp,-Iinc,-DLANES=4",
        "-Xcompiler -O2,-I -Xcompiler inc -DLANES=4",
    ],
)
def test_paths_in_flags_start_at_the_settings_file(cutidy, save, flags):
    save("project/.cutidy.yaml", f"flags: {flags}\n")
    save("project/inc/scale.h", SCALE_H)
    save("project/a,b/scale.h", SCALE_H)
    save("project/inc/lanes.h", "#define LANES 4\n")
    save("project/flags.rsp", "-DLANES=4\n")
    path = save("project/src/a.cu", NEEDS_FLAGS)
    assert cutidy(path).stderr == b"cutidy: 1 file, nothing found\n"


def test_command_line_overrides(cutidy, save):
    save(".cutidy.yaml", "checks: -*\n")
    path = save("a.cu", FIXABLE)
    cutidy(path, status=2)
    cutidy(path, "--checks=cutidy-vector-conditional", status=1)


def test_bad_file_is_reported_once_and_stops_only_its_inputs(cutidy, save, tmp_path):
    save("bad/.cutidy.yaml", "level: 2\nlevle: 1\n")
    paths = [save(name, CLEAN) for name in ("bad/a.cu", "bad/b.cu", "good/c.cu")]
    assert cutidy(*paths, status=2).stderr.decode().splitlines() == [
        f"{tmp_path}/bad/.cutidy.yaml:2:1: error: unknown key 'levle'",
        "cutidy: 3 files, 2 failed",
    ]


def lines_found(cutidy, *arguments):
    (file,) = json.loads(cutidy("--format=json", *arguments, status=1).stdout)["files"]
    return [finding["line"] for finding in file["findings"]]


def test_checks_of_one_kernel(cutidy, save):
    save(".cutidy.yaml", "kernels:\n  clear:\n    checks: -*\n")
    path = save("a.cu", NESTED + NESTED.replace(b"clear", b"other"))
    assert lines_found(cutidy, path) == [10]
    assert lines_found(cutidy, path, "--checks=cutidy-redundant-guard") == [3, 10]


def test_level_and_promises_of_one_kernel(cutidy, save):
    # Only -O2 uses the value of a named constant.
    kernel = "__global__ void {}(float *y) {{ if (threadIdx.x < Width) *y = 0; }}\n"
    path = save("a.cu", "const int Width = 64;\n" + "".join(map(kernel.format, "abc")))
    save(".cutidy.yaml", "kernels:\n  a: {block-dim: 64}\n  b: {block-dim: 64, level: 2}\n")
    assert lines_found(cutidy, path) == [3]
    assert lines_found(cutidy, path, "-O2") == [2, 3]


def test_assumption_is_not_judged_on_a_kernel_that_lacks_its_parameter(cutidy, save):
    kernels = "__global__ void a(int *y) {}\n__global__ void b(int *y, int n) { *y = n; }\n"
    done = cutidy(save("a.cu", kernels), "--assume=1024 / (n - 1) > 2")
    assert done.stderr == b"cutidy: 1 file, nothing found\n"
