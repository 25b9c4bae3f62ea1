"""What `bench.kernels --sanitize` makes of each answer, from a stand-in for compute-sanitizer."""

import os
from dataclasses import replace
from pathlib import Path

import pytest

from bench import kernels, report
from bench.common import BenchError
from bench.gpu.sanitize import Sanitizer, smallest_run
from bench.launch import load_kernel
from bench.nvcc import Binary
from bench.subject import Subject

PATIENT = Sanitizer(Path("support.cubin"), seconds=600)


@pytest.fixture(autouse=True)
def stand_in(monkeypatch):
    monkeypatch.setenv("PATH", str(Path(__file__).with_name("stand_in")), prepend=os.pathsep)


def sanitized(kernel, before, after, sanitizer=PATIENT, shared_bytes=64):
    subject = Subject(kernel, Path("rewritten.cu"), Path("scratch"))
    subject.binaries = [Binary(Path(), deeds, 0, 0, 0, shared_bytes) for deeds in (before, after)]
    subject.row.verdict = "same"
    subject.sanitize(sanitizer)
    return subject.row


@pytest.mark.parametrize(
    ("before", "after", "verdict", "status", "notes"),
    [
        ("memcheck=flag", "", "same", "clean", []),
        ("", "memcheck=flag", "WRONG", "flagged", ["memcheck: Bad access"]),
        ("", "synccheck=flag", "WRONG", "flagged", ["synccheck: Bad access"]),
        ("", "racecheck=flag", "WRONG", "flagged", ["racecheck: Bad access"]),
        ("racecheck=flag", "racecheck=flag", "same", "original flagged", ["racecheck: Bad access"]),
        ("memcheck=crash", "memcheck=flag", "same", "original failed", ["memcheck: Bad access"]),
        ("", "memcheck=crash", "same", "failed", ["CUDA_ERROR_OUT_OF_MEMORY"]),
        ("", "synccheck=say-nothing", "same", "failed", ["synccheck: "]),
    ],
)
def test_answers(source, before, after, verdict, status, notes):
    row = sanitized(load_kernel(source), before, after)
    assert (row.verdict, row.sanitizer) == (verdict, status)
    assert all(words in note for words, note in zip(notes, row.notes, strict=True))


def test_a_kernel_that_hangs_is_ended_and_is_no_pass(source):
    row = sanitized(load_kernel(source), "", "memcheck=hang", replace(PATIENT, seconds=0.5))
    assert row.notes == ["memcheck: not done within the limit of 0.5 s"]
    assert report.kernel_table([row]).splitlines()[2].startswith(f"| {row.name} | same | timed out")
    assert report.tally([row]) == "1 same; sanitizer: 1 timed out"


def test_racecheck_runs_only_with_shared_memory(source):
    assert sanitized(load_kernel(source), "", "racecheck=flag", shared_bytes=0).sanitizer == "clean"


def test_only_a_small_run_is_made(source):
    kernel = load_kernel(source)
    ragged, _, _, _, huge, _, large = kernel.runs
    assert smallest_run(kernel) == ragged
    only_large = replace(kernel, runs=(large,))
    assert smallest_run(only_large) == replace(large, grid=(2, 1, 1))
    assert sanitized(only_large, "", "").sanitizer == "clean in its first blocks"
    assert sanitized(replace(kernel, runs=(huge,)), "", "").sanitizer == "too large"


def test_a_machine_that_refuses_the_sanitizer_is_an_error(monkeypatch):
    PATIENT.require()
    monkeypatch.setenv("WITHOUT_KERNEL", "racecheck=flag")
    with pytest.raises(BenchError, match="does not work here: racecheck"):
        PATIENT.require()


@pytest.mark.toolkit
def test_the_command_reports_the_answers(source, tmp_path, monkeypatch, capsys):
    def agree(subjects, *_):
        for subject in subjects:
            subject.row.verdict = "same"

    monkeypatch.setattr(kernels, "choose_target", lambda _: ("sm_90", "a GPU"))
    monkeypatch.setattr(kernels, "run_on_gpu", agree)
    monkeypatch.setattr("sys.argv", ["", str(source), "--sanitize", f"--out={tmp_path}"])
    assert not kernels.main()
    assert "1 same; sanitizer: 1 clean (a GPU" in capsys.readouterr().out
