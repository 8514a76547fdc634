"""The time by baseM and baseN, for the report."""

from itertools import product
from typing import TYPE_CHECKING

from autotune.core.dtype import FRACTAL_ROWS
from autotune.core.parts import ERROR
from autotune.core.tiling import Tiling, Tilings
from autotune.kernels.job import Job
from autotune.kernels.limits import limits_of
from autotune.kernels.pictures import Block, BlockMap
from autotune.kernels.spaces import load_space

if TYPE_CHECKING:
    from autotune.kernels.cube.kernel import CubeKernel

USUAL_LONGEST_SIDE, LONGEST_SIDE = 512, 1024


def shown_sides(tried: set[int], marked: set[int]) -> list[int]:
    """One side past the largest candidate shows whether a rule ends the region, or only the size of the piece."""
    longest = min(max(tried) + FRACTAL_ROWS, max(USUAL_LONGEST_SIDE, *marked), LONGEST_SIDE)
    return sorted({*range(FRACTAL_ROWS, longest + 1, FRACTAL_ROWS), *marked})


def _broken_rules(kernel: "CubeKernel", job: Job, kept: dict[str, int], blocks: list[Block]) -> dict[Block, str]:
    """For each illegal block, a rule that it breaks even with the least baseK and single L0 buffers."""
    least = {**kept, "baseK": max(FRACTAL_ROWS, job.problem.dtype.c0), "dbL0A": 1, "dbL0B": 1}
    t = Tilings.of(*(kernel.complete(job, {**least, "baseM": base_m, "baseN": base_n}) for base_m, base_n in blocks))
    limits = limits_of((rule for rule in kernel.rules if rule.reads & {"baseM", "baseN"}), job, t)
    errors = (limit for limit in reversed(limits) if limit.level == ERROR)  # reversed, so that the first one stays
    return {blocks[row]: limit.id for limit in errors for row in limit.broken(t).nonzero()[0]}


def block_map(kernel: "CubeKernel", job: Job, legal: Tiling, given: Tiling) -> BlockMap:
    """Each block has its best closed-form time in the neighbourhood that a search tries first."""
    neighbourhood = kernel.builder(job, load_space(), kernel.rules).neighbourhoods()[0]
    own = Tilings.of(legal)
    t = Tilings.join([own, neighbourhood.grow(own.without(neighbourhood.varied))])
    tried = zip(t.baseM.astype(int).tolist(), t.baseN.astype(int).tolist(), strict=True)
    slowest_first = sorted(zip(kernel.estimate_us(job, t).tolist(), tried, strict=True), reverse=True)
    times_us = {block: time_us for time_us, block in slowest_first}

    legal_block, given_block = (legal.baseM, legal.baseN), (given.baseM, given.baseN)
    marked = [block for block in (legal_block, given_block) if min(block) > 0]
    rows, columns = (
        shown_sides({block[axis] for block in times_us}, {block[axis] for block in marked}) for axis in (0, 1)
    )
    blocks = list(product(rows, columns))
    applies = neighbourhood.applies is None or neighbourhood.applies(own)[0]
    kept = {field: value for field, value in legal.items() if applies and field not in neighbourhood.varied}
    shown_us = {block: times_us[block] for block in blocks if block in times_us}
    illegal = _broken_rules(kernel, job, kept, blocks)
    return BlockMap(("baseM", "baseN"), shown_us, illegal, legal_block, given_block, kernel.block_map_keeps)
