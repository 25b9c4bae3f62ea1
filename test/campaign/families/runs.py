"""Long loops in which each thread walks its own run of elements."""

from ..expr import Expr, call
from ..interface import Scalar
from ..writer import Writer


class _Walk:
    def __init__(self, w: Writer) -> None:
        self.w = w
        width = w.pick(2, 4)
        self.out, self.data = w.buffer("out"), w.buffer("data", w.pick("float", "int", "short"))
        self.n = w.size("n", [9, 50, 77, 130, 300])
        self.run = w.size("run", [3, 9, 32, 35, 41], counts_trips=True)
        self.period = w.size("period", [1, 3, 5, 7, 24, 100])
        self.shift = w.scalar("shift", Scalar(w.pick("int", "int", "unsigned"), [0, 1, 6, 40]))
        (thread,) = w.threads(width)
        self.id = w.blocks([w.index(width)], width) * width + thread
        self.total = w.declare("float", "0.5f", "total")
        self.keeps_address = w.chance(0.1)
        if self.keeps_address:
            w.line("const auto* last = data;")

    def write(self) -> None:
        w = self.w
        if w.chance(0.4):
            sizes = [(size > 0).op("&&", size < 5000) for size in (self.n, self.run, self.period)]
            w.line(f"if ({~sizes[0].op('&&', sizes[1]).op('&&', sizes[2])}) return;")
            w.line("if (blockIdx.x > 1000) return;")
        self.loop(self.id * self.run + w.pick(0, 0, 1, self.shift, self.shift & 7), nests=True)
        w.assign(self.out[self.id], self.total + (Expr("last[1]") if self.keeps_address else 0))

    def loop(self, base: Expr, nests: bool) -> None:
        w = self.w
        k = w.index(w.fresh("k"))
        start = w.pick(0, 0, 0, 1, 5, -3, self.shift & 3) if nests else 0
        bound = w.pick(self.run, self.run, k.like(70), self.run + 2) if nests else self.run & 15
        test = k.op("<=" if w.slips() else "<", bound)
        step = w.pick(1, 1, 1, 1, 2, 3)
        with w.scope(f"for ({w.index_type} {k} = {start}; {test.bare}; {k} += {step})"):
            at = base + w.pick(k, k, k, k, k * 2, k * 3, k * self.period, self.run - k)
            checks = [self.check(at, k) for _ in range(w.pick(0, 0, 1, 1, 2))]
            with w.guard(*checks):
                kind = w.pick(self.load, self.divide)
                for _ in range(w.pick(1, 1, 2)):
                    w.pick(kind, kind, kind, kind, self.disturb)(at)
            if nests and w.chance(0.15):
                self.loop(at, nests=False)

    def check(self, at: Expr, k: Expr) -> Expr:
        w = self.w
        return w.pick(
            w.below(at, self.n),
            w.below(at, self.n),
            w.below(at / self.period, self.n),
            w.below(k * w.pick(1, 3, 4), self.n - self.id * self.run),
            at >= self.shift,
            self.shift < self.period,
        )

    def load(self, at: Expr) -> None:
        w = self.w
        value = self.data[at] * w.pick(1, 1, at & 3, self.data[at + 1])
        w.assign(self.total, self.total * Expr("0.5f") + value)
        if self.keeps_address:
            w.line(f"last = &{self.data[at]};")

    def divide(self, at: Expr) -> None:
        w = self.w
        least = call("min", *(x.cast(w.index_type) for x in (self.shift, self.period)))
        dividend = w.pick(at, at, at + least, at.cast("int64_t") * 1000, at - 4)
        divisor = w.pick(self.period, self.period, at.like(w.pick(3, 5, 1000, 2**31 - 1)))
        digits = w.pick(dividend % divisor, dividend % divisor + dividend / divisor * 3)
        w.assign(self.total, self.total * Expr("0.5f") + digits)

    def disturb(self, at: Expr) -> None:
        w = self.w
        jump = f"if ({self.data[at]} > 0) {w.pick('break', 'continue', 'return')};"
        w.line(w.pick(jump, f"{self.data[at + 1]} = 1;", f"{self.out[self.id]} = total;"))


def own_run(w: Writer) -> None:
    _Walk(w).write()
