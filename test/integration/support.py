"""What the integration tests share: running hosts, reading the docs, and the expected results."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

from paths import CUTIDY, ROOT

KERNELS = ROOT / "examples/kernels"


def run(*command, cwd=None, env=None, status=0, stdin=None):
    """Runs a command with `env` added to the environment, and checks its exit status."""
    done = subprocess.run(
        command,
        cwd=cwd,
        env={**os.environ, **{name: str(value) for name, value in (env or {}).items()}},
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    assert status in (None, done.returncode), f"{command}\n{done.stdout}{done.stderr}"
    return done


def documented(page, words):
    """The first code block in docs/`page` that holds `words`."""
    blocks = re.findall(r"^```\w+\n(.*?)^```", (ROOT / "docs" / page).read_text(), re.M | re.S)
    return next(block for block in blocks if words in block)


def run_documented(page, words, **how):
    return run("bash", "-ec", documented(page, words), **how)


def example(name, folder, saved_as=None):
    return Path(shutil.copy(KERNELS / f"{name}.cu", folder / (saved_as or f"{name}.cu")))


def _command(path, *options):
    return subprocess.run([CUTIDY, path, *options], capture_output=True)


def expected_source(path, *options):
    """The bytes that the command makes of a file."""
    done = _command(path, "-o", "-", *options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def expected_findings(path, *options):
    """The command's findings, as (line, column, rule, message)."""
    (report,) = json.loads(_command(path, "--format=json", *options).stdout)["files"]
    assert "error" not in report, report["error"]
    return [(f["line"], f["column"], f["rule"], f["message"]) for f in report["findings"]]


def new_repository(folder):
    folder.mkdir(exist_ok=True)
    run("git", "init", "-q", cwd=folder)
    for setting in ("user.name=test", "user.email=test@example.invalid", "commit.gpgsign=false"):
        run("git", "config", *setting.split("="), cwd=folder)
    return folder


def cached_build(folder):
    """The environment in which pip builds under `folder` from the main build's ccache entries."""
    return {
        "TMPDIR": folder,
        "CCACHE_BASEDIR": folder,
        "CMAKE_CXX_COMPILER_LAUNCHER": "ccache",
        "CMAKE_BUILD_PARALLEL_LEVEL": os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL", os.cpu_count()),
        "SKBUILD_BUILD_DIR": "build",
    }
