"""Files as people save them, and that no failure loses or halves one."""

import json
import os
import signal
import stat
import subprocess
from pathlib import Path

import pytest
from cli_samples import CLEAN, FIXABLE

CONVENTIONS = {
    "cr": lambda text: text.replace(b"\n", b"\r"),
    "crlf": lambda text: text.replace(b"\n", b"\r\n"),
    "bom": lambda text: b"\xef\xbb\xbf" + text,
    "tabs": lambda text: text.replace(b"  ", b"\t"),
    "latin-1": lambda text: text.replace(b"lanes", "Größe".encode("latin-1")),
    "utf-8": lambda text: text.replace(b"lanes", "Größe".encode()),
    "no-last-newline": lambda text: text.rstrip(),
}

# Root may write anywhere, unless it gives up that right.
RIGHTS = "-dac_override,-dac_read_search"
AS_USER = ["setpriv", f"--bounding-set={RIGHTS}", f"--inh-caps={RIGHTS}"] * (os.geteuid() == 0)


@pytest.fixture
def fixed(cutidy):
    return cutidy("-", "-o", "-", input=FIXABLE).stdout


@pytest.fixture(scope="session")
def fault(tmp_path_factory):
    """Gives the environment in which a fault of faults.c happens."""
    library = tmp_path_factory.mktemp("faults") / "faults.so"
    source = Path(__file__).with_name("faults.c")
    subprocess.run(["cc", "-std=c23", "-shared", "-fPIC", source, "-o", library], check=True)
    return lambda name: {**os.environ, "LD_PRELOAD": str(library), "FAULT": name}


@pytest.mark.parametrize("convention", CONVENTIONS)
def test_conventions_are_kept(cutidy, save, fixed, convention):
    convert = CONVENTIONS[convention]
    path = save("my kernels/a b.cu", convert(FIXABLE))
    (file,) = json.loads(cutidy("--fix", "--format=json", path).stdout)["files"]
    assert [(f["rule"], f["line"]) for f in file["findings"]] == [("cutidy-vector-conditional", 3)]
    assert path.read_bytes() == convert(fixed)


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf16_is_named(cutidy, save, encoding):
    source = ("\ufeff" + FIXABLE.decode()).encode(encoding)
    path = save("a.cu", source)
    assert b"is in UTF-16" in cutidy("--fix", path, status=2).stderr
    assert path.read_bytes() == source


@pytest.mark.parametrize("mode", [0o600, 0o666, 0o755])
def test_permissions_are_kept(cutidy, save, fixed, mode):
    path = save("a.cu", FIXABLE)
    path.chmod(mode)
    cutidy("--fix", path, umask=0o027)
    assert path.read_bytes() == fixed and stat.S_IMODE(path.stat().st_mode) == mode


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")
def test_owner_is_kept(cutidy, save):
    path = save("a.cu", FIXABLE)
    os.chown(path, 1234, 5678)
    cutidy("--fix", path)
    assert (path.stat().st_uid, path.stat().st_gid) == (1234, 5678)


def test_new_file_follows_the_umask(cutidy, save):
    cutidy(save("a.cu", FIXABLE), "-o", "out.cu", umask=0o027)
    assert stat.S_IMODE(os.stat("out.cu").st_mode) == 0o640


def test_writes_through_links(cutidy, save, fixed):
    target, link, dangling = save("real/a.cu", FIXABLE), Path("link.cu"), Path("out.cu")
    link.symlink_to(target)
    dangling.symlink_to("real/new.cu")
    cutidy(link, "-o", dangling)
    cutidy("--fix", link)
    assert link.is_symlink() and dangling.is_symlink()
    assert target.read_bytes() == Path("real/new.cu").read_bytes() == fixed


def test_output_to_a_pipe(cutidy, save, fixed):
    os.mkfifo("pipe")
    reader = os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)
    cutidy(save("a.cu", FIXABLE), "-o", "pipe")
    assert os.read(reader, 1 << 16) == fixed
    os.close(reader)


def test_nothing_to_fix_is_not_touched(cutidy, save):
    path = save("a.cu", CLEAN)
    os.utime(path, (1, 1))
    inode = path.stat().st_ino
    cutidy("--fix", path)
    assert (path.stat().st_ino, path.stat().st_mtime) == (inode, 1)


def test_headers_change_only_when_named(cutidy, save, fixed):
    header = save("pick.cuh", FIXABLE)
    cutidy("--fix", save("a.cu", b'#include "pick.cuh"\n' + CLEAN), status=2)
    assert header.read_bytes() == FIXABLE
    cutidy("--fix", header)
    assert header.read_bytes() == fixed


