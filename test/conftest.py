"""The option and the mark that any test may use."""

import shutil

import pytest


def pytest_addoption(parser):
    parser.addoption(
        "--update-expected",
        action="store_true",
        help="rewrite the files under test/expected with what cutidy gives",
    )


def pytest_runtest_setup(item):
    if item.get_closest_marker("toolkit") and not shutil.which("nvcc"):
        pytest.skip("needs the CUDA Toolkit")
