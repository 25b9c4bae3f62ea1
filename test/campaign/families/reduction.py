"""Kernels that fold an axis, in one thread or across several."""

from collections.abc import Iterator

from ..expr import Expr, call
from ..interface import Scalar
from ..writer import Writer


def _reduction_axis(w: Writer, extent: Expr) -> Iterator[Expr]:
    """The positions along an axis, as a plain loop or one split with a tail guard."""
    factor = w.pick(1, 1, 2, 4, 4, 3, 8)
    if factor == 1:
        with w.loop("k", extent) as k:
            yield k
        return
    with w.loop("k_outer", w.ceil_div(extent, factor)) as outer:
        for inner in w.each("k_inner", factor, unrolled=factor <= 4 and w.chance(0.5)):
            k = outer * factor + inner
            with w.guard(w.below(extent - 1 - k if w.slips() else k, extent)):
                yield k


def _disturb(w: Writer, out: Expr, at: Expr, k: Expr) -> None:
    """Something in a loop that stands in the way of the usual rewrites."""
    w.line(
        w.pick(
            f"if ({out[at]} > 0.5f) break;",
            f"if ({k % 3} == 1) continue;",
            f"if ({k} == 3) return;",
            f"if ({k} == 2) break;",
            "__threadfence();",
            f"{out[at + (k & 1) * 4096]} *= 0.5f;",
            f"{w.buffer('trace')[at]} = {out[at]};",
            f"atomicAdd(&{out[at]}, 1.0f);",
            f"((volatile float*){out})[{at}] = 0.25f;",
        )
    )


def serial(w: Writer) -> None:
    """Each thread folds a row or a column, often straight into memory."""
    width = w.pick(8, 16)
    out, data = w.buffer("out"), w.buffer("data")
    n, m = w.size("n", [5, 16, 21]), w.size("m", [1, 3, 8, 11, 16], counts_trips=True)
    (thread,) = w.threads(width)
    block = w.blocks([n], width)
    row = block * width + thread
    strides = w.strides([n, m]) if w.chance(0.5) else w.strides([m, n])[::-1]
    at = row * w.strides([n])[0]
    local = w.array("sum", 1)[0] if w.chance(0.3) else None
    total = local or out[at]
    flag = w.scalar("flag", Scalar("int", [0, 1, 1])) if w.chance(0.4) else None
    guard_inside = w.chance(0.7)
    for whole in w.tiles(w.below(block, w.quotient(n, width))):

        def in_range(applies: bool, whole: bool = whole) -> list[Expr]:
            return [w.below(row, n) for _ in range(w.pick(1, 1, 2) if applies and not whole else 0)]

        with w.guard(*in_range(not guard_inside)):
            if local or w.chance(0.8):
                with w.guard(*in_range(guard_inside and not local)):
                    w.assign(total, "0.0f")
            for k in _reduction_axis(w, m):
                with w.guard(*in_range(guard_inside)):
                    w.assign(total, w.combine(total, data[w.offset([row, k], strides)]))
                    if w.chance(0.25):
                        _disturb(w, out, at, k)
                if flag:
                    with w.guard(*in_range(True), w.pick(flag > 0, flag > 0, flag / m > 0)):
                        w.assign(total, total + w.buffer("bias")[k])
            if local:
                with w.guard(*in_range(guard_inside)):
                    w.assign(out[at], local)


def convolution(w: Writer) -> None:
    """A padded window, whose taps are two loops or one fused loop."""
    width = w.pick(8, 16)
    out, data, weights = w.buffer("out"), w.buffer("data"), w.buffer("weights")
    rows, columns = w.size("h", [1, 3, 4]), w.size("w", [2, 5, 8])
    taps = w.size("taps", [1, 2, 3], counts_trips=True)
    (thread,) = w.threads(width)
    flat = w.blocks([rows, columns], width) * width + thread
    y, x = w.unflatten(flat, [rows, columns])
    strides = w.strides([rows, columns])

    def accumulate(dy: Expr, dx: Expr) -> None:
        at = [y + dy - (taps >> 1), x + dx - (taps >> 1)]
        inside = (at[1] >= 0).op("&&", w.below(at[1], columns)).op("&&", w.below(at[0], rows))
        loaded = inside.select(data[w.offset(at, strides)], Expr("0.0f"))
        with w.guard(w.below(y, rows), *[w.below(flat, rows * columns)] * w.chance(0.6)):
            w.assign(out[flat], out[flat] + loaded * weights[dy * taps + dx])

    with w.guard(w.below(flat, rows * columns)):
        w.assign(out[flat], "0.0f")
    if w.chance(0.6):
        with w.loop("tap", taps * taps) as tap:
            accumulate(*w.floor_divmod(tap, taps))
    else:
        with w.loop("dy", taps) as dy, w.loop("dx", taps) as dx:
            accumulate(dy, dx)


def cross_thread(w: Writer) -> None:
    """A block folds a row, by shuffles or through shared memory."""
    by_shuffle = w.chance(0.5)
    width = 32 if by_shuffle else w.pick(4, 8)
    out, data = w.buffer("out"), w.buffer("data")
    n, m = w.size("n", [1, 2, 3]), w.size("m", [5, 32, 70], counts_trips=True)
    (thread,) = w.threads(width)
    row = w.blocks([n], 1)
    strides = w.strides([n, m])
    partial = w.array("partial", 1)[0]
    w.assign(partial, "0.0f")
    with w.loop("k", w.ceil_div(m, width)) as outer:
        k = outer * width + thread
        with w.guard(w.below(row, n), w.below(k, m)):
            w.assign(partial, w.combine(partial, data[w.offset([row, k], strides)]))
    distances = [width >> level for level in range(1, width.bit_length())]
    if by_shuffle:
        mask = w.declare("unsigned", w.pick("__activemask()", "0xffffffffu"))
        for distance in distances:
            other = w.declare("float", call("__shfl_down_sync", mask, partial, distance, 32))
            with w.guard(*[w.below(row, n)] * w.chance(0.4)):
                w.assign(partial, partial + other)
    else:
        tree = w.array("tree", width, shared=True)
        w.barrier()
        w.assign(tree[thread], partial)
        for distance in distances:
            w.barrier()
            with w.guard(w.below(thread, distance)):
                w.assign(tree[thread], tree[thread] + tree[thread + distance])
        w.barrier()
        w.assign(partial, tree[0])
    with w.guard(thread.op("==", 0), w.below(row, n)):
        w.assign(out[row], partial)
