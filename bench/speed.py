"""Times cutidy beside clang-tidy and nvcc, under -j, and through each program that hosts it."""

from __future__ import annotations

import argparse
import json
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import geometric_mean

from bench import synthetic, tools
from bench.common import BUILD, CUTIDY, BenchError, markdown_table, progress, require, run_main
from bench.process import COST_HEADER, Command, Cost, measure, median_cost
from bench.tools import Input

SLOWEST_SHOWN = 5
PYTHON_CALL = "import cutidy, sys; cutidy.optimize(open(sys.argv[1]).read(), level=1)"


def contenders(each: Input, output: Path) -> dict[str, Command]:
    """The peers get the repaired twin, since they would stop early at an error."""
    return {
        "cutidy -O1": tools.cutidy(each.source, each.flags, "-O1", "-o", output),
        "cutidy -O2": tools.cutidy(each.source, each.flags, "-O2", "-o", output),
        "clang-tidy": tools.clang_tidy(each.reference, each.flags, tools.GUARD_CHECKS),
        "nvcc -cubin": tools.nvcc(each.reference, each.flags),
    }


def mean_cost(costs: list[Cost]) -> Cost:
    """The geometric mean of the times, with the highest peak."""
    return Cost(
        geometric_mean(cost.wall_seconds for cost in costs),
        geometric_mean(cost.cpu_seconds for cost in costs),
        max(cost.peak_bytes for cost in costs),
    )


def ratio_cells(cost: Cost, base: Cost) -> list[str]:
    wall, cpu = cost.wall_seconds / base.wall_seconds, cost.cpu_seconds / base.cpu_seconds
    return [f"{wall:.2f}", f"{cpu:.2f}"]


def beside_peers(inputs: list[Input], options: argparse.Namespace, scratch: Path) -> Iterator[str]:
    require(tools.CLANG_TIDY, "nvcc")
    costs: dict[str, dict[str, Cost]] = {}
    for each in tools.evenly_spaced(inputs, options.sample):
        name = f"{each.source.parent.name}/{each.source.stem}"
        progress(name)
        try:
            commands = contenders(each, scratch / "output.cu")
            costs[name] = {tool: measure(command) for tool, command in commands.items()}
        except BenchError as error:
            yield f"Left out {name}: {error}\n"
    if not costs:
        raise BenchError("there is no file that every tool takes")
    means = {tool: mean_cost([row[tool] for row in costs.values()]) for tool in commands}
    yield markdown_table(
        [f"Over {len(costs)} files", *COST_HEADER],
        ([tool, *cost.cells()] for tool, cost in means.items()),
    )
    yield markdown_table(
        ["Ratio", "Wall", "CPU"],
        (
            [f"{tool} over {base}", *ratio_cells(means[tool], means[base])]
            for tool, base in (("clang-tidy", "cutidy -O1"), ("cutidy -O2", "nvcc -cubin"))
        ),
    )
    slowest = sorted(costs, key=lambda name: -costs[name]["cutidy -O2"].cpu_seconds)
    yield markdown_table(
        ["Slowest, CPU ms", *means],
        ([name, *(c.cells()[1] for c in costs[name].values())] for name in slowest[:SLOWEST_SHOWN]),
    )


def many_files(_: list[Input], options: argparse.Namespace, scratch: Path) -> Iterator[str]:
    for number in range(options.files):
        (scratch / f"kernel{number}.cu").write_text(synthetic.kernels(1, first=number))
    one, two = (measure([CUTIDY, "-j", jobs, scratch], exits=(0, 1), timeout=600) for jobs in "12")
    yield markdown_table(
        [f"{options.files:,} files", *COST_HEADER],
        [["-j 1", *one.cells()], ["-j 2", *two.cells()], ["Ratio", *ratio_cells(two, one)]],
    )


def typical_files(inputs: list[Input]) -> dict[str, Path]:
    plain = [each.source for each in inputs if each.source == each.reference and not each.flags]
    plain.sort(key=lambda source: source.stat().st_size)
    half = [source for source in plain if b"cuda_fp16.h" in source.read_bytes()]
    single = [source for source in plain if source not in half]
    choices = {"small": single[:1], "large": single[-1:], "half": half[:1]}
    return {kind: sources[0] for kind, sources in choices.items() if sources}


def make_repository(folder: Path) -> None:
    """Its hook runs this build, so that pre-commit need not first build a wheel."""
    hook = {"id": "cutidy", "name": "cutidy", "entry": shlex.quote(CUTIDY), "language": "system"}
    config = {"repos": [{"repo": "local", "hooks": [hook]}]}
    (folder / ".pre-commit-config.yaml").write_text(json.dumps(config))
    subprocess.run(["git", "init", "--quiet", folder], check=True)


def hosts(inputs: list[Input], options: argparse.Namespace, scratch: Path) -> Iterator[str]:
    make_repository(scratch)
    source = scratch / "kernel.cu"
    plugin = f"--load={BUILD / 'lib' / 'cutidy-plugin.so'}"
    commands: dict[str, tuple[Command, tuple[int, ...]]] = {
        "Command": ([CUTIDY, source], (0, 1)),
        "Plugin": (tools.clang_tidy(source, (), "cutidy-*", plugin), (0,)),
        "Hook": (["pre-commit", "run", "--files", source], (0, 1)),
        "Python": ([options.python, "-c", PYTHON_CALL, source], (0,)),
    }
    rows = []
    for kind, original in typical_files(inputs).items():
        shutil.copyfile(original, source)
        for host, (command, exits) in commands.items():
            progress(f"{host} on {original}")
            row = [f"{kind}, {source.stat().st_size / 1e3:.1f} kB", host]
            try:
                costs = [measure(command, exits, cwd=scratch) for _ in range(3)]
                rows.append(row + median_cost(costs).cells())
            except BenchError as error:
                rows.append([*row, str(error)])
    yield markdown_table(["File", "Through", *COST_HEADER], rows)


SECTIONS = {"peers": beside_peers, "jobs": many_files, "hosts": hosts}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m bench.speed", description=__doc__)
    tools.add_input_options(parser)
    parser.add_argument("--only", choices=SECTIONS, action="append", help="run just this part")
    parser.add_argument("--files", type=int, default=1000, help="how many files to give to -j")
    parser.add_argument("--python", default=sys.executable, help="one that can import cutidy")
    options = parser.parse_args()
    require(CUTIDY)
    inputs = tools.load_inputs(options.paths)
    for section in options.only or SECTIONS:
        with tempfile.TemporaryDirectory() as scratch:
            for text in SECTIONS[section](inputs, options, Path(scratch)):
                print(text, flush=True)


if __name__ == "__main__":
    run_main(main)
