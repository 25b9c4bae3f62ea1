"""Actions, inputs, usage errors and exit statuses."""

import json
import os
import pty
import subprocess
import sys
from pathlib import Path

import pytest
from cli_samples import CLEAN, DIVERGENT, FIXABLE, NEEDS_FLAGS, NESTED, SCALE_H, UNPARSABLE
from paths import CUTIDY, ROOT


def test_clean_file(cutidy, save):
    done = cutidy(save("a.cu", CLEAN))
    assert (done.stdout, done.stderr) == (b"", b"cutidy: 1 file, nothing found\n")


def test_report_changes_nothing(cutidy, save):
    path = save("a.cu", FIXABLE)
    done = cutidy(path, status=1)
    heading, snippet, caret = done.stdout.splitlines()[:3]
    assert heading.startswith(b"a.cu:3:") and heading.endswith(b" [cutidy-vector-conditional]")
    assert snippet == b"    3 |   y[threadIdx.x] = m ? a : b;"
    assert caret.index(b"^") == len("    3 | ") + int(heading.split(b":")[2]) - 1
    assert done.stderr == b"cutidy: 1 file, 1 finding (1 fixable with --fix)\n"
    assert path.read_bytes() == FIXABLE


def test_finding_gives_its_reason(cutidy, save):
    lines = cutidy(save("a.cu", NESTED), status=1).stdout.splitlines()
    assert lines[0].startswith(b"a.cu:3:") and b": warning: " in lines[0]
    assert lines[3].startswith(b"a.cu:2:") and b": note: " in lines[3]


def test_findings_that_cannot_be_fixed_remain(cutidy, save):
    path = save("a.cu", DIVERGENT + FIXABLE)
    for done in cutidy(path, "--diff", status=1), cutidy(path, "-o", "-"):
        assert b"divergent-barrier" in done.stderr and b"divergent-barrier" not in done.stdout
    done = cutidy("--fix", path, status=1)
    assert b"divergent-barrier" in done.stdout and b"vector-conditional" not in done.stdout
    assert done.stderr == b"cutidy: 1 file, 1 finding fixed, 1 finding left\n"
    assert path.read_bytes().startswith(DIVERGENT) and FIXABLE not in path.read_bytes()


def test_every_way_to_write_gives_the_same_source(cutidy, save):
    path = save("a.cu", FIXABLE)
    printed = cutidy(path, "-o", "-")
    assert printed.stdout != FIXABLE and printed.stderr == b""
    assert cutidy("-", "-o", "-", input=FIXABLE).stdout == printed.stdout
    assert cutidy(path, "-o", "/dev/stdout").stdout == printed.stdout
    cutidy(path, "-o", "out.cu")
    assert path.read_bytes() == FIXABLE
    cutidy(save("self.cu", FIXABLE), "-o", "self.cu")
    assert cutidy("--fix", path).stderr == b"cutidy: 1 file, 1 finding fixed\n"
    for name in "a.cu", "out.cu", "self.cu":
        assert Path(name).read_bytes() == printed.stdout
    cutidy(path)


def test_output_of_a_clean_file_is_a_copy(cutidy, save):
    cutidy(save("a.cu", CLEAN), "-o", "out.cu")
    assert Path("out.cu").read_bytes() == CLEAN


@pytest.mark.parametrize("name", ["a.cu", "./a.cu", "sub dir/a b.cu", 'qu"o\\te\t.cu', "größe.cu"])
@pytest.mark.parametrize("tool", [["patch", "-p0", "--binary"], ["git", "apply", "-p0"]])
def test_diff_applies(cutidy, save, name, tool):
    source = FIXABLE + b"\n" * 9 + FIXABLE.replace(b"pick", b"choose").rstrip()
    paths = [save(name, source), save("crlf.cu", source.replace(b"\n", b"\r\n"))]
    expected = [cutidy(path, "-o", "-").stdout for path in paths]
    diff = cutidy("--diff", name, "crlf.cu", status=1).stdout
    assert paths[0].read_bytes() == source
    subprocess.run(tool, input=diff, check=True)
    assert [path.read_bytes() for path in paths] == expected
    assert cutidy("--diff", *paths).stdout == b""


def test_standard_input_takes_a_name(cutidy, save):
    assert cutidy("-", input=FIXABLE, status=1).stdout.startswith(b"<stdin>:3:")
    save("src/scale.h", SCALE_H)
    cutidy("-", "--", "-DLANES=1", input=NEEDS_FLAGS, status=2)
    cutidy("-", "--stdin-name=src/a.cu", "--", "-DLANES=1", input=NEEDS_FLAGS)


