"""The hooks under pre-commit, in a repository that points at cutidy's by a git URL."""

import os

import pytest

from .support import (
    cached_build,
    documented,
    example,
    expected_source,
    new_repository,
    run,
    run_documented,
)


@pytest.fixture
def project(tmp_path):
    return new_repository(tmp_path / "project")


@pytest.fixture
def hooked(project, repository, tmp_path):
    """Installs the documented hook that holds `words`, and gives a function that commits all."""

    def install(words, **variables):
        env = {**cached_build(tmp_path), "PRE_COMMIT_HOME": tmp_path / "home", **variables}
        revision = run("git", "rev-parse", "HEAD", cwd=repository).stdout.strip()
        config = documented("pre-commit.md", words).replace("COMMIT_OR_TAG", revision)
        config = config.replace("CUTIDY_GIT_URL", repository.as_uri())
        (project / ".pre-commit-config.yaml").write_text(config)
        run_documented("pre-commit.md", "pre-commit install", cwd=project, env=env)

        def commit(status):
            run("git", "add", ".", cwd=project)
            return run("git", "commit", "-m", "Add", cwd=project, env=env, status=status).stderr

        return commit

    return install


def test_first_commit_is_fixed_and_the_second_passes(hooked, project):
    commit = hooked("id: cutidy\n")
    paths = [example("leaky_relu", project, name) for name in ("a b.cu", "kernel.cuh")]
    wanted = {path: expected_source(path) for path in paths}
    other = example("leaky_relu", project, "notes.cu.txt")
    wanted[other] = other.read_bytes()

    assert "files were modified by this hook" in commit(status=1)
    assert {path: path.read_bytes() for path in wanted} == wanted
    assert "Passed" in commit(status=0)


def test_checking_hook_with_an_installed_command(hooked, project, prefix):
    commit = hooked("language: system", PATH=f"{prefix}/bin:{os.environ['PATH']}")
    path = example("leaky_relu", project)
    before = path.read_bytes()

    assert "[cutidy-vector-conditional]" in commit(status=1)
    assert path.read_bytes() == before
    path.write_bytes(expected_source(path))
    assert "Passed" in commit(status=0)
