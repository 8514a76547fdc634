"""The tiling that the basic family chooses for itself. The thresholds are the vendor's."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from autotune.core.arrays import Mask, Numbers, parts_of, power_of_two_below, remainder
from autotune.core.dtype import ACCUMULATOR_BYTES
from autotune.core.problem import Problem
from autotune.core.tiling import Tiling
from autotune.kernels.cube.buffers import SCALE_BYTES, is_quantised
from autotune.kernels.default import UnknownDefault, has_standard_buffers, padded
from autotune.kernels.job import Job
from autotune.kernels.quantmatmul import variants
from autotune.kernels.quantmatmul.variants import OPERATOR, TILE_ELEMENTS, WIDEST_WITH_BIAS, is_mixed

SIDES = (64, 80, 96, 128, 192, 256, 320, 384, 512)
PANEL_UNIT_BYTES = 256


class _Block(NamedTuple):
    m: int
    n: int
    blocks: int
    rounds: int
    loads: int  # rows of A and columns of B that all blocks read

    @classmethod
    def of(cls, p: Problem, cores: int, m: int, n: int) -> "_Block":
        rows, columns = parts_of(p.m, m), parts_of(p.n, n)
        return cls(m, n, rows * columns, parts_of(rows * columns, cores), p.m * columns + p.n * rows)

    @property
    def work(self) -> int:
        """Of the busiest core."""
        return self.m * self.n * self.rounds

    @property
    def intensity(self) -> float:
        return self.m * self.n / (self.m + self.n)


def runs_down_columns(p: Problem, rows: Numbers, columns: Numbers, cores: Numbers) -> Mask:
    """Whether each core takes a run of blocks down the columns, and not along the rows, as the tiler assumes."""
    half = np.maximum(np.floor(np.minimum(rows * columns, cores) / 2), 1)
    down: Mask = (remainder(rows, half) == 0) | ((remainder(columns, half) > 0) & (p.n // 5 > p.m))
    return down


def _first_round(p: Problem, cores: int, block: _Block) -> tuple[int, int]:
    """Of the cores' first blocks: the most that share a strip, and the sum of the distinct strips' widths."""
    rows, columns, used = parts_of(p.m, block.m), parts_of(p.n, block.n), min(block.blocks, cores)
    share, longer_runs = divmod(block.blocks, used)
    starts = [core * share + min(core, longer_runs) for core in range(used)]
    down = runs_down_columns(p, rows, columns, cores)
    places = [divmod(start, rows)[::-1] if down else divmod(start, columns) for start in starts]
    on_row, on_column = Counter(row for row, _ in places), Counter(column for _, column in places)
    return max(*on_row.values(), *on_column.values()), len(on_row) * block.m + len(on_column) * block.n


def _starts_better(p: Problem, cores: int, block: _Block, chosen: _Block) -> bool:
    if not (is_mixed(p) or p.n < p.k):
        return False
    most_sharers, sharer_weight = (8, 0.75) if is_mixed(p) else (6, 0.85)
    (sharers, width), (old_sharers, old_width) = _first_round(p, cores, block), _first_round(p, cores, chosen)
    is_narrower = width * max(1.3, sharer_weight * sharers / old_sharers) <= old_width
    return sharers <= most_sharers and sharers // 2 <= old_sharers and is_narrower


def _fits(p: Problem, m: int, n: int) -> bool:
    return m * n <= TILE_ELEMENTS and not (p.bias and n > WIDEST_WITH_BIAS)


def _tried_blocks(p: Problem, cores: int) -> Iterator[_Block]:
    widths = [160 if side == 80 and not p.trans_b else side for side in SIDES]
    widths = [width for width in widths if p.k > 2048 or width not in (160, 192, 320)]
    for side in SIDES:
        m = padded(p.m, 16) if side > p.m else side
        for width in widths:
            n = padded(p.n, 16 if p.trans_b else 32) if width > p.n else width
            if _fits(p, m, n):
                yield _Block.of(p, cores, m, n)
        if side >= p.m:
            return


def _searched_block(p: Problem, cores: int) -> tuple[int, int]:
    chosen = _Block.of(p, cores, 128, 256)
    least_loads = chosen.loads
    is_small = p.k >= 512 and min(chosen.blocks, _Block.of(p, cores, 256, 128).blocks) <= cores // 2
    for block in _tried_blocks(p, cores):
        if is_small:
            if chosen.blocks < block.blocks <= cores or (block.blocks == chosen.blocks and block.n > chosen.n):
                chosen = block
            continue
        if 0.9 * block.loads > least_loads:
            continue
        is_long = block.rounds >= 5
        reads_less = is_long and min(block.m, block.n) >= 128 and block.loads < 0.95 * chosen.loads
        takes = block.loads < 0.9 * least_loads or reads_less
        least_loads = min(least_loads, block.loads)
        if not takes and block.work <= chosen.work:
            takes = block.work < 0.9 * chosen.work or (is_long and block.intensity > chosen.intensity)
            if not takes and block.m + block.n == chosen.m + chosen.n:
                is_square = block.m < block.n and abs(p.m - p.n) < 0.1 * p.n
                takes = is_square or _starts_better(p, cores, block, chosen)
        chosen = block if takes else chosen
    return chosen.m, chosen.n


def _streaming_block(p: Problem, cores: int) -> tuple[int, int]:
    m, even = padded(p.m, 16), variants.even_width(p, cores)
    if even > 512 or not _fits(p, m, even):
        return m, 256
    if even >= 64 and p.m > 16:
        for width in (256, 512):
            if _fits(p, m, width) and 0.8 * cores <= parts_of(p.n, width) <= cores:
                return m, width
    return m, max(even, 64)


def _steps(p: Problem, m: int, n: int, base_k: int, accumulators: int, l1_bytes: int) -> tuple[int, int]:
    a, b = (l1_bytes // (2 * side * base_k) for side in (m, n))
    extra_bytes = n * (ACCUMULATOR_BYTES * p.bias + SCALE_BYTES * is_quantised(p)) * accumulators
    if (a * m + b * n) * base_k + extra_bytes >= l1_bytes:
        a, b = (a // 2, b) if a >= b else (a, b // 2)
    shorter, longer = sorted((a // 2, b // 2))
    panel_bytes = shorter * base_k // PANEL_UNIT_BYTES * PANEL_UNIT_BYTES
    shorter = (min(panel_bytes, PANEL_UNIT_BYTES) if p.k <= 512 else panel_bytes) // base_k or shorter
    most_times = 1 if min(m, n) < 64 else 2 if min(m, n) < 128 else longer
    longer = shorter * min(longer // shorter, most_times)
    return (longer, shorter) if a >= b else (shorter, longer)


@lru_cache(maxsize=256)
def basic_fields(p: Problem, cores: int, l1_bytes: int) -> dict[str, int]:
    m, n = (_streaming_block if variants.streams_nz_weights(p) else _searched_block)(p, cores)
    base_k = min(int(power_of_two_below(TILE_ELEMENTS / max(m, n))), 1024)
    accumulators = 1 + (2 * m * n <= TILE_ELEMENTS and (n <= 128 or (is_mixed(p) and not p.bias)))
    step_a, step_b = _steps(p, m, n, base_k, accumulators, l1_bytes)
    return {
        "usedCoreNum": min(_Block.of(p, cores, m, n).blocks, cores),
        **{"singleCoreM": m, "singleCoreN": n, "singleCoreK": p.k, "baseM": m, "baseN": n, "baseK": base_k},
        **{"stepM": 1, "stepN": 1, "stepKa": step_a, "stepKb": step_b, "depthA1": 2 * step_a, "depthB1": 2 * step_b},
        **{"iterateOrder": 0, "dbL0A": 2, "dbL0B": 2, "dbL0C": accumulators},
    }


def default_tiling(job: Job) -> Tiling | UnknownDefault:
    p, chip = job.problem, job.chip
    if not variants.is_basic(job):
        return UnknownDefault(f"this shape runs {OPERATOR}'s grid family, whose default a closed library chooses")
    if p.trans_a or not (p.b_format == "nz" or p.trans_b):
        return UnknownDefault(
            "the basic family's default is known only for a plain A, and a B that is NZ or transposed"
        )
    if not has_standard_buffers(chip):
        return UnknownDefault(f"{OPERATOR}'s choice is not modelled for a chip with such buffers")
    return job.kernel.tiling(basic_fields(p, chip.cube_cores, chip.l1_bytes))