def test_folders_are_searched_in_order(cutidy, save):
    for name in "z.cu", "sub/b.cuh", "a.cu", "notes.txt", "host.cpp", ".cache/c.cu":
        save(name, FIXABLE)
    Path("sub/loop").symlink_to("..")
    os.mkfifo("pipe.cu")
    files = json.loads(cutidy(".", "--format=json", status=1).stdout)["files"]
    assert [file["path"] for file in files] == ["a.cu", "sub/b.cuh", "z.cu"]


def test_bad_inputs_do_not_stop_the_others(cutidy, save):
    bad, good = save("bad.cu", UNPARSABLE), save("good.cu", FIXABLE)
    Path("empty").mkdir()
    errors = cutidy("--fix", bad, "gone.cu", "empty", good, status=2).stderr
    assert b"bad.cu:2:10: error: " in errors
    assert b"gone.cu: error: cannot read: No such file or directory\n" in errors
    assert b"empty: error: no .cu or .cuh file" in errors
    assert errors.endswith(b"cutidy: 4 files, 3 failed, 1 finding fixed\n")
    assert bad.read_bytes() == UNPARSABLE and good.read_bytes() != FIXABLE


def test_failure_leaves_the_output_file_alone(cutidy, save):
    out = save("out.cu", "old")
    cutidy(save("bad.cu", UNPARSABLE), "-o", out, status=2)
    assert out.read_bytes() == b"old"
    assert cutidy("bad.cu", "-o", "-", status=2).stdout == b""


def test_jobs_do_not_change_the_output(cutidy, save):
    for index in range(12):
        save(f"k{index}.cu", [FIXABLE, CLEAN, UNPARSABLE][index % 3])
    one, many = cutidy(".", "-j1", status=2), cutidy(".", "-j", "5", status=2)
    assert one.stdout.count(b"[cutidy-vector-conditional]") == 4
    assert (one.stdout, one.stderr) == (many.stdout, many.stderr)


def test_progress_only_on_a_terminal(cutidy, save):
    paths = [save(name, CLEAN) for name in ("a.cu", "b.cu")]
    assert cutidy(*paths).stderr == b"cutidy: 2 files, nothing found\n"
    screen, terminal = pty.openpty()
    cutidy(*paths, stderr=terminal)
    shown = b""
    while not shown.endswith(b"\n"):
        shown += os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)
    assert shown.endswith(b"cutidy: 2/2 files\r\x1b[Kcutidy: 2 files, nothing found\r\n")


def test_compiler_flags(cutidy, save):
    save("inc/scale.h", SCALE_H)
    path = save("a.cu", NEEDS_FLAGS)
    assert b"scale.h" in cutidy(path, status=2).stderr
    cutidy(path, "--", "-Iinc", "-DLANES=4", "--expt-relaxed-constexpr", "-o", "a.o")


def test_database_flags_join_the_command_line(cutidy, save, tmp_path):
    save("inc/scale.h", SCALE_H)
    path = save("a.cu", NEEDS_FLAGS)

    def database(flags):
        command = f"nvcc {flags} -c ../a.cu -o a.o"
        entry = {"directory": str(tmp_path / "build"), "file": "../a.cu", "command": command}
        save("build/compile_commands.json", json.dumps([entry]))

    database("-I../inc -DLANES=4")
    cutidy("-p", "build", path)
    database("-DLANES=4")
    cutidy("-p", "build", path, status=2)
    cutidy("-p", "build", path, "--", "-I", "inc")


def test_checks_and_comments_turn_a_rule_off(cutidy, save):
    # Without its repair, the file does not parse.
    path = save("a.cu", FIXABLE)
    cutidy(path, "--checks=-*", status=2)
    cutidy(path, "--checks=-*", "--checks=cutidy-vector-*", status=1)
    suppressed = FIXABLE.replace(b": b;", b": b; // NOLINT(cutidy-vector-*)")
    cutidy("--fix", save(path, suppressed), status=2)
    assert path.read_bytes() == suppressed


@pytest.mark.parametrize(
    ("comment", "status"),
    [
        (b"GUARD // NOLINT", 0),
        (b"// NOLINTNEXTLINE(cutidy-*-guard)\nGUARD", 0),
        (b"// NOLINTBEGIN\nGUARD\n// NOLINTEND", 0),
        (b"GUARD // NOLINT(cutidy-unswitch)", 1),
    ],
)
def test_suppressed_code_is_not_rewritten(cutidy, save, comment, status):
    guard = b"if (n > 0) {"
    source = NESTED.replace(guard, comment.replace(b"GUARD", guard))
    path = save("a.cu", source)
    cutidy(path, status=status)
    assert (cutidy(path, "-o", "-").stdout == source) == (status == 0)


