"""The benchmarks' own logic. Nothing here needs a GPU or a generator."""

import itertools
import json
import math
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from bench import report
from bench.common import ROOT, BenchError, markdown_table
from bench.gpu.compare import compare
from bench.gpu.device import SUPPORT_SOURCE
from bench.launch import Run, find_kernels, load_kernel
from bench.nvcc import Binary, compile_kernel
from bench.peers import parse_findings
from bench.process import measure


def run_module(name, *arguments):
    command = [sys.executable, "-m", f"bench.{name}", *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


def test_generated_runs_read_back_and_end_with_the_large_one(source):
    runs = load_kernel(source).runs
    assert [(run.args[2].value, run.block[0], run.odd) for run in runs] == [
        (300, 256, False),
        (512, 256, False),
        (1, 256, True),
        (-300, 256, True),
        (2**28 + 3, 256, True),
        (300, 128, True),
        (10**6, 256, False),
    ]
    assert runs[3].args[2].packed_value() == (-300).to_bytes(4, "little", signed=True)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"kernel"', '"kernal"', "'kernel' is missing"),
        ('"int"', '"quad"', "unknown type 'quad'"),
        (', "value": 300', "", "needs a value"),
        ('"count": 300', '"alias": "z"', "'z', which is no buffer"),
        ('"grid": [2, 1, 1]', '"grid": [2]', "three sizes"),
        ("{", "", "Extra data"),
    ],
)
def test_a_bad_launch_file_is_named_with_its_fault(source, old, new, message):
    launch_file = source.with_suffix(".json")
    launch_file.write_text(launch_file.read_text().replace(old, new, 1))
    with pytest.raises(BenchError, match=f"reduce.json: .*{message}"):
        find_kernels([source.parent])


def fault(*_):
    raise BenchError("illegal address")


@pytest.mark.parametrize(
    ("original", "rewritten", "agreed", "differences", "skipped"),
    [
        (lambda offset: 1, lambda offset: 1, 7, 0, 1),
        (lambda offset: 1, lambda offset: 2, 0, 7, 1),
        (lambda offset: 0, lambda offset: offset, 6, 1, 1),
        (lambda offset: 1, fault, 0, 7, 1),
        (fault, lambda offset: 1, 0, 0, 8),
        (lambda offset, counter=itertools.count(): next(counter), lambda offset: -1, 0, 0, 8),  # noqa: B008
    ],
    ids=["same", "differs", "needs alignment", "faults", "original faults", "original races"],
)
def test_comparison(source, original, rewritten, agreed, differences, skipped):
    found = compare(load_kernel(source), original, rewritten, lambda build, _, at: build(at))
    assert (found.agreed, len(found.differences), len(found.skipped)) == (
        agreed,
        differences,
        skipped,
    )


def test_family_means_are_geometric_and_leave_out_wrong_kernels():
    def row(name, verdict, speedup):
        return report.Row(
            "f", name, verdict, [], [], [10, 20], [8, 8], [0, 4], [1, 1], [], speedup, 0
        )

    rows = [row("<a&b>", "same", 8), row("c", "same", 0.5), row("d", "WRONG", 100)]
    assert "| f | 2 | 2.00 | 1.00 | 2 | 0 | 2.00 | 0.50 | 8.00 |" in report.family_table(rows)
    labels = {node.text for node in ElementTree.fromstring(report.plot(rows, "title"))}
    assert {"<a&b>", "8.00", "0.50"} <= labels
    assert "d" not in labels


def test_table_cells_stay_text():
    assert markdown_table(["a", "b"], [["x || y\nz"]]).endswith("| x \\|\\| y z |  |\n")


def test_findings_are_counted_once_a_place_and_only_in_the_input():
    output = (
        "k.cu:1:2: warning: a[i] is odd [one,two]\n" * 2
        + "k.cu:3:2: warning: again [one]\nk.cu:3:2: note: why [one]\nk.h:1:1: warning: x [one]\n"
    )
    assert parse_findings(output, Path("k.cu")) == {"one": 2}


def test_measure_sees_failure_and_only_the_child_s_memory():
    ballast = b"x" * 100_000_000
    assert measure(["true"]).peak_bytes < len(ballast) / 2
    assert measure([sys.executable, "-c", "b'x' * 300_000_000"]).peak_bytes > 300e6
    with pytest.raises(BenchError, match="exit 1: why"):
        measure([sys.executable, "-c", "exit('why')"])


def test_scaling_runs_every_kind_of_input():
    ran = run_module("scaling", "--megabytes=0.02")
    rows = [line.strip("| ").split(" | ") for line in ran.stdout.splitlines()[2:]]
    assert {row[0] for row in rows} == {"guards", "statements", "kernels", "nested guards"}
    assert all(row[3].replace(",", "").isdigit() for row in rows), ran.stdout


@pytest.mark.toolkit
def test_kernel_benchmark_runs_cutidy_or_takes_its_output(source, tmp_path):
    ran = run_module("kernels", source.parent, "--arch=sm_90", "--out", tmp_path / "first")
    assert ran.returncode == 0, ran.stdout + ran.stderr
    (row,) = json.loads((tmp_path / "first" / "results.json").read_text())["kernels"]
    assert (row["name"], row["verdict"]) == ("a family/reduce", "compiled")
    assert all(size > 0 and size % 16 == 0 for size in row["code_bytes"])
    assert row["speedup"] is None

    rewritten = tmp_path / "first" / "rewritten"
    (rewritten / "a family" / "reduce.cu").write_text("not C++")
    ran = run_module("kernels", source, "--arch=sm_90", "--rewritten", rewritten, "--out", tmp_path)
    assert ran.returncode == 1
    assert "| a family/reduce | FAILED |" in ran.stdout


@pytest.mark.toolkit
def test_support_kernels_compile(tmp_path):
    binary = compile_kernel(SUPPORT_SOURCE, "bench_digest", ["-arch=sm_90"], tmp_path / "s.cubin")
    assert (binary.symbol, binary.spill_bytes) == ("bench_digest", 0)


@pytest.mark.toolkit
def test_occupancy_agrees_with_the_toolkit_s_calculator(tmp_path):
    program = tmp_path / "occupancy"
    calculator = Path(__file__).with_name("occupancy.cu")
    subprocess.run(["nvcc", "-x", "c++", "-o", program, calculator], check=True)
    cases = list(itertools.product((28, 96, 250, 1024), range(8, 256, 13), (0, 3000, 40000)))
    text = "".join("{} {} {}\n".format(*case) for case in cases)
    answers = subprocess.check_output([program], input=text, text=True).split()
    for (threads, registers, shared), blocks in zip(cases, answers, strict=True):
        binary = Binary(program, "", 0, registers, 0, shared)
        expected = int(blocks) * math.ceil(threads / 32) / 64
        assert binary.occupancy("sm_90", Run((1, 1, 1), (threads, 1, 1), ())) == expected
