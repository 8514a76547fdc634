"""The base kernel's K steps and fields."""

from typing import NamedTuple

from autotune.core.problem import Problem
from autotune.kernels.default import KIB
from autotune.kernels.matmulv3.heuristic.block import FULL_AREA, Block
from autotune.kernels.matmulv3.heuristic.prepass import Prepass
from autotune.kernels.matmulv3.heuristic.shapes import LINE_BYTES

BASE_MODE = 0
OPERAND_L1_BYTES = 256 * KIB
L1_BESIDE_BIAS_BYTES = 511 * KIB
BIAS_TABLE_COLUMNS = 256
# The ranges of M, N and K, ends included, in which the vendor prefers shorter panels.
_SHORT_PANEL_RANGES = (
    ((10368, 18000), (1280, 5120), (1280, 5120)),
    ((1280, 5120), (1280, 5120), (13788, 19304)),
    ((320000, 380000), (960, 3500), (1280, 3328)),
)


class KSteps(NamedTuple):
    a: int
    b: int


def k_steps(p: Problem, block: Block) -> KSteps:
    """Each operand has half of L1, for two panels. A panel may be longer than K."""
    block_k_bytes = block.k * p.dtype.bytes
    a_depth = OPERAND_L1_BYTES // (block.m * block_k_bytes)
    b_depth = OPERAND_L1_BYTES // (block.n * block_k_bytes)
    if p.bias and (a_depth * block.m + b_depth * block.n) * block_k_bytes > L1_BESIDE_BIAS_BYTES:
        if block.m <= block.n:
            a_depth //= 2
        else:
            b_depth //= 2
    a, b = _aligned_step(p, block, a_depth // 2), _aligned_step(p, block, b_depth // 2)
    return KSteps(a - a % b, b) if a > b else KSteps(a, b - b % a)


def base_fields(p: Problem, cores: int, block: Block, steps: KSteps, prepass: Prepass) -> dict[str, int]:
    if p.bias:
        block = block._replace(n=min(block.n, BIAS_TABLE_COLUMNS))
    if cores == 24 and not any(prepass) and _prefers_short_panels(p, block):
        steps = KSteps(*(4 if step == 8 else step for step in steps))
    return {
        "usedCoreNum": cores,
        "singleCoreM": block.m,
        "singleCoreN": block.n,
        "singleCoreK": p.k,
        "baseM": block.m,
        "baseN": block.n,
        "baseK": block.k,
        "stepM": 1,
        "stepN": 1,
        "stepKa": steps.a,
        "stepKb": steps.b,
        "depthA1": 2 * steps.a,
        "depthB1": 2 * steps.b,
        "iterateOrder": 0,
        "dbL0C": 1,
        "l2IterateOrder": 0,
        "tilingEnable": BASE_MODE,
    }


def _aligned_step(p: Problem, block: Block, step: int) -> int:
    """Lowered so that a panel which does not span K ends on a line, or on a pair of lines."""
    block_k_bytes = block.k * p.dtype.bytes
    panel_k_bytes = step * block_k_bytes
    unit_bytes = 2 * LINE_BYTES if panel_k_bytes > 2 * LINE_BYTES else LINE_BYTES
    if step * block.k < p.k and panel_k_bytes > LINE_BYTES and unit_bytes % block_k_bytes == 0:
        return step - step % (unit_bytes // block_k_bytes)
    return step


def _prefers_short_panels(p: Problem, block: Block) -> bool:
    if p.out_dtype.bytes != 2 or block.m * block.n != FULL_AREA or block.k != 64:
        return False
    if p.m * p.n <= 24 * FULL_AREA or p.m % 16384 == 0 or p.n % 16384 == 0:
        return False
    sizes = p.m, p.n, p.k
    if all(size % 256 == 0 for size in sizes) and min(p.m, p.n) >= 768 and p.k.bit_count() > 1:
        return True
    return any(
        all(low <= size <= high for size, (low, high) in zip(sizes, ranges, strict=True))
        for ranges in _SHORT_PANEL_RANGES
    )