@pytest.mark.parametrize(
    ("guard", "promise"),
    [
        ("threadIdx.x < 64", "--block-dim=64"),
        ("blockIdx.y < 8", "--grid-dim=100,8"),
        ("n > 0", "--assume=n >= 4"),
    ],
)
def test_promise_decides_a_guard(cutidy, save, guard, promise):
    path = save("a.cu", f"__global__ void k(float *y, int n) {{ if ({guard}) *y = 0; }}\n")
    cutidy(path)
    output = cutidy(path, promise, "-o", "-").stdout.decode()
    assert "if (" not in output and promise.split("=")[0] in output


@pytest.mark.parametrize(
    ("promises", "cause"),
    [(["n >"], b"n >"), (["n > 0", "n < 0"], b"contradicts"), (["m > 0"], b"'m'")],
)
def test_bad_promise(cutidy, save, promises, cause):
    path = save("a.cu", NESTED)
    done = cutidy("--fix", path, *(f"--assume={text}" for text in promises), status=2)
    assert cause in done.stderr and path.read_bytes() == NESTED


def test_unmatched_suppression(cutidy, save):
    errors = cutidy(save("a.cu", b"// NOLINTBEGIN\n" + CLEAN), status=2).stderr
    assert errors.startswith(b"a.cu: error: NOLINTBEGIN on line 1 has no matching NOLINTEND")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "no input"),
        ("a.cu --frobnicate", "--frobnicate"),
        ("a.cu -O3", "expected 1 or 2"),
        ("a.cu -j many", "'many'"),
        ("a.cu --format=xml", "'xml'"),
        ("a.cu --fix --diff", "only one of"),
        ("a.cu --fix -o x.cu", "only one of"),
        ("- --fix", "standard input"),
        ("- --export-fixes=x.yaml", "--stdin-name"),
        ("--export-fixes a.cu b.cu", "would overwrite the source a.cu"),
        ("a.cu -o x --export-fixes=./x", "would overwrite the source ./x"),
        ("a.cu b.cu -o x.cu", "one input"),
        (". -o x.cu", "one input"),
        ("a.cu --diff --format=json", "standard output"),
        ("a.cu -o - --format=sarif", "standard output"),
        ("a.cu --checks=vector-conditional", "no rule matches"),
        ("a.cu --block-dim=2048", "X must be a number from 1 to 1024"),
        ("a.cu --grid-dim=1,65536", "Y must be a number from 1 to 65535"),
        ("a.cu --assume-aligned=12", "power of two"),
        ("a.cu -p nowhere", "nowhere"),
        ("a.cu --config=nowhere.yaml", "nowhere.yaml: error: cannot read"),
        ("--explain nothing", "no rule is called 'nothing'"),
    ],
)
def test_bad_usage(cutidy, save, arguments, cause):
    paths = [save(name, FIXABLE) for name in ("a.cu", "b.cu")]
    done = cutidy(*arguments.split(), status=2, input=b"")
    assert cause.encode() in done.stderr and done.stdout == b""
    assert sorted(Path().iterdir()) == paths and paths[0].read_bytes() == FIXABLE


def test_help_and_manual_name_the_same_options(cutidy):
    manual = (ROOT / "docs/command-line.md").read_text()
    lines = cutidy("--help").stdout.decode().splitlines()
    options = {line.split()[0].split("=")[0] for line in lines if line.startswith("  -")}
    assert "--fix" in options
    assert {option for option in options if f"`{option}" not in manual} == {"--help-list"}
    assert cutidy("--version").stdout.startswith(b"cutidy 0.")


def test_explain_takes_either_spelling(cutidy):
    page = cutidy("--explain", "vector-conditional").stdout
    assert page.startswith(b"# cutidy-vector-conditional\n")
    assert cutidy("--explain=cutidy-vector-conditional").stdout == page


def test_rule_pages_are_current(tmp_path):
    script = ROOT / "scripts/rule_docs.py"
    subprocess.run([sys.executable, script, "--cutidy", CUTIDY, "--folder", tmp_path], check=True)

    def pages(folder):
        return {page.name: page.read_bytes() for page in folder.iterdir()}

    assert pages(ROOT / "docs/rules") == pages(tmp_path), "run scripts/rule_docs.py"
