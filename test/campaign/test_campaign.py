import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from golden.command import CommandError, Result
from harness.compare import compare
from harness.launch import from_launch_file

from campaign import check as check_module
from campaign.check import LEVELS, batches, check
from campaign.export import export
from campaign.families import generate
from campaign.shrink import golden_input, shrink

PLAIN = range(1, 21)


@pytest.mark.parametrize("seeds", batches(range(200)), ids=lambda seeds: f"from{seeds[0]}")
def test_slice(seeds):
    report = check([generate(seed) for seed in seeds], LEVELS)
    assert [str(fault) for fault in report.faults] == []
    assert report.counts["kernels that wrote on a defined launch"] >= 0.8 * len(seeds)


def test_a_seed_gives_the_same_kernel_in_every_process():
    def shown(hash_seed):
        return subprocess.check_output(
            [sys.executable, "-m", "campaign", "show", "0:100"],
            cwd=Path(__file__).parents[1],
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
        )

    assert shown("1") == shown("2")


def faults_of(monkeypatch, rewrite):
    monkeypatch.setattr(check_module, "optimize", lambda text, *_, **__: Result(rewrite(text), []))
    return check([generate(seed) for seed in PLAIN], [("-O1",)]).faults


def test_a_wrong_rewrite_is_found_and_shrunk(monkeypatch):
    faults = faults_of(monkeypatch, lambda text: text.replace(b" < ", b" <= "))
    assert len(faults) >= len(PLAIN) // 2
    fault = min((f for f in faults if f.kind == "other memory"), key=lambda f: len(f.kernel.text))
    shrunk = shrink(fault)
    assert shrunk.kind == fault.kind
    assert shrunk.kernel.text.count(" < ") == 1
    assert f"// launch: {shrunk.launch}\n" in golden_input(shrunk)


def test_a_crash_is_traced_to_its_kernel(monkeypatch):
    def crash_on_seven(text):
        if b" kernel7(" in text:
            raise CommandError("exit -11: crashed")
        return text

    assert [fault.kernel.seed for fault in faults_of(monkeypatch, crash_on_seven)] == [7]


def test_exported_launches_are_defined(tmp_path):
    assert export([generate(seed) for seed in PLAIN[:5]], tmp_path) == 5
    for launch_file in tmp_path.glob("*.json"):
        spec = json.loads(launch_file.read_text())
        source = (tmp_path / spec.get("reference", f"{launch_file.stem}.cu")).read_text()
        comparison = compare(source, source, from_launch_file(spec)[:-1])
        assert comparison.same and not comparison.skipped, str(comparison)
