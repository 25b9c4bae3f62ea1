import pytest
from harness.compare import compare

from golden.case import EXPECTED, all_cases, decode
from golden.command import optimize
from golden.nvcc import compile_errors


def pytest_generate_tests(metafunc):
    """Gives each test the cases that it can say something about."""
    test = metafunc.function.__name__
    # An update may give any case an expected file.
    updating = metafunc.config.getoption("--update-expected")

    def applies(case):
        may_change = updating or case.expected_path.exists()
        return {
            "test_output": True,
            "test_second_run": may_change,
            "test_behaviour": may_change and not case.directive("no-harness"),
            "test_nvcc": not case.directive("no-nvcc"),
        }[test]

    if "case" in metafunc.fixturenames:
        cases = [
            pytest.param(case, marks=[pytest.mark.toolkit] * bool(case.directive("toolkit")))
            for case in filter(applies, all_cases())
        ]
        metafunc.parametrize("case", cases, ids=str)


def test_output(case, request):
    result = case.run()
    if request.config.getoption("--update-expected"):
        case.update_expected(result)
    assert decode(result.source) == decode(case.expected)  # For a readable diff.
    assert result.source == case.expected
    assert case.checked_findings(result) == case.stated_findings()


def test_second_run(case):
    assert decode(optimize(case.expected, case.path, case.flags).source) == decode(case.expected)


def test_behaviour(case):
    if not case.expected_path.exists():
        pytest.skip("the update left it unchanged")
    comparison = compare(
        case.reference, decode(case.expected), case.launches(), case.compiler_flags
    )
    assert comparison.same, str(comparison)


@pytest.fixture(scope="module")
def nvcc_errors(request):
    selected = [item for item in request.session.items if item.originalname == "test_nvcc"]
    return compile_errors([item.callspec.params["case"] for item in selected])


@pytest.mark.xdist_group("nvcc")
@pytest.mark.toolkit
def test_nvcc(case, nvcc_errors):
    assert not nvcc_errors[case]


def test_every_expected_file_has_an_input():
    assert set(EXPECTED.rglob("*.cu")) <= {case.expected_path for case in all_cases()}
