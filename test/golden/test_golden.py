import shutil

import pytest
from harness.compare import compare

from golden.case import EXPECTED, all_cases, decode
from golden.command import optimize
from golden.nvcc import compile_errors


def for_each_case(unless=""):
    cases = [case for case in all_cases() if not (unless and case.directive(unless))]
    without_toolkit = pytest.mark.skipif(not shutil.which("nvcc"), reason="needs the CUDA Toolkit")
    marked = [
        pytest.param(c, marks=[without_toolkit] * bool(c.directive("toolkit"))) for c in cases
    ]
    return pytest.mark.parametrize("case", marked, ids=str)


def require_change(case):
    if not case.expected_path.exists():
        pytest.skip("test_output shows that it does not change")


@for_each_case()
def test_output(case, request):
    result = case.run()
    if request.config.getoption("--update-expected", False):
        case.update_expected(result)
    assert decode(result.source) == decode(case.expected)  # For a readable diff.
    assert result.source == case.expected
    assert case.checked_findings(result) == case.stated_findings()


@for_each_case()
def test_second_run(case):
    require_change(case)
    assert decode(optimize(case.expected, case.path, case.flags).source) == decode(case.expected)


@for_each_case(unless="no-harness")
def test_behaviour(case):
    require_change(case)
    comparison = compare(
        case.reference, decode(case.expected), case.launches(), case.compiler_flags
    )
    assert comparison.same, str(comparison)


@pytest.fixture(scope="module")
def nvcc_errors(request):
    selected = [item for item in request.session.items if item.originalname == "test_nvcc"]
    return compile_errors([item.callspec.params["case"] for item in selected])


@pytest.mark.xdist_group("nvcc")
@pytest.mark.skipif(not shutil.which("nvcc"), reason="nvcc is not installed")
@for_each_case(unless="no-nvcc")
def test_nvcc(case, nvcc_errors):
    assert not nvcc_errors[case]


def test_every_expected_file_has_an_input():
    assert set(EXPECTED.rglob("*.cu")) <= {case.expected_path for case in all_cases()}
