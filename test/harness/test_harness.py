"""The harness passes right rewrites, and names what is wrong with each sort of wrong one."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from harness.compare import compare
from harness.runner import Program
from harness.variations import launches_for

SHARED = "__shared__ int s[64]; s[t] = t * 3;"
COPY = "for (int j = 0; j < 4; ++j) out[t * 4 + j] = in[t * 4 + j];"
COPY_BY_VECTOR = "*(int4*)(out + t * 4) = *(int4*)(in + t * 4);"
WIDE = "__shared__ %s int s[256]; for (int j = 0; j < 4; ++j) s[t * 4 + j] = j + 99; out[t] = %s;"
SCALAR, VECTOR = "s[t * 4 + 1]", "[&] { int4 v = ((int4*)s)[t]; return v.y; }()"


def kernel(body):
    return f"""#include <cuda_fp16.h>
        __device__ int total;
        __device__ void wait() {{ __syncthreads(); }}
        __global__ void k(int* out, int* in, float* real, int n) {{
          int t = threadIdx.x;
          {body}
        }}"""


def compared(before, after, line=""):
    return compare(kernel(before), kernel(after), launches_for(kernel(before), line))


WRONG = {
    "value": ("out[t] = t < n;", "out[t] = t <= n;", "other memory"),
    "negative size": ("out[t] = n / 2;", "out[t] = n >> 1;", "other memory"),
    "float order": (
        "real[t] = (real[t] + real[t + 64]) + real[t + 128];",
        "real[t] = real[t] + (real[t + 64] + real[t + 128]);",
        "other memory",
    ),
    "not a number": (
        "out[t] = real[t] < 0.5f;",
        "out[t] = !(real[t] >= 0.5f);",
        "other memory",
    ),
    "alias": (
        "out[t] = 77; out[t] += in[t];",
        "int v = in[t]; out[t] = 77 + v;",
        "other memory",
    ),
    "device variable": ("if (t == 0) total = 1;", "if (t == 0) total = 2;", "other memory"),
    "shared poison": (
        "__shared__ int s[64]; s[t] = 0; out[t] = s[t];",
        "__shared__ int s[64]; out[t] = s[t];",
        "other memory",
    ),
    "local poison": ("int a[2] = {}; out[t] = a[1];", "int a[2]; out[t] = a[1];", "other memory"),
    "last block": (
        "out[blockIdx.x * 64ll + t] = 99;",
        "out[int(blockIdx.x * 64) + (long long)t] = 99;",
        "other memory",
    ),
    "overflow": ("out[t] = n < 9;", "out[t] = n + 64 < 73;", "signed overflow"),
    "division": (
        "if (n) out[t] = t / n;",
        "int q = t / n; if (n) out[t] = q;",
        "division by zero or overflow",
    ),
    "shift": ("out[t] = (long long)n >> 63;", "out[t] = n >> 63;", "shift out of range"),
    "assumption": (
        "out[t] = n;",
        "__builtin_assume(n > 0); out[t] = n;",
        "false assumption or bad builtin",
    ),
    "hoisted load": (
        "if (t < n) out[t] = in[t];",
        "int v = in[t]; if (t < n) out[t] = v;",
        "out-of-bounds access",
    ),
    "past a local array": (
        "int a[4] = {}; out[t] = 1;",
        "int a[4], *p = a; for (int j = 0; j < 5; ++j) *p++ = 0; out[t] = 1;",
        "out-of-bounds access",
    ),
    "past a shared array": (
        f"{SHARED} out[t] = 1;",
        f"{SHARED} int* p = s; out[t] = 1; if (t == 63) n = p[64];",
        "out-of-bounds access",
    ),
    "misaligned buffer": (COPY, COPY_BY_VECTOR, "misaligned access"),
    "misaligned shared array": (WIDE % ("", SCALAR), WIDE % ("", VECTOR), "misaligned access"),
    "endless loop": ("out[t] = 1;", "out[t] = 1; while (n == 7) t ^= 1;", "too many steps"),
    "barrier dropped": (
        f"{SHARED} __syncthreads(); out[t] = s[t / 2];",
        f"{SHARED} out[t] = s[t / 2];",
        "data race",
    ),
    "barrier before a write dropped": (
        f"{SHARED} wait(); out[t] = s[63]; wait(); s[t] = 0;",
        f"{SHARED} wait(); out[t] = s[63]; s[t] = 0;",
        "data race",
    ),
    "warp barrier dropped": (
        f"{SHARED} __syncwarp(); out[t] = s[t & ~1];",
        f"{SHARED} out[t] = s[t & ~1];",
        "data race",
    ),
    "barrier copied": (
        "wait(); out[t] = 1;",
        "if (t < 9) wait(); else wait(); out[t] = 1;",
        "divergent barrier",
    ),
    "barrier guarded": (
        "__syncthreads(); if (t < 9) out[t] = 1;",
        "if (t < 9) { __syncthreads(); out[t] = 1; }",
        "other threads at a barrier",
    ),
    "shuffle guarded": (
        "n = __shfl_sync(~0u, t, 0); if (t < 9) out[t] = n;",
        "if (t < 9) out[t] = __shfl_sync(~0u, t, 0);",
        "other threads at a warp operation",
    ),
    "volatile merged": (
        "volatile int* v = in; out[t] = v[t] + v[t];",
        "volatile int* v = in; out[t] = v[t] * 2;",
        "other volatile or atomic accesses",
    ),
    "atomics merged": (
        "atomicAdd(out, 1); atomicAdd(out, 1);",
        "atomicAdd(out, 2);",
        "other volatile or atomic accesses",
    ),
}

RIGHT = {
    "guards merged": (
        "if (t < n) out[t] = 1; if (t < n) out[t + 64] = 2;",
        "if (t < n) { out[t] = 1; out[t + 64] = 2; }",
    ),
    "only where the original overflows": ("out[t] = n + 64 < 73;", "out[t] = n < 9;"),
    "alignment tested": (
        COPY,
        f"if (((size_t)out | (size_t)in) % 16) {COPY} else {COPY_BY_VECTOR}",
    ),
    "alignment declared": (WIDE % ("", SCALAR), WIDE % ("__align__(16)", VECTOR)),
    "garbage that stays local": (
        "__shared__ float s[64]; float v; if (t < 9) { s[t] = t; v = s[t] * 2; real[t] = v; }",
        "__shared__ float s[64]; if (t < 9) s[t] = t; float v = s[t] * 2; if (t < 9) real[t] = v;",
    ),
    "only where the original stores garbage": (
        "int a[2]; if (n > 0) a[0] = 1; out[t] = a[0];",
        "out[t] = 1;",
    ),
    "only where the original's stores overlap": (
        "out[0] = 77;",
        "n = out[0]; out[0] = 77;",
    ),
    "second barrier dropped": (
        f"{SHARED} wait(); wait(); out[t] = s[t / 2];",
        f"{SHARED} wait(); out[t] = s[t / 2];",
    ),
}


@pytest.mark.parametrize("before, after, kind", WRONG.values(), ids=WRONG)
def test_wrong_rewrite_fails(before, after, kind):
    assert [difference.kind for difference in compared(before, after).differences] == [kind]


@pytest.mark.parametrize("before, after", RIGHT.values(), ids=RIGHT)
def test_right_rewrite_passes(before, after):
    comparison = compared(before, after)
    assert comparison.same, str(comparison)


@pytest.mark.parametrize(
    "body, line, why",
    [
        ("out[t] = 1;", "out=63 block=64", "out-of-bounds access"),
        ("out[0] = t;", "block=2", "data race"),
        ("out[t] = blockIdx.x;", "grid=2", "data race"),
        ("out[t] = t / n;", "n=0", "division by zero or overflow"),
    ],
)
def test_undefined_original_is_no_pass(body, line, why):
    comparison = compared(body, body, line)
    assert (comparison.same, comparison.defined, set(comparison.skipped)) == (False, 0, {why})


VALUES = {
    "__shfl_sync(~0u, t, 3, 8)": lambda t: t // 8 * 8 + 3,
    "__shfl_up_sync(~0u, t, 2)": lambda t: t - 2 if t % 32 >= 2 else t,
    "__shfl_down_sync(~0u, t, 4, 16)": lambda t: t + 4 if t % 16 < 12 else t,
    "__shfl_xor_sync(~0u, t, 5)": lambda t: t ^ 5,
    "__ballot_sync(~0u, t % 8 == 1)": lambda t: 0x02020202,
    "__all_sync(~0u, t < 40)": lambda t: t < 32,
    "t % 2 ? __activemask() : 0": lambda t: t % 2 * 0xAAAAAAAA,
    "__syncthreads_count(t < 40)": lambda t: 40,
    "atomicAdd(&total, 2)": lambda t: 2 * t,
    "__umulhi(t << 20, 1 << 20)": lambda t: t << 8,
    "__clz(t)": lambda t: 32 - t.bit_length(),
    "__float2uint_rz(__uint2float_ru((1 << 24) + t))": lambda t: 2**24 + t + t % 2,
    "__float2uint_rz(__uint2float_rz((1 << 24) + t))": lambda t: 2**24 + t - t % 2,
    "__float_as_uint(min(t * 0.0f, -0.0f)) & __float_as_uint(fminf(-0.0f, t))": lambda t: 2**31,
    "min(-1, unsigned(t))": lambda t: t,
    "int(half(2048) + half(t * 2) + half(0.5f))": lambda t: 2048 + 2 * t,
}


@pytest.mark.parametrize("expression", VALUES)
def test_intrinsic(expression):
    source = kernel(f"out[t] = ({expression}) + 1000u;")  # Unlike what the buffer held.
    launches = launches_for(source, "block=64", vary=False)
    with Program(source, launches) as program:
        (outcome,) = program.run(launches, list_changes=True)
    expected = {t: VALUES[expression](t) + 1000 for t in range(64)}
    assert dict(outcome.memory["out"].changes) == expected


@pytest.mark.parametrize(
    ("old", "new", "status", "words"),
    [
        ("", "", 1, "out[5] is 0x100, not unchanged"),
        ('"in", "count": 64', '"in", "alias": "out"', 1, "in=out"),
        ('"in", "count": 64', '"in", "alias": "n"', 2, "'n', which is no buffer"),
        ('"grid"', '"gird"', 2, "k.json: the key 'grid' is missing"),
        ("[1, 1, 1]", "1", 2, "k.json: not a launch file"),
        ("[64, 1, 1]", "[64, 17]", 2, "at most 1024 threads"),
    ],
)
def test_command_reads_a_launch_file(tmp_path, old, new, status, words):
    arguments = [{"name": name, "count": 64} for name in ("out", "in", "real")]
    run = {"grid": [1, 1, 1], "args": [*arguments, {"name": "n", "value": 5}]}
    launch_file, before, after = (tmp_path / name for name in ("k.json", "a.cu", "b.cu"))
    text = json.dumps({"kernel": "k", "block": [64, 1, 1], "runs": [run]})
    launch_file.write_text(text.replace(old, new))
    before.write_text(kernel("if (t < n) out[t] = 256;"))
    after.write_text(kernel("if (t <= n) out[t] = 256;"))
    ran = subprocess.run(
        [sys.executable, "-m", "harness", before, after, "--json", launch_file],
        cwd=Path(__file__).parents[1],
        capture_output=True,
        text=True,
    )
    assert ran.returncode == status
    assert words in ran.stdout + ran.stderr
