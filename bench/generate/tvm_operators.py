"""Operators of language and vision models, written with Relax's standard ops.

A name in a shape is a dynamic 64-bit dimension. The fixed sizes are those of
common models: 32 heads of 128 with 8 key heads, ViT-B's 768, ResNet's stages.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from tvm import relax, te, tirx
from tvm.relax import op

from bench.generate.runs import Size

Tensor = Any
Shape = tuple[int | str, ...]


@dataclass(frozen=True)
class Operator:
    inputs: list[tuple[Shape, str]]
    sizes: dict[str, Size]
    """The first must be an outer dimension, since one run makes it huge."""
    body: Callable[..., Tensor]


def f32(*shape: int | str) -> tuple[Shape, str]:
    return shape, "float32"


def f16(*shape: int | str) -> tuple[Shape, str]:
    return shape, "float16"


def dims(x: Tensor) -> list[Any]:
    return list(relax.BlockBuilder.current().normalize(x).ty.shape)


def rotary_embedding(x: Tensor, cos: Tensor, sin: Tensor) -> Tensor:
    low = op.strided_slice(x, [3], [0], [64])
    high = op.strided_slice(x, [3], [64], [128])
    rotated = op.concat([op.negative(high), low], axis=3)
    return op.add(op.multiply(x, cos), op.multiply(rotated, sin))


def split_heads(x: Tensor) -> Tensor:
    return op.permute_dims(op.reshape(x, [*dims(x)[:2], 32, 128]), [0, 2, 1, 3])


def merge_heads(x: Tensor) -> Tensor:
    batch, _, tokens, _ = dims(x)
    return op.reshape(op.permute_dims(x, [0, 2, 1, 3]), [batch, tokens, 4096])


def attention_scores(query: Tensor, key: Tensor) -> Tensor:
    scores = op.matmul(query, op.permute_dims(key, [0, 1, 3, 2]))
    return op.multiply(scores, relax.const(128**-0.5))


def swiglu(x: Tensor) -> Tensor:
    gate = op.strided_slice(x, [2], [0], [11008])
    up = op.strided_slice(x, [2], [11008], [22016])
    return op.multiply(op.nn.silu(gate), up)


def int4_weight(packed: Tensor, scale: Tensor, i: Any, j: Any) -> Any:
    """Eight 4-bit weights to a word, and one scale to 32 weights."""
    shift = (j % 8 * 4).astype("uint32")
    nibble = (packed[i, j // 8] >> shift) & tirx.const(15, "uint32")
    return (nibble.astype("float32") - 7.0) * scale[i, j // 32]


def int8_weight(packed: Tensor, scale: Tensor, i: Any, j: Any) -> Any:
    return packed[i, j].astype("float32") * scale[i, 0]


def quantized_linear(decode: Callable[..., Any]) -> Callable[..., Tensor]:
    """One function that decodes and multiplies, so the weights are never stored."""

    def linear(x: Tensor, packed: Tensor, scale: Tensor) -> Tensor:
        outputs, depth = packed.shape[0], x.shape[2]
        weight = te.compute((outputs, depth), lambda i, j: decode(packed, scale, i, j), "weight")
        k = te.reduce_axis((0, depth), "k")
        return te.compute(
            (x.shape[0], x.shape[1], outputs),
            lambda b, s, i: te.sum(x[b, s, k] * weight[i, k], axis=k),
            "product",
        )

    return lambda *inputs: relax.BlockBuilder.current().emit_te(linear, *inputs)


def upsample(x: Tensor, method: str) -> Tensor:
    return op.image.resize2d(x, [2 * size for size in dims(x)[2:]], method=method)


def pixel_shuffle(x: Tensor) -> Tensor:
    batch, _, height, width = dims(x)
    tiles = op.reshape(x, [batch, 16, 2, 2, height, width])
    tiles = op.permute_dims(tiles, [0, 1, 4, 2, 5, 3])
    return op.reshape(tiles, [batch, 16, height * 2, width * 2])


def image(batch: int, side: int, least: int = 1) -> dict[str, Size]:
    return {"b": Size(2, batch), "h": Size(9, side, least), "w": Size(11, side, least)}


PROMPT = {"b": Size(2, 4), "s": Size(5, 1000)}
PATCHES = {"b": Size(2, 128), "s": Size(5, 197)}
PREFILL = {"b": Size(2, 2), "s": Size(35, 1000), "t": Size(41, 1500)}
DECODE = {"b": Size(2, 8), "t": Size(41, 1500)}
LOGITS = {"b": Size(3, 512), "v": Size(1000, 50257)}
VOCABULARY = {"v": Size(100, 50257)}
# Generated indices lie in [0, 8), so whatever they index has 8 rows or more.
INDEXED = Size(100, 32000, least=8)

HIDDEN = f32("b", "s", 4096)
QUERY = f32("b", 32, "s", 128)
CACHE = f32("b", 32, "t", 128)
SCORES = f32("b", 32, "s", "t")
STAGE = f32("b", 64, "h", "w")
FEATURES = f32("b", "c", "h", "w")
CHANNELS = image(32, 56) | {"c": Size(5, 256)}

LANGUAGE = {
    "rms_norm": Operator([HIDDEN, f32(4096)], PROMPT, op.nn.rms_norm),
    "rms_norm_half": Operator([f16("b", "s", 4096), f16(4096)], PROMPT, op.nn.rms_norm),
    "layer_norm": Operator(
        [f32("b", "s", 768), f32(768), f32(768)],
        PATCHES,
        lambda x, gain, bias: op.nn.layer_norm(x, gain, bias, axes=-1),
    ),
    "layer_norm_any_width": Operator(
        [f32("b", "s", "d"), f32("d"), f32("d")],
        PATCHES | {"d": Size(300, 1152)},
        lambda x, gain, bias: op.nn.layer_norm(x, gain, bias, axes=-1),
    ),
    "bias_residual": Operator(
        [HIDDEN, f32(4096), HIDDEN], PROMPT, lambda x, bias, skip: x + bias + skip
    ),
    "swiglu": Operator([f32("b", "s", 22016)], PROMPT, swiglu),
    "embedding": Operator(
        [f32("v", 4096), (("b", "s"), "int32")],
        PROMPT | {"v": INDEXED},
        lambda table, tokens: op.take(table, tokens, axis=0),
    ),
    "rotary_embedding": Operator(
        [f32("b", "s", 32, 128), f32("s", 1, 128), f32("s", 1, 128)],
        PROMPT,
        rotary_embedding,
    ),
    "split_heads": Operator([HIDDEN], PROMPT, split_heads),
    "merge_heads": Operator([QUERY], PROMPT, merge_heads),
    "repeat_kv": Operator([f32("b", 8, "t", 128)], DECODE, lambda x: op.repeat(x, 4, axis=1)),
    "kv_concat": Operator([CACHE, QUERY], PREFILL, lambda old, new: op.concat([old, new], axis=2)),
    "attention_scores": Operator([QUERY, CACHE], PREFILL, attention_scores),
    "attention_mask": Operator([SCORES, f32("b", 1, "s", "t")], PREFILL, op.add),
    "causal_mask": Operator([SCORES], PREFILL, op.tril),
    "attention_softmax": Operator([SCORES], PREFILL, op.nn.softmax),
    "attention_values": Operator([SCORES, CACHE], PREFILL, op.matmul),
    "decode_scores": Operator([f32("b", 32, 1, 128), CACHE], DECODE, attention_scores),
    "decode_values": Operator([f32("b", 32, 1, "t"), CACHE], DECODE, op.matmul),
    "linear": Operator([HIDDEN, f32(1024, 4096)], PROMPT, op.linear),
    "linear_gelu": Operator(
        [f32("b", "s", 768), f32(3072, 768), f32(3072)],
        PATCHES,
        lambda x, weight, bias: op.nn.gelu_tanh(op.linear(x, weight, bias)),
    ),
    "matmul": Operator(
        [f32("m", "k"), f32("k", "n")],
        {"m": Size(70, 6000), "k": Size(29, 1000), "n": Size(45, 3000)},
        op.matmul,
    ),
    "linear_int4": Operator(
        [HIDDEN, ((1024, 512), "uint32"), f32(1024, 128)], PROMPT, quantized_linear(int4_weight)
    ),
    "gemv": Operator([f32(1, 1, 4096), f32("v", 4096)], VOCABULARY, op.linear),
    "gemv_int4": Operator(
        [f32(1, 1, 4096), (("v", 512), "uint32"), f32("v", 128)],
        VOCABULARY,
        quantized_linear(int4_weight),
    ),
    "gemv_int8": Operator(
        [f32(1, 1, 4096), (("v", 4096), "int8"), f32("v", 1)],
        VOCABULARY,
        quantized_linear(int8_weight),
    ),
    "log_softmax": Operator([f32("b", "v")], LOGITS, op.nn.log_softmax),
    "argmax": Operator([f32("b", "v")], LOGITS, lambda x: op.argmax(x, axis=1)),
    "gather_logits": Operator(
        [f32("b", "v"), (("b", "k"), "int64")],
        {"b": Size(3, 4096), "k": Size(50, 2000), "v": INDEXED},
        lambda x, indices: op.gather_elements(x, indices, axis=1),
    ),
}

VISION = {
    "conv3x3_relu": Operator(
        [STAGE, f32(64, 64, 3, 3), f32(64, 1, 1)],
        image(64, 56),
        lambda x, weight, bias: op.nn.relu(op.nn.conv2d(x, weight, padding=1) + bias),
    ),
    "conv1x1": Operator([STAGE, f32(256, 64, 1, 1)], image(64, 56), op.nn.conv2d),
    "depthwise3x3": Operator(
        [STAGE, f32(64, 1, 3, 3)],
        image(32, 112),
        lambda x, weight: op.nn.conv2d(x, weight, padding=1, groups=64),
    ),
    "patch_embedding": Operator(
        [f32("b", 3, "h", "w"), f32(96, 3, 4, 4)],
        image(128, 224, least=4),
        lambda x, weight: op.nn.conv2d(x, weight, strides=4),
    ),
    "max_pool": Operator(
        [STAGE],
        image(32, 112),
        lambda x: op.nn.max_pool2d(x, (3, 3), strides=(2, 2), padding=(1, 1)),
    ),
    "average_pool": Operator(
        [STAGE],
        image(32, 112, least=2),
        lambda x: op.nn.avg_pool2d(x, (2, 2), strides=(2, 2)),
    ),
    "global_pool": Operator([FEATURES], CHANNELS, lambda x: op.mean(x, axis=[2, 3])),
    "scale_shift_relu": Operator(
        [FEATURES, f32("c", 1, 1), f32("c", 1, 1)],
        CHANNELS,
        lambda x, scale, shift: op.nn.relu(x * scale + shift),
    ),
    # TVM cannot compile a group norm over a dynamic height and width.
    "group_norm": Operator(
        [f32("b", 320, 8, 8), f32(320), f32(320)],
        {"b": Size(3, 1024)},
        lambda x, gain, bias: op.nn.group_norm(x, gain, bias, 32, 1, [2, 3]),
    ),
    "upsample_nearest": Operator([STAGE], image(32, 80), lambda x: upsample(x, "nearest_neighbor")),
    "upsample_bilinear": Operator([STAGE], image(32, 80), lambda x: upsample(x, "linear")),
    "concat_channels": Operator(
        [FEATURES, STAGE], CHANNELS, lambda x, skip: op.concat([x, skip], axis=1)
    ),
    "channels_last": Operator([FEATURES], CHANNELS, lambda x: op.permute_dims(x, [0, 2, 3, 1])),
    "pixel_shuffle": Operator([STAGE], image(8, 270), pixel_shuffle),
}

OPERATORS = LANGUAGE | VISION
