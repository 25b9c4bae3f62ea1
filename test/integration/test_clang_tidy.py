"""The plugin under clang-tidy gives what the command gives."""

import json
import re

import pytest
from paths import CUTIDY

from .support import documented, example, expected_findings, expected_source, run, run_documented

pytestmark = pytest.mark.toolkit


@pytest.fixture
def tidy(prefix):
    def invoke(path, *options, flags=(), status=0):
        load = ["--load", prefix / "lib/cutidy-plugin.so"]
        return run("clang-tidy-22", *load, *options, path, "--", *flags, status=status)

    return invoke


def findings(done):
    pattern = r"^.*:(\d+):(\d+): (?:error|warning|remark): (.*) \[(cutidy-[a-z-]+)\]$"
    found = re.findall(pattern, done.stdout, re.M)
    return sorted((int(line), int(column), rule, text) for line, column, text, rule in found)


def check_like_command(tidy, path, tidy_options, options=(), flags=()):
    """Fixes `path` once, and compares the findings and the file with the command's."""
    arguments = [*options, "--", *flags]
    wanted = sorted(expected_findings(path, *arguments))
    assert wanted
    source = expected_source(path, *arguments)
    assert findings(tidy(path, "--fix-errors", *tidy_options, flags=flags)) == wanted
    assert path.read_bytes() == source


def with_options(checks="-*,cutidy-*", **options):
    named = {f"cutidy.{name}": value for name, value in options.items()}
    return ["--config=" + json.dumps({"Checks": checks, "CheckOptions": named})]


def test_every_rule_is_a_check(tidy):
    rules = re.findall(r"^cutidy-\S+", run(CUTIDY, "--list-checks").stdout, re.M)
    listed = tidy("kernel.cu", "--checks=-*,cutidy-*", "--list-checks").stdout.split()
    assert rules and sorted(rules) == [word for word in listed if word.startswith("cutidy-")]


def test_report_changes_nothing(prefix, tmp_path):
    path = example("split_complex", tmp_path, "kernel.cu")
    before = path.read_bytes()
    done = run_documented("clang-tidy.md", "--load", cwd=tmp_path, env={"PREFIX": prefix})
    assert findings(done) == sorted(expected_findings(path)) != []
    assert path.read_bytes() == before


def test_fix_errors_repairs(prefix, tmp_path):
    path = example("leaky_relu", tmp_path, "kernel.cu")
    wanted = expected_source(path)
    run_documented("clang-tidy.md", "--fix-errors", cwd=tmp_path, env={"PREFIX": prefix})
    assert path.read_bytes() == wanted
    run("nvcc", "-ptx", path, cwd=tmp_path)


def test_repairs_past_clangs_limit_of_errors(tidy, tmp_path):
    path = tmp_path / "many.cu"
    stores = "".join(f"  y[{i}] = m[{i}] ? a : b;\n" for i in range(30))
    path.write_text(f"__global__ void k(int2 *y, int2 *m, int2 a, int2 b) {{\n{stores}}}\n")
    check_like_command(tidy, path, with_options())


def test_one_fix_settles_nested_and_repeated_guards(tidy, tmp_path):
    path = example("split_complex", tmp_path)
    wanted = expected_source(path)
    assert wanted != path.read_bytes()
    tidy(path, "--fix", *with_options())
    assert path.read_bytes() == wanted
    assert findings(tidy(path, *with_options())) == []


def test_a_glob_leaves_o2_rules_off(tidy, tmp_path):
    path = example("row_sum", tmp_path)
    assert expected_source(path) != expected_source(path, "-O2")
    check_like_command(tidy, path, with_options())


@pytest.mark.parametrize(
    ("kernel", "rule"),
    [
        ("leaky_relu", "vector-conditional"),
        ("split_complex", "duplicate-guard"),
        ("split_complex", "redundant-guard"),
        ("transpose", "repeated-index"),
        ("row_sum", "unswitch"),
    ],
)
def test_one_check_alone(tidy, tmp_path, kernel, rule):
    checks = f"--checks=-*,cutidy-{rule}"
    check_like_command(tidy, example(kernel, tmp_path), [checks], [checks])


