"""Operators of language and vision models, as TileLang programs.

A program gives only its tiles and thread count. TileLang infers the layouts,
vector widths, bounds checks and index widths.
"""

# TileLang reads each parameter's shape from a call in its annotation.
# mypy: disable-error-code="valid-type, untyped-decorator"

from typing import Any

import tilelang.language as T

from bench.generate.runs import Size

F32 = "float32"
rows, columns, depth = (T.dynamic(name, "int64") for name in ("m", "n", "k"))


@T.prim_func
def bias_gelu(
    x: T.Tensor((rows, columns), F32),
    bias: T.Tensor((columns,), F32),
    y: T.Tensor((rows, columns), F32),
) -> None:
    with T.Kernel(T.ceildiv(rows, 8), T.ceildiv(columns, 128), threads=128) as (bi, bj):
        for i, j in T.Parallel(8, 128):
            value = x[bi * 8 + i, bj * 128 + j] + bias[bj * 128 + j]
            y[bi * 8 + i, bj * 128 + j] = value * T.sigmoid(1.702 * value)


@T.prim_func
def swiglu(x: T.Tensor((rows, 2, columns), F32), y: T.Tensor((rows, columns), F32)) -> None:
    with T.Kernel(rows, T.ceildiv(columns, 1024), threads=256) as (row, tile):
        for j in T.Parallel(1024):
            column = tile * 1024 + j
            gate = x[row, 0, column]
            y[row, column] = gate * T.sigmoid(gate) * x[row, 1, column]


@T.prim_func
def rms_norm(
    x: T.Tensor((rows, columns), F32),
    gain: T.Tensor((columns,), F32),
    y: T.Tensor((rows, columns), F32),
) -> None:
    with T.Kernel(T.ceildiv(rows, 4), threads=128) as block:
        squares = T.alloc_fragment((4, 32), F32)
        total = T.alloc_fragment((4,), F32)
        T.clear(squares)
        for tile in T.serial(T.ceildiv(columns, 32)):
            for i, j in T.Parallel(4, 32):
                value = x[block * 4 + i, tile * 32 + j]
                squares[i, j] += value * value
        T.reduce_sum(squares, total, dim=1)
        for tile in T.serial(T.ceildiv(columns, 32)):
            for i, j in T.Parallel(4, 32):
                row, column = block * 4 + i, tile * 32 + j
                scale = T.rsqrt(total[i] / T.cast(columns, F32) + 1e-5)
                y[row, column] = x[row, column] * scale * gain[column]


@T.prim_func
def softmax(x: T.Tensor((rows, columns), F32), y: T.Tensor((rows, columns), F32)) -> None:
    with T.Kernel(T.ceildiv(rows, 4), threads=128) as block:
        part = T.alloc_fragment((4, 32), F32)
        peak = T.alloc_fragment((4,), F32)
        total = T.alloc_fragment((4,), F32)
        T.fill(part, -T.infinity(F32))
        for tile in T.serial(T.ceildiv(columns, 32)):
            for i, j in T.Parallel(4, 32):
                if tile * 32 + j < columns:
                    part[i, j] = T.max(part[i, j], x[block * 4 + i, tile * 32 + j])
        T.reduce_max(part, peak, dim=1)
        T.clear(part)
        for tile in T.serial(T.ceildiv(columns, 32)):
            for i, j in T.Parallel(4, 32):
                if tile * 32 + j < columns:
                    part[i, j] += T.exp(x[block * 4 + i, tile * 32 + j] - peak[i])
        T.reduce_sum(part, total, dim=1)
        for tile in T.serial(T.ceildiv(columns, 32)):
            for i, j in T.Parallel(4, 32):
                row, column = block * 4 + i, tile * 32 + j
                y[row, column] = T.exp(x[row, column] - peak[i]) / total[i]


@T.prim_func
def rotary_embedding(
    x: T.Tensor((rows, columns, 128), F32),
    cos: T.Tensor((rows, 64), F32),
    sin: T.Tensor((rows, 64), F32),
    y: T.Tensor((rows, columns, 128), F32),
) -> None:
    with T.Kernel(rows, T.ceildiv(columns, 8), threads=128) as (token, tile):
        for i, j in T.Parallel(8, 64):
            head = tile * 8 + i
            low, high = x[token, head, j], x[token, head, j + 64]
            y[token, head, j] = low * cos[token, j] - high * sin[token, j]
            y[token, head, j + 64] = high * cos[token, j] + low * sin[token, j]


@T.prim_func
def embedding(
    tokens: T.Tensor((rows,), "int32"),
    table: T.Tensor((depth, columns), F32),
    y: T.Tensor((rows, columns), F32),
) -> None:
    with T.Kernel(rows, T.ceildiv(columns, 512), threads=128) as (row, tile):
        for j in T.Parallel(512):
            y[row, tile * 512 + j] = table[tokens[row], tile * 512 + j]


