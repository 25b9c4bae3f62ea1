"""cutidy as its users get it: installed outside the checkout, or from a git URL."""

import shutil
import sys

import pytest
from paths import BUILD, ROOT

from .support import cached_build, new_repository, run, run_documented


@pytest.fixture(scope="session")
def prefix(tmp_path_factory):
    """An install that has been moved, to a path with a space."""
    folder = tmp_path_factory.mktemp("install")
    (folder / "build").symlink_to(BUILD)
    run_documented("cmake.md", "--install", cwd=folder, env={"PREFIX": folder / "first"})
    (folder / "build").unlink()
    return (folder / "first").rename(folder / "moved here")


@pytest.fixture(scope="session")
def repository(tmp_path_factory):
    """A git repository of the working tree, uncommitted changes included."""
    folder = new_repository(tmp_path_factory.mktemp("repository"))
    listing = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listing.stdout.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    run("git", "add", ".", cwd=folder)
    run("git", "commit", "-qm", "Snapshot", cwd=folder)
    return folder


@pytest.fixture(scope="session")
def venv(tmp_path_factory, repository):
    """A virtual environment with only the wheel, whose build folder is gone.

    Its users share the xdist group `wheel`, so that it is built once.
    """
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "venv", "--without-pip", folder / "venv")
    env = {**cached_build(folder), "CUTIDY_GIT_URL": repository.as_uri()}
    run_documented("python.md", "pip wheel", cwd=folder, env=env)
    into_venv = {"PIP_PYTHON": folder / "venv/bin/python"}
    run_documented("python.md", "pip install", cwd=folder, env=into_venv)
    return folder / "venv"
