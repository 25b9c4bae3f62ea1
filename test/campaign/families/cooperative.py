"""Loops that hold barriers, among guards that may or may not be the same for the block."""

from ..expr import Expr, call
from ..interface import Scalar
from ..writer import Writer


def rounds(w: Writer) -> None:
    width = w.pick(4, 8)
    out, data = w.buffer("out"), w.buffer("data")
    n = w.size("n", [1, 3, width, 2 * width + 1, 3 * width - 1], counts_trips=True)
    flag = w.scalar("flag", Scalar("int", [0, 1, 2, 5]))
    (thread,) = w.threads(width)
    own = out[w.blocks([w.index(2 * width)], width) * width + thread]
    tile = w.array("tile", width, shared=True)
    signal = w.array("signal", 1, "int", shared=True)[0]
    total = w.declare("float", "0.5f")
    # Only control flow makes this differ between threads.
    chosen = w.declare("int", 0)
    w.line(f"if ({w.pick(thread, flag) < 2}) {chosen} = 1;")
    w.assign(tile[thread], "0.25f")
    w.assign(signal, flag)
    w.barrier()

    def condition(position: Expr) -> Expr:
        return w.pick(position < n, position < n, thread < flag, flag > 1, chosen > 0, signal > 1)

    def flip_signal() -> None:
        w.barrier()
        w.line(f"if ({thread} == 0) {signal} = 3 - {signal};")
        w.barrier()

    with w.guard(*[signal > 1] * w.chance(0.3)), w.loop("round", w.ceil_div(n, width)) as trip:
        position = trip * width + thread
        guard = condition(position)
        with w.guard(guard):
            w.assign(tile[thread], data[position])
        w.barrier()
        with w.guard(w.pick(guard, condition(position))):
            w.assign(total, total + tile[w.pick(0, (thread + 1) & (width - 1))])
        if w.chance(0.3):
            w.assign(own, own + total)
        if w.chance(0.2):
            w.line(f"if ({trip} == {flag}) {w.pick('break', 'continue')};")
        w.pick(w.barrier, w.barrier, flip_signal)()

    if w.chance(0.3):  # A helper's parameter may differ between threads.
        name = f"mix{w.seed}"
        loop = "if (mode > 1) sum += tile[0]; __syncthreads(); sum *= 0.5f;"
        body = f"float sum = 1.0f; for (int i = 0; i < n; ++i) {{ {loop} }} return sum;"
        w.helpers.append(f"__device__ float {name}(float* tile, int mode, int n) {{ {body} }}")
        w.assign(total, total + call(name, tile, w.pick(thread, flag), n))
    w.assign(own, own + total)