@T.prim_func
def transpose(x: T.Tensor((rows, columns), F32), y: T.Tensor((columns, rows), F32)) -> None:
    with T.Kernel(T.ceildiv(rows, 32), T.ceildiv(columns, 32), threads=256) as (bi, bj):
        tile = T.alloc_shared((32, 33), F32)
        for i, j in T.Parallel(32, 32):
            tile[i, j] = x[bi * 32 + i, bj * 32 + j]
        for j, i in T.Parallel(32, 32):
            y[bj * 32 + j, bi * 32 + i] = tile[i, j]


@T.prim_func
def matmul(
    a: T.Tensor((rows, depth), F32),
    b: T.Tensor((depth, columns), F32),
    c: T.Tensor((rows, columns), F32),
) -> None:
    with T.Kernel(T.ceildiv(rows, 64), T.ceildiv(columns, 64), threads=256) as (bi, bj):
        a_tile = T.alloc_shared((64, 16), F32)
        b_tile = T.alloc_shared((16, 64), F32)
        total = T.alloc_fragment((64, 64), F32)
        T.clear(total)
        for tile in T.serial(T.ceildiv(depth, 16)):
            for i, k in T.Parallel(64, 16):
                a_tile[i, k] = a[bi * 64 + i, tile * 16 + k]
            for k, j in T.Parallel(16, 64):
                b_tile[k, j] = b[tile * 16 + k, bj * 64 + j]
            for k in T.serial(16):
                for i, j in T.Parallel(64, 64):
                    total[i, j] += a_tile[i, k] * b_tile[k, j]
        T.copy(total, c[bi * 64, bj * 64])


@T.prim_func
def gemv_int4(
    packed: T.Tensor((rows, columns), "uint32"),
    scale: T.Tensor((rows,), F32),
    x: T.Tensor((columns, 8), F32),
    y: T.Tensor((rows,), F32),
) -> None:
    with T.Kernel(T.ceildiv(rows, 4), threads=128) as block:
        part = T.alloc_fragment((4, 32), F32)
        total = T.alloc_fragment((4,), F32)
        T.clear(part)
        for tile in T.serial(T.ceildiv(columns, 32)):
            for i, j in T.Parallel(4, 32):
                word = packed[block * 4 + i, tile * 32 + j]
                for k in T.serial(8):
                    weight = T.cast((word >> T.cast(4 * k, "uint32")) & 15, F32) - 7.0
                    part[i, j] += weight * x[tile * 32 + j, k]
        T.reduce_sum(part, total, dim=1)
        for i in T.Parallel(4):
            y[block * 4 + i] = total[i] * scale[block * 4 + i]


@T.prim_func
def depthwise3x3(
    x: T.Tensor((depth, rows, columns), F32),
    weight: T.Tensor((depth, 3, 3), F32),
    y: T.Tensor((depth, rows, columns), F32),
) -> None:
    tiles = T.ceildiv(rows, 16), T.ceildiv(columns, 32)
    with T.Kernel(depth, *tiles, threads=128) as (plane, bi, bj):
        total = T.alloc_fragment((16, 32), F32)
        T.clear(total)
        for di, dj in T.grid(3, 3):
            for i, j in T.Parallel(16, 32):
                pixel = x[plane, bi * 16 + i + di - 1, bj * 32 + j + dj - 1]
                total[i, j] += pixel * weight[plane, di, dj]
        T.copy(total, y[plane, bi * 16, bj * 32])


TOKENS = {"m": Size(10, 6000), "n": Size(150, 4096)}

OPERATORS: dict[str, tuple[Any, dict[str, Size]]] = {
    "bias_gelu": (bias_gelu, TOKENS),
    "swiglu": (swiglu, {"m": Size(3, 4000), "n": Size(1100, 11008)}),
    "rms_norm": (rms_norm, TOKENS),
    "softmax": (softmax, {"m": Size(10, 32000), "n": Size(150, 1500)}),
    "rotary_embedding": (rotary_embedding, {"m": Size(5, 4000), "n": Size(12, 32)}),
    "embedding": (embedding, TOKENS | {"k": Size(20, 32000, least=8)}),
    "transpose": (transpose, TOKENS),
    "matmul": (matmul, {"m": Size(70, 6000), "k": Size(29, 1000), "n": Size(45, 3000)}),
    "gemv_int4": (gemv_int4, {"m": Size(10, 50257), "n": Size(50, 512)}),
    "depthwise3x3": (
        depthwise3x3,
        {"k": Size(3, 2048), "m": Size(19, 112), "n": Size(37, 112)},
    ),
}
