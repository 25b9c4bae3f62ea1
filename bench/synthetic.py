"""Source text of any size, in the manner of a generator, for the rules to work on."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Iterable


def _kernel(name: str, lines: Iterable[str]) -> str:
    body = "".join(f"  {line}\n" for line in lines)
    return (
        f'extern "C" __global__ void {name}(float *__restrict__ y, '
        "const float *__restrict__ x, int n, int m) {\n"
        f"  int i = ((int)blockIdx.x * 256) + (int)threadIdx.x;\n{body}}}\n"
    )


def guards(count: int) -> str:
    """Guards one after another, each holding one that it implies."""
    guard = "if ((i + {0}) < n) {{ if ((i + {0}) <= n) {{ y[((i + {0}) * m)] = x[i]; }} }}"
    return _kernel("guards", map(guard.format, range(count)))


def nested_guards(count: int) -> str:
    """Guards one inside another, of which none implies the next."""
    opening = map("if ((i + {0}) < n) {{ y[(i + {0})] = x[i];".format, range(count))
    return _kernel("nested", [*opening, "}" * count])


def statements(count: int) -> str:
    """Statements that share their index arithmetic."""
    store = "y[(((i / m) * n) + {0})] = (x[(((i % m) * n) + {0})] * x[((i / m) + {0})]);"
    return _kernel("statements", map(store.format, range(count)))


def kernels(count: int, first: int = 0) -> str:
    """Reductions with a guard in the loop, no two alike."""
    return "".join(
        _kernel(
            f"reduce{number}",
            [
                f"for (int k = 0; k < (m + {number}); ++k) {{",
                "  if (i < n) {",
                f"    y[i] = (y[i] + x[(((i / m) * n) + ((i % m) + (k * {number + 2})))]);",
                "  }",
                "}",
            ],
        )
        for number in range(first, first + count)
    )


def largest_count(generate: Callable[[int], str], most_bytes: int) -> int:
    """The largest count of two significant digits whose text fits in `most_bytes`."""
    counts: list[int] = [digits * 10**power for power in range(9) for digits in range(10, 100)]
    bound = bisect_right(counts, most_bytes * 10 // len(generate(10)) * 2)
    fitting = bisect_right(counts, most_bytes, hi=bound, key=lambda count: len(generate(count)))
    return counts[max(fitting - 1, 0)]