def test_check_options(tidy, tmp_path):
    path = example("transpose", tmp_path)
    options = ["-O2", "--block-dim=256,1,1", "--assume=rows > 0", "--assume=cols > 0"]
    assert expected_source(path, *options) != expected_source(path, "-O2")
    (tmp_path / ".clang-tidy").write_text(documented("clang-tidy.md", "CheckOptions"))
    tidy(path, f"--config-file={tmp_path}/.clang-tidy", "--verify-config")
    check_like_command(tidy, path, [], options)


def test_the_other_check_options(tidy, tmp_path):
    given = with_options(GridDim="8", AssumeAligned="16", AssumeNoAlias="true", Missed="true")
    options = ["--grid-dim=8", "--assume-aligned=16", "--assume-noalias", "--missed"]
    check_like_command(tidy, example("transpose", tmp_path), given, options)


def test_project_file_is_read_and_overridden(tidy, tmp_path):
    (tmp_path / ".cutidy.yaml").write_text("level: 2\n")
    check_like_command(tidy, example("row_sum", tmp_path), with_options(), ["-O2"])
    check_like_command(tidy, example("row_sum", tmp_path), with_options(Level="1"), ["-O1"])


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"Level": "3"}, "cutidy.Level"), ({"Levle": "2"}, "unknown option 'cutidy.Levle'")],
)
def test_wrong_option_is_an_error(tidy, tmp_path, options, cause):
    path = example("row_sum", tmp_path)
    before = path.read_bytes()
    assert cause in tidy(path, "--fix", *with_options(**options), status=1).stdout
    assert path.read_bytes() == before


def test_suppressed_code_is_kept(tidy, tmp_path):
    kept = b"// NOLINTBEGIN(cutidy-*)\n%s// NOLINTEND(cutidy-*)\n"
    kept %= example("row_sum", tmp_path).read_bytes()
    path = example("split_complex", tmp_path)
    path.write_bytes(kept + path.read_bytes())
    check_like_command(tidy, path, with_options())
    assert path.read_bytes().startswith(kept)


def test_file_as_windows_saves_it(tidy, tmp_path):
    path = example("leaky_relu", tmp_path, "100% mine.cu")
    text = path.read_bytes().rstrip().replace(b"\n", b"\r\n")
    path.write_bytes(b"\xef\xbb\xbf// caf\xe9\r\n" + text)
    check_like_command(tidy, path, with_options())


def test_header(tidy, tmp_path):
    path = example("leaky_relu", tmp_path, "kernel.cuh")
    check_like_command(tidy, path, with_options(), flags=["-x", "cuda"])


def test_flags_from_a_database(prefix, tmp_path):
    path = example("leaky_relu", tmp_path)
    names = ["angled", "quoted", "vendor", "forced"]
    for name in names:
        (tmp_path / "out" / name).mkdir(parents=True)
        (tmp_path / "out" / name / f"{name}.h").write_text(f"struct {name} {{}};\n")
    path.write_text(
        '#include <angled.h>\n#include "quoted.h"\n#include <vendor.h>\n'
        "static_assert(sizeof(forced) + WIDTH == 5 && __cplusplus >= 202002L);\n" + path.read_text()
    )
    out = tmp_path / "out"
    flags = "-Iangled -iquote quoted -isystem vendor -include forced/forced.h -DWIDTH=4 -std=c++20"
    entry = {"directory": str(out), "file": str(path), "command": f"clang++ {flags} ../{path.name}"}
    (out / "compile_commands.json").write_text(json.dumps([entry]))
    wanted = expected_source(path, "-p", out)
    load = ["--load", prefix / "lib/cutidy-plugin.so"]
    run("clang-tidy-22", *load, *with_options(), "-p", out, "--fix-errors", path)
    assert path.read_bytes() == wanted


def test_plain_cpp_is_skipped(tidy, tmp_path):
    path = tmp_path / "host.cpp"
    path.write_text("int threadIdx;\n")
    assert tidy(path, *with_options()).stdout == ""
