"""The Triton kernels that interpreter.py times, each with its launch and NumPy's answer."""

# Triton's functions have no types.
# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-decorators

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
import triton
import triton.language as tl


@triton.jit
def softmax(x, y, columns, BLOCK: tl.constexpr):
    column = tl.arange(0, BLOCK)
    place = tl.program_id(0) * columns + column
    row = tl.load(x + place, column < columns, -float("inf"))
    powers = tl.exp(row - tl.max(row))
    tl.store(y + place, powers / tl.sum(powers), column < columns)


@triton.jit
def layer_norm(x, weight, bias, y, columns, BLOCK: tl.constexpr):
    column = tl.arange(0, BLOCK)
    inside = column < columns
    place = tl.program_id(0) * columns + column
    row = tl.load(x + place, inside, 0.0)
    centred = tl.where(inside, row - tl.sum(row) / columns, 0.0)
    scale = tl.rsqrt(tl.sum(centred * centred) / columns + 1e-5)
    scaled = centred * scale * tl.load(weight + column, inside)
    tl.store(y + place, scaled + tl.load(bias + column, inside), inside)


@triton.jit
def matmul(a, b, c, size, TILE: tl.constexpr, STEP: tl.constexpr):
    m = tl.program_id(0) * TILE + tl.arange(0, TILE)[:, None]
    n = tl.program_id(1) * TILE + tl.arange(0, TILE)[None, :]
    total = tl.zeros((TILE, TILE), tl.float32)
    for start in range(0, size, STEP):
        k = start + tl.arange(0, STEP)
        left = tl.load(a + m * size + k[None, :])
        total = tl.dot(left, tl.load(b + k[:, None] * size + n), total)
    tl.store(c + m * size + n, total.to(tl.float16))


@triton.jit
def attention(q, k, v, out, length, scale, TILE: tl.constexpr, DEPTH: tl.constexpr):
    """Each program takes TILE queries of one head, with an online softmax."""
    tile = tl.arange(0, TILE)[:, None] * DEPTH + tl.arange(0, DEPTH)[None, :]
    tile += tl.program_id(1) * length * DEPTH
    own = tile + tl.program_id(0) * TILE * DEPTH
    queries = tl.load(q + own)
    top = tl.full((TILE,), -float("inf"), tl.float32)
    mass = tl.zeros((TILE,), tl.float32)
    total = tl.zeros((TILE, DEPTH), tl.float32)
    for start in range(0, length, TILE):
        scores = tl.dot(queries, tl.load(k + tile + start * DEPTH).T) * scale
        new_top = tl.maximum(top, tl.max(scores, 1))
        weights = tl.exp(scores - new_top[:, None])
        decay = tl.exp(top - new_top)
        mass = mass * decay + tl.sum(weights, 1)
        values = tl.load(v + tile + start * DEPTH)
        total = tl.dot(weights.to(tl.float16), values, total * decay[:, None])
        top = new_top
    tl.store(out + own, (total / mass[:, None]).to(tl.float16))


@triton.jit
def add(x, y, total, count, BLOCK: tl.constexpr):
    i = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    inside = i < count
    tl.store(total + i, tl.load(x + i, inside) + tl.load(y + i, inside), inside)


@dataclass
class Case:
    kernel: Any
    size: str
    grid: tuple[int, ...]
    args: list[Any]
    output: Any  # One of `args`.
    expected: Any


def _random(*shape: int, dtype: Any = np.float32, seed: int = 0) -> Any:
    return np.random.default_rng(seed).standard_normal(shape).astype(dtype)


def _softmax(x: Any) -> Any:
    powers = np.exp(x - x.max(-1, keepdims=True))
    return powers / powers.sum(-1, keepdims=True)


def _softmax_case(rows: int = 512, columns: int = 1024) -> Case:
    x = _random(rows, columns)
    y = np.zeros_like(x)
    args = [x, y, columns, columns]
    return Case(softmax, f"{rows}×{columns} f32", (rows,), args, y, _softmax(x))


def _layer_norm_case(rows: int = 512, columns: int = 1024) -> Case:
    x, (weight, bias) = _random(rows, columns), _random(2, columns, seed=1)
    y = np.zeros_like(x)
    centred = x - x.mean(1, keepdims=True)
    expected = centred / np.sqrt(x.var(1, keepdims=True) + 1e-5) * weight + bias
    args = [x, weight, bias, y, columns, columns]
    return Case(layer_norm, f"{rows}×{columns} f32", (rows,), args, y, expected)


def _matmul_case(size: int = 512, tile: int = 64, step: int = 32) -> Case:
    a, b = _random(2, size, size, dtype=np.float16)
    c = np.zeros_like(a)
    expected = a.astype(np.float32) @ b.astype(np.float32)
    grid = (size // tile, size // tile)
    return Case(matmul, f"{size}³ f16", grid, [a, b, c, size, tile, step], c, expected)


def _attention_case(
    heads: int = 4, length: int = 512, depth: int = 64, tile: int = 64
) -> Case:
    q, k, v = _random(3, heads, length, depth, dtype=np.float16)
    out, scale = np.zeros_like(q), depth**-0.5
    expected = _softmax(q.astype(np.float32) @ k.swapaxes(1, 2) * scale) @ v
    args = [q, k, v, out, length, scale, tile, depth]
    size = f"{heads}×{length}×{depth} f16"
    return Case(attention, size, (length // tile, heads), args, out, expected)


CASES: dict[str, Callable[[], Case]] = {
    "softmax": _softmax_case,
    "layer norm": _layer_norm_case,
    "matmul": _matmul_case,
    "attention": _attention_case,
}
