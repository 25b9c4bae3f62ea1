"""Fixtures for the tests of the command. Each test runs in a folder of its own."""

import subprocess
from pathlib import Path

import pytest
from paths import CUTIDY


@pytest.fixture
def cutidy(tmp_path, monkeypatch):
    """Runs the command and checks its exit status. Output is bytes, as files are."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, status=0, launcher=(), **options):
        options.setdefault("stdout", subprocess.PIPE)
        options.setdefault("stderr", subprocess.PIPE)
        done = subprocess.run([*launcher, CUTIDY, *arguments], **options)
        assert done.returncode == status, (done.stdout, done.stderr)
        return done

    return run


@pytest.fixture
def save(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(name, content):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write
