"""Random statements over a few shared expressions and bounds, so that they often relate.

Each thread stores only to its own slots, which keeps the kernel free of races.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from ..expr import Expr, call
from ..interface import Scalar
from ..writer import Writer

_SLOTS = 8
_INTEGER_TYPES = ["int", "int", "int", "int64_t", "int64_t", "unsigned", "short", "size_t"]


@dataclass
class _Scope:
    integers: list[Expr]
    """Variables, and expressions that were used before."""
    mutable: list[Expr] = field(default_factory=list)
    bounds: list[tuple[Expr, Expr]] = field(default_factory=list)
    """Pairs that some condition compared."""
    flags: list[Expr] = field(default_factory=list)
    converged: bool = True
    """Whether all the block's threads get here together."""
    loops: int = 0
    depth: int = 0


class _Freeform:
    def __init__(self, w: Writer) -> None:
        self.w = w
        self.width = w.pick(4, 8, 8, 8, 32)
        self.out, self.data = w.buffer("out"), w.buffer("data")
        self.ints, self.keys = w.buffer("ints", "int64_t"), w.buffer("keys", "int")
        w.static_shapes = False
        n = w.size("n", [3, self.width, self.width + 3, 2 * self.width, 100])
        self.small = [w.size("m", [1, 2, 3, 5]), w.size("k", [1, 2, 3, 4, 7])]
        other = w.scalar("p", Scalar(w.pick("int", "unsigned", "int64_t"), [0, 1, 6, 40, 1000]))
        self.uniform = [n, *self.small, other]
        self.constants = [self.constant() for _ in range(w.pick(0, 0, 1, 2))]
        (self.thread,) = w.threads(self.width)
        block = w.blocks([w.index(2 * self.width)], self.width)
        self.id = w.declare("const int", block * self.width + self.thread, "id")
        self.total = w.declare("float", "0.5f", "total")
        self.scope = _Scope([*self.constants, *self.uniform, self.id, self.id, self.thread, block])
        self.cooperative = w.chance(0.35)
        self.tile = w.array("tile", self.width, shared=True) if self.cooperative else self.out
        self.local = Expr("local") if w.chance(0.3) else None
        if self.local:
            w.line("float local[8] = {};")
        # A value that may be a NaN, or change between two tests of it.
        self.real_tests = w.pick(0.03, 0.03, 0.5)
        own = self.id * _SLOTS
        self.tested = w.pick(self.data[own], self.out[own], Expr("((volatile float*)data)")[own])
        if w.chance(0.4):
            self.tested = w.declare("const float", self.data[own])
        self.budget = w.pick(6, 9, 14)

    def write(self) -> None:
        while self.budget > 0:
            self.statement()
        if self.cooperative and self.w.chance(0.3):
            # Divergent, but the harness can run it: the other threads end.
            with self.w.guard(self.thread < self.w.pick(*self.small)):
                self.w.barrier()
        kept = self.local[self.w.pick(0, 1, self.id & 3)] if self.local else 0
        self.w.assign(self.out[self.id * _SLOTS + (_SLOTS - 1)], self.total + kept)

    # Expressions.

    def constant(self) -> Expr:
        w = self.w
        name, value = w.fresh(f"limit{w.seed}_"), w.pick(1, 3, 4, 8, self.width)
        w.helpers.append(
            w.pick(
                f"constexpr int {name} = {value};",
                f"enum {{ {name} = {value} }};",
                f"enum {{ before_{name} = {value - 1}, {name} }};",
            )
        )
        return Expr(name)

    def integer(self, depth: int = 2) -> Expr:
        w = self.w
        if depth == 0 or w.chance(0.35):
            return w.pick(*self.scope.integers, *self.scope.integers[-3:])
        a, b = self.integer(depth - 1), self.integer(0)
        constant = w.pick(1, 2, 3, 4, 7, 8, 16, 100, w.pick(-1, -4, 65536, 2**30))
        divisor = w.pick(*self.small, *self.constants, a.like(constant))
        forms: list[Callable[[], Expr]] = [
            lambda: a + b,
            lambda: a - b,
            lambda: a * b,
            lambda: a.op(w.pick("+", "-"), constant),
            lambda: a * constant + b,
            lambda: a.op(w.pick("/", "%"), divisor),
            lambda: w.pick(*w.floor_divmod(a, divisor)),
            lambda: a / divisor * divisor + a % w.pick(divisor, divisor, self.small[0]),
            lambda: w.pick(a >> w.pick(1, 2, 5, 31), a.op("<<", w.pick(1, 3, 30))),
            lambda: a.op(w.pick("&", "&", "|", "^"), constant),
            lambda: a.cast(w.pick(*_INTEGER_TYPES, "unsigned char")),
            lambda: call(w.pick("min", "max"), a.cast(w.index_type), b.cast(w.index_type)),
            lambda: self.comparison().select(a, b),
            lambda: w.pick(self.keys[a], self.ints[self.slot()]),
            lambda: call("__builtin_bit_cast", Expr("int"), self.data[self.slot()]) >> 20,
        ]
        result = w.pick(*forms)()
        if len(result.text) < 120:
            self.scope.integers.append(result)
        return result

    def slot(self) -> Expr:
        w = self.w
        return self.id * _SLOTS + (self.integer(0) & 7 if w.chance(0.3) else w.pick(0, 0, 1, 2, 3))

    def real(self) -> Expr:
        w = self.w
        index = self.integer() if w.chance(0.5) else self.slot()
        return w.pick(self.data[index], self.data[index] + self.total, self.out[self.slot()] * 2)

    def comparison(self) -> Expr:
        """A new comparison, or one that restates, implies or nearly restates an earlier one."""
        w, bounds = self.w, self.scope.bounds
        if not bounds or w.chance(0.3):
            value = self.integer(1)
            bounds.append((value, w.pick(*self.uniform, value.like(w.pick(0, 4, self.width)))))
            return value < bounds[-1][1]
        a, b = w.pick(*bounds, bounds[-1])
        k = w.pick(*self.small)
        same = [a < b, b > a, ~(a >= b), a + 1 <= b, a - b < 0, a * 4 < b * 4]
        related = [a >= b, a >= 0, b > 0, a >> 2 < b, a < b * 4, a / k < b, a < b * k, a % k < k]
        return w.pick(a < b, a < b, w.pick(*same), w.pick(*related), w.near_miss(a, b))

    def condition(self) -> Expr:
        w = self.w
        if self.scope.flags and w.chance(0.3):
            return w.pick(*self.scope.flags)
        if w.chance(self.real_tests):
            return self.tested.op(w.pick("<", ">="), Expr("0.25f"))
        if w.chance(0.25):
            return self.comparison().op(w.pick("&&", "&&", "||", "&"), self.comparison())
        return self.comparison()

    def uniform_condition(self) -> Expr:
        return self.w.pick(*self.uniform).op(self.w.pick(">", ">", "!=", "<"), self.w.pick(0, 1, 2))

    # Statements.

    @contextmanager
    def nested(self, head: str, converged: bool, is_loop: bool = False) -> Iterator[None]:
        outer = self.scope
        self.scope = replace(
            outer,
            integers=outer.integers[:],
            mutable=outer.mutable[:],
            bounds=outer.bounds[:],
            flags=outer.flags[:],
            converged=outer.converged and converged,
            loops=outer.loops + is_loop,
            depth=outer.depth + 1,
        )
        with self.w.scope(head):
            yield
            for _ in range(self.w.pick(1, 1, 2, 3)):
                self.statement()
        self.scope = outer

    def statement(self) -> None:
        self.budget -= 1
        choices = [self.store] * 4 + [self.define] * 2 + [self.change, self.leave, self.unusual]
        if self.budget > 0 and self.scope.depth < 4:
            choices += [self.branch] * 6 + [self.loop] * 3 * (self.scope.loops < 2)
        if self.cooperative and (self.scope.converged or self.w.chance(0.15)):
            choices += [self.exchange] * 4
        self.w.pick(*choices)()

    def store(self) -> None:
        w = self.w
        if w.chance(0.45):
            w.line(f"{self.ints[self.slot()]} {w.pick('=', '+=', '^=')} {self.integer(3)};")
            return
        targets = [self.total, self.out[self.slot()], self.out[self.slot()]]
        if self.local:
            targets += [self.local[w.pick(0, 1, 5, self.integer(0) & 7)]] * 2
        target = w.pick(*targets)
        if w.chance(0.08):
            target = w.pick(
                w.declare("float&", target), Expr(f"*{w.declare('float*', f'&{target}')}")
            )
        w.assign(target, w.pick(self.real(), target + self.real()))

    def define(self) -> None:
        w, scope = self.w, self.scope
        if w.chance(0.2):
            scope.flags.append(w.declare("bool", self.condition()))
            return
        type_name = w.pick(*_INTEGER_TYPES)
        value = self.integer() * self.integer(0) if w.chance(0.2) else self.integer()
        if w.chance(0.15):
            variable = w.array("cell", 1, type_name)[0]
            w.assign(variable, value)
        else:
            variable = w.declare(type_name, value)
        scope.integers.append(variable)
        scope.mutable.append(variable)
        if w.chance(0.5):
            self.statement()
            w.line(f"{self.ints[self.slot()]} ^= {variable};")

    def change(self) -> None:
        """Changes a variable or a parameter, maybe out of plain sight."""
        w = self.w
        variable = w.pick(*self.scope.mutable) if self.scope.mutable else None
        if not variable and not self.cooperative:
            variable = Expr("p")
        if not variable:
            self.store()
        elif w.chance(0.2):
            name = w.fresh(f"advance{w.seed}_")
            w.helpers.append(f"template <class T> __device__ void {name}(T& x) {{ x += 3; }}")
            w.line(f"{call(name, variable)};")
        else:
            step = self.integer(1)
            w.line(
                w.pick(
                    f"{variable} += {step};",
                    f"{variable} = {step};",
                    f"++{variable};",
                    f"{{ auto* q = &{variable}; *q -= 2; }}",
                    f"if ({variable}++ < {self.small[0]}) total += 1.0f;",
                )
            )

    def leave(self) -> None:
        w = self.w
        jump = w.pick("break", "continue", "return") if self.scope.loops else "return"
        condition = self.uniform_condition() if self.cooperative else self.comparison()
        w.line(f"if ({~condition}) {jump};")

    def unusual(self) -> None:
        w = self.w
        kind = w.pick(
            "atomic", "volatile", "assume", "helper", "shadow", "switch", "widen", "widen"
        )
        if kind == "atomic":
            w.line(f"atomicAdd(&{w.buffer('counts', 'int')[self.integer(1) & 3]}, 1);")
        elif kind == "volatile":
            w.line(f"total += ((volatile float*)data)[{self.slot()}];")
        elif kind == "assume":
            w.line(f"__builtin_assume({w.pick(*self.uniform) > 0});")
        elif kind == "helper":
            name = w.fresh(f"clip{w.seed}_")
            body = f"if (i < n) {{ if ({w.below(Expr('i'), Expr('n'))}) return i % 4; }} return n;"
            w.helpers.append(f"__device__ int {name}(int i, int n) {{ {body} }}")
            self.scope.integers.append(call(name, self.integer(1), w.pick(*self.uniform)))
        elif kind == "shadow":
            hidden = w.declare("int", self.integer(1))
            with self.nested(f"if ({self.comparison()})", converged=False):
                names = [v.text for v in self.scope.mutable + self.constants if "[" not in v.text]
                w.declare("int", hidden, w.pick("n", "m", "p", *names))
        elif kind == "switch":
            with w.scope(f"switch ({self.integer(1) & 3})"):
                w.line(f"case 0: if ({self.comparison()}) break;")
                w.line("case 1: total += 2.0f; break;")
                w.line("default: total *= 0.5f;")
        else:
            product = w.pick(self.id, Expr("blockIdx.x")) * w.pick(*self.uniform).cast("int")
            self.scope.integers.append(w.declare("int64_t", product))

    def branch(self) -> None:
        w = self.w
        uniform = w.chance(0.5 if self.cooperative else 0.15)
        condition = self.uniform_condition() if uniform else self.condition()
        for _ in range(w.pick(1, 1, 2)):
            with self.nested(f"if ({condition.bare})", uniform):
                pass
            if w.chance(0.25):
                with self.nested("else", uniform):
                    pass
            if w.chance(0.3):
                w.pick(self.change, self.store, self.statement)()

    def loop(self) -> None:
        w = self.w
        counter_type = w.pick(w.index_type, w.index_type, "int64_t", "unsigned")
        i = Expr(w.fresh("i"), counter_type == "int64_t")
        few, far = w.pick(*self.small, i.like(4), self.small[0] & 3), w.pick(*self.uniform)
        start, test, step, uniform = w.pick(
            (0, i < few, f"++{i}", True),
            (0, i < few, f"++{i}", True),
            (1, i <= few, f"{i} += 2", True),
            (few, i > 0, f"--{i}", True),
            (far - 3, i < far, f"++{i}", True),
            (far - 5, i < far, f"{i} += 3", True),
            (0, i < few, f"{i} += {self.small[1]}", True),
            (far, i < far + 3, f"{i}++", True),
            (self.thread, i < few * self.width, f"{i} += {self.width}", False),
            (0, i < (self.integer(1) & 3), f"++{i}", False),
        )
        head = f"for ({counter_type} {i} = {start}; {test.bare}; {step})"
        outlives = w.chance(0.15)
        if outlives:
            self.scope.integers.append(w.declare(counter_type, start, i.text))
            head = w.pick(f"for (; {test.bare}; {step})", f"while ({test.bare})")
        with self.nested(head, uniform, is_loop=True):
            if head.startswith("while"):
                w.line(f"{step};")
            self.scope.integers += [i, self.id * 4 + i]
            self.scope.bounds.append((i, few))
            if not self.cooperative and w.chance(0.1):
                self.scope.mutable.append(i)
        if outlives:
            w.line(f"{self.ints[self.slot()]} ^= {i};")

    def exchange(self) -> None:
        w = self.w
        if self.width == 32 and w.chance(0.6):
            shuffled = call("__shfl_xor_sync", Expr("0xffffffffu"), self.total, w.pick(1, 16))
            voted = call("__ballot_sync", Expr("0xffffffffu"), self.comparison()) & 255
            w.assign(self.total, self.total + w.pick(shuffled, voted))
        elif w.chance(0.3):
            w.line(w.pick("__syncthreads();", f"total += __syncthreads_or({self.comparison()});"))
        else:
            w.assign(self.tile[self.thread], self.real())
            if w.chance(0.2):
                name = w.fresh(f"settle{w.seed}_")
                w.helpers.append(f"__device__ void {name}() {{ __syncthreads(); }}")
                w.line(f"{name}();")
            else:
                w.barrier()
            source = w.pick(self.thread, 0, self.integer(1) & (self.width - 1))
            with w.guard(*[self.condition()] * w.chance(0.5)):
                w.assign(self.total, self.total + self.tile[source])
            w.barrier()


def freeform(w: Writer) -> None:
    _Freeform(w).write()
