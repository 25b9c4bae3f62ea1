"""Vectorized kernels, and those that need a repair before they compile."""

from collections.abc import Callable
from dataclasses import dataclass

from ..expr import Expr, Operand, call, either
from ..interface import Scalar
from ..writer import Writer

HALF_PERIOD = 40
"""One seed in this many uses half precision."""
HALF_FUNCTIONS = ["hexp", "hlog", "hsin", "hcos", "hsqrt", "hceil", "hfloor", "hrint", "htrunc"]


@dataclass
class _Lanes:
    """Writes vector operations as TVM does: a temporary for each, set lane by lane."""

    w: Writer
    count: int
    mask_type: str
    selects_compile: bool

    def lanes(self, vector: Expr) -> list[Expr]:
        return [Expr(f"{vector}.{name}") for name in "xyzw"[: self.count]]

    def make(self, element: str, lane: Callable[..., Expr], *operands: Expr) -> Expr:
        values = (lane(*each) for each in zip(*map(self.lanes, operands), strict=True))
        return call(f"make_{element}{self.count}", *values)

    def named(self, element: str, value: Expr) -> Expr:
        return self.w.declare(f"{element}{self.count}", value, self.w.fresh("_"))

    def ramp(self, first: Operand, step: int) -> Expr:
        values = (
            Expr(f"({first})+({step}*{lane})") if step else first for lane in range(self.count)
        )
        return self.named("int", call(f"make_int{self.count}", *values))

    def apply(self, element: str, lane: Callable[..., Expr], *operands: Expr) -> Expr:
        result = Expr(self.w.fresh("_"))
        self.w.line(f"{element}{self.count} {result};")
        for target, *values in zip(*map(self.lanes, (result, *operands)), strict=True):
            self.w.assign(target, lane(*values))
        if element == "int" and self.w.slips():  # A temporary that is set twice.
            changed = self.w.pick(*self.lanes(result), *self.lanes(operands[0]))
            self.w.line(f"{self.w.pick('', 'if (threadIdx.x & 1) ')}{changed} = {changed + 1};")
        return result

    def op(self, element: str, left: Expr, symbol: str, right: Expr) -> Expr:
        return self.apply(element, lambda a, b: a.op(symbol, b), left, right)

    def test(self, left: Expr, symbol: str, right: Expr) -> Expr:
        return self.op(self.mask_type, left, symbol, right)

    def select(self, element: str, mask: Expr, then: Expr, otherwise: Expr) -> Expr:
        if self.selects_compile:
            return self.apply(
                element, lambda m, a, b: call("bool", m).select(a, b), mask, then, otherwise
            )
        repaired = self.make(element, Expr.select, mask, then, otherwise)
        return self.named(element, either(mask.select(then, otherwise), repaired))

    def floor(self, symbol: str, value: Expr, divisor: Expr) -> Expr:
        remainder = self.op("int", value, "%", divisor)
        zero = self.ramp(int(self.w.slips()), 0)
        positive = self.test(self.test(divisor, ">=", zero), "&&", self.test(remainder, ">=", zero))
        negative = self.test(self.test(divisor, "<", zero), "&&", self.test(remainder, "<=", zero))
        exact = self.test(positive, "||", negative)
        if symbol == "%":
            return self.select("int", exact, remainder, self.op("int", remainder, "+", divisor))
        quotient = self.op("int", value, "/", divisor)
        return self.select("int", exact, quotient, self.op("int", quotient, "-", self.ramp(1, 0)))


def _start(w: Writer) -> tuple[_Lanes, Expr]:
    """The lanes' writer, and the thread's first element."""
    w.index_type = "int"
    v = _Lanes(w, w.pick(2, 2, 4), w.pick("ushort", "uint"), selects_compile=w.chance(0.5))
    (thread,) = w.threads(8)
    block = w.blocks([w.index(w.pick(16, 16, 2**24) * v.count)], 8 * v.count)
    return v, block * (8 * v.count) + thread * v.count


