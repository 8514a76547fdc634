"""Every path through the generated code. test_targets.py runs this file again as compiled for other CPUs."""

import ctypes
import mmap
from itertools import product

import msgspec
import numpy as np
import pytest

from autotune.backend.products import Product
from autotune.core.dtype import DType
from autotune.core.tiling import Tiling
from autotune.kernels.host import matmul as engine
from autotune.kernels.host.cpu import this_cpu
from autotune.kernels.host.matmul import DTYPES, matmul

LANES = this_cpu().lanes
BLOCKS = {"N": (3, 2 * LANES, 1), "M": (2 * LANES, 3, 1), "K": (2, 3, LANES)}  # by the axis that vectors run along
PAGE = mmap.PAGESIZE


def tiling_of(block, order=1, pack=(1, 1), steps=(2, 2, 5), pieces=(2**20, 2**20, 2**20), threads=1, lanes=LANES):
    (base_m, base_n, base_k), (step_m, step_n, step_k) = block, steps
    return Tiling(
        usedCoreNum=threads, singleCoreM=pieces[0] * base_m, singleCoreN=pieces[1] * base_n, singleCoreK=pieces[2],
        baseM=base_m, baseN=base_n, baseK=base_k, stepM=step_m, stepN=step_n, stepKa=step_k, stepKb=step_k,
        depthA1=step_m * step_k, depthB1=step_n * step_k, iterateOrder=order, dbL0A=1, dbL0B=1, dbL0C=1,
        packA=pack[0], packB=pack[1], vectorLanes=lanes,
    )  # fmt: skip


class Fence:
    """Memory between two pages that may not be touched: a stray access kills the test run."""

    def __init__(self, pages=64):
        self.memory = np.frombuffer(mmap.mmap(-1, (pages + 2) * PAGE), np.uint8)
        for start in (0, (pages + 1) * PAGE):
            assert ctypes.CDLL(None).mprotect(ctypes.c_void_p(self.memory.ctypes.data + start), PAGE, 0) == 0

    def holding(self, array, at_end, order="C"):
        inside = self.memory[PAGE:-PAGE]
        placed = (inside[-array.nbytes :] if at_end else inside[: array.nbytes]).view(array.dtype)
        placed = placed.reshape(array.shape, order=order)
        placed[...] = array
        return placed


FENCES = [Fence() for _ in range(5)]


def assert_exact_and_in_bounds(m, k, n, tiling, orders="CC", dtype="fp32"):
    rng = np.random.default_rng(0)
    a, b, bias = (rng.integers(-128, 128, shape) for shape in [(m, k), (k, n), n])
    wide = DTYPES[DType[dtype].accumulator]
    arrays = [a.astype(DTYPES[dtype]), b.astype(DTYPES[dtype]), bias.astype(wide), np.full((m, n), 7, wide)]
    engine._WORKSPACE.memory = np.empty(0, np.uint8)
    for at_end in (False, True):
        x, y, z, out = (f.holding(each, at_end, o) for f, each, o in zip(FENCES, arrays, orders + "CC", strict=False))
        matmul(x, y, z if at_end else None, tiling, out)
        assert (out == a @ b + bias * at_end).all(), (m, k, n, tiling, orders)
        engine._WORKSPACE.memory = FENCES[4].holding(np.full_like(engine._WORKSPACE.memory, 0xFF), at_end=True)


@pytest.mark.parametrize("axis", BLOCKS)
def test_every_edge_size_around_a_tile(axis):
    rows, cols, _ = block = BLOCKS[axis]
    in_place = tiling_of(block, pack=(0, 0)), {"N": "CC", "M": "FF", "K": "CF"}[axis]
    packed = tiling_of(block, order=0), {"N": "FF", "M": "CC", "K": "FC"}[axis]
    for m, n, (tiling, orders) in product(range(1, 2 * rows + 2), range(1, 2 * cols + 2), (in_place, packed)):
        assert_exact_and_in_bounds(m, 7, n, tiling, orders)


@pytest.mark.parametrize("axis", BLOCKS)
def test_every_depth_around_the_unrolled_loops(axis):
    for k, orders in product(range(1, 36), ("CF", "FC")):
        assert_exact_and_in_bounds(19, k, 21, tiling_of(BLOCKS[axis], pack=(0, 0), steps=(2, 2, 33)), orders)


