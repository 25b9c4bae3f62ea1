"""What the kernel rules tell the user: notes, missed rewrites and refused promises."""

import json

import pytest


def findings(cutidy, save, body, *flags, status=1):
    """Of a kernel whose body starts on line 2."""
    head = "__global__ void __launch_bounds__(64) k(float *y, float *x, int n, long long m) {\n"
    done = cutidy(save("a.cu", f"{head}{body}\n}}\n"), "--format=json", *flags, status=status)
    return json.loads(done.stdout)["files"][0]["findings"]


@pytest.mark.parametrize(
    ("rule", "body", "line", "notes"),
    [
        (
            "divergent-barrier",
            "int t = threadIdx.x;\nbool odd = t % 2;\nif (odd)\n__syncthreads();",
            5,
            [(4, "'odd' differs between threads"), (2, "'t' gets its value from threadIdx")],
        ),
        ("divergent-barrier", "if (threadIdx.x < 9)\n__syncthreads();", 3, [(2, "differs")]),
        ("late-widening", "long long i = n * n;\ny[i] = 0;", 2, []),
        ("redundant-guard", "if (n > 1) {\n*x = 0;\nif (n > 0) *y = 0; }", 4, [(2, "guard holds")]),
        ("redundant-guard", "if (n < 1) return;\nif (n > 0) *y = 0;", 3, [(2, "leaves here")]),
        ("redundant-guard", "for (int i = 0; i < n; ++i)\nif (i >= 0) *y = 0;", 3, [(2, "'i'")]),
        ("redundant-guard", "if (threadIdx.x < 64) *y = 0;", 2, [(1, "at most 64 threads")]),
        ("redundant-guard", "__builtin_assume(n > 1);\nif (n > 0) *y = 0;", 3, [(2, "assumed")]),
        ("duplicate-guard", "if (n > 0) *x = 0;\nif (0 < n) *y = 0;", 3, [(2, "merged")]),
        ("invariant-guard", "for (int i = 0; i < m; ++i)\nif (n > 0) y[i] = 0;", 3, [(2, "once")]),
        ("redundant-barrier", "__syncthreads();\n__syncthreads();", 3, [(2, "no memory")]),
    ],
)
def test_notes_give_the_reason(cutidy, save, rule, body, line, notes):
    (found,) = findings(cutidy, save, body, f"--checks=-*,cutidy-{rule}")
    assert found["line"] == line
    for note, (note_line, words) in zip(found["notes"], notes, strict=True):
        assert note["line"] == note_line and words in note["message"]


@pytest.mark.parametrize(
    ("rule", "body", "fact", "promise"),
    [
        (
            "memory-accumulator",
            "for (int i = 0; i < n; ++i) y[threadIdx.x] += x[i];",
            "--assume-noalias",
            "--assume-noalias",
        ),
        ("vector-access", "*y = x[0] * x[1];", "--assume-aligned=8", "--assume-aligned=8"),
        ("invariant-division", "y[(int)threadIdx.x / n] = 0;", "'n > 0'", "--assume=n > 0"),
        (
            "wide-index",
            "for (long long i = 0; i < m; ++i) y[i] = 0;",
            "upper bound",
            "--assume=m < 1000",
        ),
    ],
)
def test_missed_names_a_fact_that_unlocks_the_rewrite(cutidy, save, rule, body, fact, promise):
    flags = ["-O2", f"--checks=-*,cutidy-{rule}"]
    assert not findings(cutidy, save, body, *flags, status=0)
    (missed,) = findings(cutidy, save, body, *flags, "--missed", status=0)
    assert missed["kind"] == "missed" and fact in missed["message"]
    assert {f["kind"] for f in findings(cutidy, save, body, *flags, promise)} == {"rewrite"}


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--assume=(n > 0"], "')' is missing"),
        (["--assume=n + 1"], "not a condition"),
        (["--assume=1 < 2"], "names no parameter"),
        (["--assume=n > 0 n"], "unexpected 'n'"),
        (["--assume=0 < n < 9"], "needs two numbers"),
        (["--assume=n / 0 > 1"], "divides by zero"),
        (["--assume=n > 1.5"], "not a 64-bit integer"),
        (["--assume=y > 0"], "'y' is not an integer parameter"),
        (["--assume=n > 4 && n < 3"], "contradicts"),
        (["--assume=n > 2147483647"], "contradicts"),
        (["--assume=n == 7"], "contradicts"),
        (["--block-dim=32", "--assume=blockDim.x > 32"], "contradicts"),
        (["--block-dim=16,8"], "limit of 64 threads"),
    ],
)
def test_promise_is_refused(cutidy, save, flags, cause):
    source = "__global__ void __launch_bounds__(64) k(int *y, int n) { __builtin_assume(n > 7); }\n"
    path = save("a.cu", source)
    assert cause in cutidy("--fix", path, *flags, status=2).stderr.decode()
    assert path.read_text() == source
