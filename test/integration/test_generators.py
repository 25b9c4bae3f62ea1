"""The one-liners inside the real TVM and TileLang, as far as they run without a GPU."""

import json
import shutil
import sys
from pathlib import Path

import pytest
from paths import BUILD, ROOT

from .support import documented, expected_source, run

pytestmark = [pytest.mark.xdist_group("wheel"), pytest.mark.toolkit]

DRIVERS = Path(__file__).parent / "generators"


@pytest.fixture(scope="module", params=["tvm", "tilelang"])
def generator(request):
    return request.param


@pytest.fixture(scope="module")
def packages(generator):
    """The folder in the build that holds the generator. The two cannot share one."""
    lists = [ROOT / f"bench/requirements-{generator}.txt", DRIVERS / "requirements.txt"]
    wanted = sys.version + "".join(path.read_text() for path in lists)
    folder = BUILD / "generators" / generator
    stamp = folder / "installed.txt"
    if not stamp.exists() or stamp.read_text() != wanted:
        shutil.rmtree(folder, ignore_errors=True)
        pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-compile"]
        run(*pip, "--target", folder, *(f"-r{path}" for path in lists))
        stamp.write_text(wanted)
    return folder


@pytest.fixture
def inside(generator, packages, venv, tmp_path):
    """Runs a script beside the generator's `build` and `register`, and gives its `result`."""

    def invoke(script):
        head = f"import cutidy\nfrom {generator}_kernel import FLAGS, build, register\n"
        head += f"enable = cutidy.enable_{generator}\n"
        tail = "\nimport json, pathlib\npathlib.Path('result').write_text(json.dumps(result))"
        env = {"PYTHONPATH": f"{DRIVERS}:{packages}", "TILELANG_CACHE_DIR": tmp_path / "cache"}
        done = run(venv / "bin/python", "-c", head + script + tail, cwd=tmp_path, env=env)
        return json.loads((tmp_path / "result").read_text()), done.stderr

    return invoke


def test_one_line(generator, inside, tmp_path):
    line = documented("tvm-and-tilelang.md", f"enable_{generator}")
    (plain, optimized, flags), messages = inside(
        f"plain = build()\n{line}result = plain, build(), FLAGS"
    )
    assert "CutidyWarning" not in messages, messages
    path = tmp_path / "kernel.cu"
    path.write_text(plain)
    assert optimized == expected_source(path, "-O2", "--", *flags).decode()
    assert optimized != plain
    path.write_text(optimized)
    run("nvcc", "-cubin", *flags, path, cwd=tmp_path)


def test_earlier_callback_is_kept_and_a_second_call_replaces_the_first(inside):
    (seen, plain, hooked), messages = inside("""
plain, seen = build(), []
register(lambda source, target: seen.append(source) or source + "// mine")
enable()
enable(checks="-*")
result = seen, plain, build()""")
    assert "CutidyWarning" not in messages, messages
    assert seen == [plain]
    assert hooked == plain + "// mine"


def test_failure_only_warns_but_a_wrong_option_raises(inside):
    (source, error), messages = inside("""
register(lambda source, target: "not CUDA")
enable()
try:
    enable(level=3)
except cutidy.CutidyError as error:
    result = build(), str(error)""")
    assert source == "not CUDA"
    assert "CutidyWarning: the kernel is left as generated: <source>" in messages
    assert "level" in error