@pytest.mark.parametrize("axis", BLOCKS)
def test_every_layout_order_packing_and_split(axis):
    threads = min(this_cpu().cores, 2)
    splits = [(99, 99, 90), (3, 2, 90), (3, 99, 90 // threads)]
    for orders, order, pack, pieces in product(("CC", "CF", "FC", "FF"), (0, 1), product((0, 1), (0, 1)), splits):
        assert_exact_and_in_bounds(67, 90, 71, tiling_of(BLOCKS[axis], order, pack, (2, 2, 5), pieces, threads), orders)


@pytest.mark.parametrize("dtype, axis", list(product(("fp16", "bf16", "int8"), BLOCKS)))
def test_narrow_types(dtype, axis):
    """Depths that leave each part of a word, in a panel and at the end; packed, and in place where that can be."""
    for orders, pack, k, step_k in product(("CC", "FF", "CF"), (0, 1), (1, 42, 43, 44, 141), (3, 16, 160)):
        assert_exact_and_in_bounds(33, k, 33, tiling_of(BLOCKS[axis], 1, (pack, pack), (2, 2, step_k)), orders, dtype)


@pytest.mark.parametrize("axis, pack", list(product(BLOCKS, (0, 1))))
def test_int8_is_exact_at_the_extremes_and_wraps(axis, pack):
    extremes, k = np.array([-128, 127, -128, -1, 0, 127], np.int8), 140_000
    a, b = np.tile(extremes[:, None], k), np.tile(extremes[:, None], k).T
    expected = (np.outer(extremes.astype(np.int64), extremes) * k).astype(np.int32)
    assert expected[0, 0] < 0
    np.testing.assert_array_equal(matmul(a, b, tiling=tiling_of(BLOCKS[axis], 1, (pack, pack), (2, 2, 512))), expected)


@pytest.mark.parametrize("dtype", ["fp16", "bf16"])
def test_sums_are_rounded_as_numpy_rounds_them(dtype):
    random = np.random.default_rng(0)
    ties = (np.arange(2**16, dtype=np.uint32) << 16 | 0x8000, np.arange(2**19, dtype=np.uint32) << 13 | 0x1000)
    values = np.concatenate([*ties, random.integers(0, 2**32, 10_001, np.uint32)]).view(np.float32)[None, :]
    wide = np.full((1, values.size + 1), 7, DTYPES[dtype])
    matmul(np.ones((1, 1), np.float32), values, None, tiling_of(BLOCKS["N"]), wide[:, :-1])
    with np.errstate(all="ignore"):
        expected = np.append(values.astype(DTYPES[dtype]).astype(np.float32), 7)
    np.testing.assert_array_equal(wide[0].astype(np.float32), expected)


@pytest.mark.parametrize("dtype", ["fp16", "bf16"])
def test_every_16_bit_value_is_widened_exactly(dtype):
    values = np.arange(2**16, dtype=np.uint16).view(DTYPES[dtype])[None, :]
    out = matmul(np.ones((1, 1), values.dtype), values, None, tiling_of(BLOCKS["N"]), np.empty(values.shape, "f4"))
    expected = values.astype(np.float32)
    if this_cpu().product(DType[dtype]) is Product.DPBF16:
        expected[np.abs(expected) < np.finfo(np.float32).tiny] = 0
    np.testing.assert_array_equal(out, expected)


@pytest.mark.parametrize("axis, pack, dtype", list(product(BLOCKS, [(0, 0), (1, 1)], ["fp32", "bf16"])))
def test_nan_and_infinity_reach_only_their_own_outputs(axis, pack, dtype):
    a, b = np.ones((19, 21), np.float32), np.ones((21, 21), np.float32)
    a[-1, -1], a[2, 0], a[5, 3], b[3, -1], b[-1, 4] = np.inf, np.nan, 0, -np.inf, np.inf
    with np.errstate(invalid="ignore"):
        expected = (a[:, :, None] * b).sum(axis=1)
    found = matmul(a.astype(DTYPES[dtype]), b.astype(DTYPES[dtype]), tiling=tiling_of(BLOCKS[axis], pack=pack))
    np.testing.assert_array_equal(found.astype(np.float32), expected)


@pytest.mark.parametrize("block", [(6, 64, 1), (32, 5, 1), (4, 4, 16)])
def test_512_bit_tiles_are_right_on_any_cpu(block, monkeypatch):
    wide = msgspec.structs.replace(this_cpu(), lanes=16, registers=32)
    monkeypatch.setattr(engine, "this_cpu", lambda: wide)
    assert_exact_and_in_bounds(block[0], 37, block[1] + 3, tiling_of(block, lanes=16), "FF")