def _whole(v: _Lanes, element: str, buffer: Expr, first: Expr) -> Expr:
    return Expr(f"(({element}{v.count}*){buffer + first})[0]")


def lane_by_lane(w: Writer) -> None:
    """A gather whose indices are worked out in vector temporaries."""
    v, first = _start(w)
    out, data = w.buffer("out"), w.buffer("data")
    w.static_shapes = w.chance(0.7)
    flat = v.ramp(first - w.pick(0, 0, 0, 0, 5, 8), w.pick(2, -1) if w.slips() else 1)
    divisor = v.ramp(w.size("width", [4, 8, 8, 12, 6, 7]), 0)
    index = v.floor("%", flat, divisor)
    if w.chance(0.3):
        index = v.op("int", index, "*", v.ramp(w.pick(2, 30), 0))
    if v.count == 2 and w.chance(0.5):
        rows = v.op("int", v.floor("/", flat, divisor), "*", v.ramp(w.pick(1, 16, 18), 0))
        index = v.op("int", index, "+", rows)
    value = v.make("float", lambda lane: data[lane], index)
    if w.chance(0.3):
        value, other = v.named("float", value), v.named("float", _whole(v, "float", data, first))
        value = v.select("float", v.test(value, "<", other), value, other)
    w.assign(_whole(v, "float", out, first), value)


def vector_operators(w: Writer) -> None:
    """Operators and overloads that CUDA lacks."""
    v, first = _start(w)
    element = w.pick("int", "int", "float", "short")
    out, left, right = (w.buffer(name, element) for name in ("out", "left", "right"))
    values = [v.named(element, _whole(v, element, buffer, first)) for buffer in (left, right)]
    for _ in range(w.pick(1, 2, 3)):
        a, b = w.pick(*values), w.pick(*values)
        symbol = w.pick("+", "-", "*") if element == "float" else w.pick("+", "-", "*", "&", "^")
        if w.chance(0.3):
            sign = "-" if element == "float" else w.pick("-", "~", "!")
            repaired = v.make(element, lambda x: Expr(f"{sign}{x}"), a)  # noqa: B023
            values.append(v.named(element, either(f"{sign}{a}", repaired)))
        elif w.chance(0.3):
            values.append(v.select(element, v.test(a, "<", values[0]), a, b))
        else:
            repaired = v.make(element, lambda x, y: x.op(symbol, y), a, b)  # noqa: B023
            values.append(v.named(element, either(a.op(symbol, b), repaired)))
    w.assign(_whole(v, element, out, first), values[-1])
    if w.chance(0.7):
        limit = w.scalar("limit", Scalar("int64_t", [3, 20, 100]))
        function, narrow = w.pick("min", "max"), w.pick(first, first.cast("long"), Expr("9"))
        clamped = either(
            call(function, narrow, limit), call(function, narrow.cast("int64_t"), limit)
        )
        w.assign(w.buffer("clamped", "int64_t")[first], clamped)


def half_helper(w: Writer) -> None:
    """A helper with the name of one in cuda_fp16.h. Neighbouring seeds take other names."""
    clashing = HALF_FUNCTIONS[w.seed // HALF_PERIOD % len(HALF_FUNCTIONS)]
    name = either(clashing, f"own_{clashing}")
    body = f"return __float2half(__half2float(x) * {w.pick(2, 3, 5)}.0f);"
    w.helpers.append(f"static inline __device__ half {name}(half x) {{ {body} }}")
    out, data = w.buffer("out", "half"), w.buffer("data", "half")
    n = w.size("n", [5, 32, 50])
    (thread,) = w.threads(16)
    first = w.blocks([n], 32) * 32 + thread * 2
    for step in w.each("lane", 2, unrolled=w.chance(0.5)):
        with w.guard(w.below(first, n), w.below(first + step, n)):
            w.assign(out[first + step], call(name.text, data[first + step]))