def test_same_file_twice(cutidy, save, fixed):
    path = save("a.cu", FIXABLE)
    Path("link.cu").symlink_to(path)
    done = cutidy("--fix", "-j4", path, path, "./a.cu", path.resolve(), "link.cu", ".")
    assert done.stderr == b"cutidy: 1 file, 1 finding fixed\n"
    assert path.read_bytes() == fixed


@pytest.mark.parametrize(
    ("locked", "mode", "cause"),
    [
        ("src", 0o555, b"src/a.cu: error: cannot write: Permission denied"),
        ("src", 0o000, b"src: error: cannot read: Permission denied"),
        ("src/a.cu", 0o444, b"src/a.cu: error: cannot write: Permission denied"),
        ("src/a.cu", 0o000, b"src/a.cu: error: cannot read: Permission denied"),
    ],
)
def test_no_permission(cutidy, save, fixed, locked, mode, cause):
    path, other = save("src/a.cu", FIXABLE), save("b.cu", FIXABLE)
    os.chmod(locked, mode)
    errors = cutidy("--fix", "src", other, status=2, launcher=AS_USER).stderr
    os.chmod(locked, 0o755)
    assert cause in errors
    assert path.read_bytes() == FIXABLE and other.read_bytes() == fixed


@pytest.mark.parametrize(
    ("name", "action", "status", "cause", "content"),
    [
        ("full", ["--fix"], 2, b"a.cu: error: cannot write: No space left", FIXABLE),
        ("full", ["-o", "out.cu"], 2, b"out.cu: error: cannot write: No space left", FIXABLE),
        ("quota", ["--fix"], 2, b"cannot write: Disk quota exceeded", FIXABLE),
        ("edit", ["--fix"], 2, b"changed during the run", b"edited"),
        ("edit", ["-o", "a.cu"], 2, b"changed during the run", b"edited"),
        ("terminate", ["--fix"], -signal.SIGTERM, b"", FIXABLE),
    ],
    ids=["full", "full-output", "quota", "edit", "edit-output", "terminate"],
)
def test_fault_in_mid_write(cutidy, save, fault, name, action, status, cause, content):
    path = save("a.cu", FIXABLE)
    assert cause in cutidy(path, *action, status=status, env=fault(name)).stderr
    assert path.read_bytes() == content and os.listdir() == ["a.cu"]


def test_kill_in_mid_write(cutidy, save, fault, fixed):
    path = save("a.cu", FIXABLE)
    cutidy("--fix", path, status=-signal.SIGKILL, env=fault("kill"))
    assert path.read_bytes() == FIXABLE
    assert cutidy("--fix", ".").stderr == b"cutidy: 1 file, 1 finding fixed\n"
    assert path.read_bytes() == fixed


def test_crash_on_one_file(cutidy, save, fault, fixed):
    save("trap.h", "// crash here\n")
    source = b'#include "trap.h"\n' + FIXABLE
    crashing, other = save("a.cu", source), save("b.cu", FIXABLE)
    # A crash abandons its memory.
    env = fault("crash") | {"LSAN_OPTIONS": "detect_leaks=0"}
    errors = cutidy("--fix", crashing, other, status=2, env=env).stderr
    assert b"a.cu: error: internal error" in errors and b"please report" in errors
    assert crashing.read_bytes() == source and other.read_bytes() == fixed


def test_full_standard_output(cutidy, save):
    with open("/dev/full", "wb") as full:
        errors = cutidy(save("a.cu", CLEAN), "-o", "-", status=2, stdout=full).stderr
    assert errors == b"cutidy: error: cannot write standard output: No space left on device\n"


def test_huge_file_is_refused_unread(cutidy, save):
    path = save("huge.cu", "")
    os.truncate(path, 1 << 36)
    assert b"huge.cu: error: the file is over the limit" in cutidy(path, status=2).stderr
    with open(path, "rb") as endless:
        assert b"over the limit" in cutidy("-", stdin=endless, status=2).stderr


@pytest.mark.parametrize(
    ("source", "error"),
    [
        (b"// a\r// b\nint x = y;\n", "a.cu:3:9: error: use of undeclared identifier 'y'"),
        (b"#error error: stop\n", "a.cu:1:2: error: error: stop"),
    ],
)
def test_errors_are_placed_and_labelled(cutidy, save, source, error):
    save("a.cu", source)
    assert cutidy("a.cu", status=2).stderr.decode().splitlines()[0] == error
