"""Where the heuristic makes a choice whose fields are not modelled."""

from typing import NamedTuple

from autotune.core.arrays import parts_of
from autotune.core.problem import Problem
from autotune.kernels.default import USABLE_L1_BYTES, padded
from autotune.kernels.matmulv3.heuristic.base import BASE_MODE
from autotune.kernels.matmulv3.heuristic.block import Block
from autotune.kernels.matmulv3.heuristic.prepass import Prepass
from autotune.kernels.matmulv3.heuristic.shapes import (
    CHEAP_ROW_BYTES,
    LINE_BYTES,
    LONG_K,
    LONGEST_ROW,
    is_16_bit,
    is_aligned,
    is_all_nd,
    is_tiny,
    layout,
)

A_IN_L1, A_STRIP_IN_L1, B_IN_L1, ALIGNED_OUTPUT, NZ_OUTPUT = 10, 12, 20, 1020, 2020
FIXPIPE_MODES = (ALIGNED_OUTPUT, NZ_OUTPUT)
_WHAT_IT_DOES = {
    A_IN_L1: "keeps all of A in L1",
    A_STRIP_IN_L1: "splits K and keeps a strip of A in L1",
    B_IN_L1: "keeps all of B in L1",
    ALIGNED_OUTPUT: "writes C through an aligned workspace",
    NZ_OUTPUT: "writes C through an NZ workspace",
}


class Unmodelled(NamedTuple):
    mode: int
    reason: str


def unmodelled(p: Problem, cores: int, block: Block, prepass: Prepass) -> Unmodelled | None:
    """The order of these tests is the heuristic's."""
    if _has_narrow_ragged_output(p, cores):
        takes_nz = p.dtype == "fp32" and not p.trans_a and not prepass.converts_a and p.n <= 192 and p.k % 8 == 0
        return _in_mode(NZ_OUTPUT if takes_nz else ALIGNED_OUTPUT)
    if _keeps_all_of_a(p, cores):
        return _in_mode(A_IN_L1)
    if _keeps_a_strip(p):
        return _in_mode(A_STRIP_IN_L1)
    if _has_square_b(p):
        return _in_mode(B_IN_L1)
    if _has_small_b(p, block, prepass):
        if _b_fits_l1(p, block):
            return _in_mode(B_IN_L1)
        # The heuristic falls back on the base kernel, but keeps the steps that it had set for all of B.
        return Unmodelled(BASE_MODE, "MatMulV3's default asks for more than L1 holds, so it is not modelled")
    # From LONG_K on, split-K overwrites all of that tiler's choice but the L2 tiles, which it does not read.
    if _calls_matmulv2_tiler(p, prepass) and p.k < LONG_K:
        return Unmodelled(BASE_MODE, "MatMulV3 leaves this shape to MatMulV2's tiler, which is not published")
    return None


def _in_mode(mode: int) -> Unmodelled:
    return Unmodelled(mode, f"MatMulV3's default {_WHAT_IT_DOES[mode]} (tilingEnable {mode}), which is not modelled")


def _has_narrow_ragged_output(p: Problem, cores: int) -> bool:
    if p.n >= 256 or p.k > 256 or p.m < 512 * cores or max(p.n, p.k) < p.dtype.c0:
        return False
    line = LINE_BYTES // p.out_dtype.bytes
    if p.n % line == 0 or line % p.n == 0:
        return False
    return p.out_dtype == "fp32" or (not p.trans_a and (p.k < 128 or is_aligned(p, p.k)))


def _keeps_all_of_a(p: Problem, cores: int) -> bool:
    if p.dtype != "fp32" or layout(p) != "NT" or (is_tiny(p) and p.m >= 8):
        return False
    return p.m <= 16 and 16 < p.n <= 16 * cores and p.k % 128 == 0 and 4096 <= p.k <= 7552


def _keeps_a_strip(p: Problem) -> bool:
    if not is_16_bit(p) or not is_all_nd(p) or p.trans_a or p.m > 256:
        return False
    b_is_large = all(size % 128 == 0 and 6144 <= size <= LONGEST_ROW for size in (p.n, p.k))
    return b_is_large and (p.n < 16384 or 9216 <= p.k <= 20480)


def _is_plain_linear_layer(p: Problem) -> bool:
    return is_16_bit(p) and layout(p) == "NT" and is_all_nd(p) and not p.bias


def _has_square_b(p: Problem) -> bool:
    has_shape = p.n == p.k == 512 and 30848 <= p.m <= 98048 and 1 <= parts_of(p.m, 128) % 12 <= 6
    return has_shape and _is_plain_linear_layer(p)


def _has_small_b(p: Problem, block: Block, prepass: Prepass) -> bool:
    if p.k > 256 or p.m <= 16 * max(p.n, p.k):
        return False
    has_cheap_rows = not p.trans_b or p.k * p.dtype.bytes in CHEAP_ROW_BYTES
    if p.n in CHEAP_ROW_BYTES and has_cheap_rows and not prepass.converts_b:  # N in elements, not in bytes
        return True
    b_bytes = 32 * padded(p.n, 16) if p.trans_b else 64 * padded(p.n, 8)
    bias_bytes = 4 * block.n if p.bias else 0
    has_shape = p.dtype == "fp32" and not p.trans_a and p.m >= 72368 and 2 <= p.k <= 8
    return has_shape and b_bytes + bias_bytes < USABLE_L1_BYTES // 2


def _b_fits_l1(p: Problem, block: Block) -> bool:
    """Beside two strips of A, of 16 rows each."""
    elements = padded(p.k, block.k) * (32 + padded(p.n, block.n)) + (block.n if p.bias else 0)
    return elements * p.dtype.bytes <= USABLE_L1_BYTES


def _calls_matmulv2_tiler(p: Problem, prepass: Prepass) -> bool:
    return p.m <= 128 and _is_plain_linear_layer(p) and p.out_dtype.bytes == 2 and not any(prepass)
