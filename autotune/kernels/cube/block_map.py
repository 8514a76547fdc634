"""The time by the sides of the base block, for the report."""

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


def _shown_sides(tried: set[int], marked: set[int]) -> list[int]:
    """One side past the largest candidate shows whether a rule ends the region, or only the size of the piece."""
    longest = min(max(tried) + FRACTAL_ROWS, max(USUAL_LONGEST_SIDE, *marked), LONGEST_SIDE)
    return sorted({*range(FRACTAL_ROWS, longest + 1, FRACTAL_ROWS), *marked})


def _broken_rules(kernel: "CubeKernel", job: Job, kept: dict[str, int], blocks: list[Block]) -> dict[Block, str]:
    """For each illegal block, a rule that it breaks whatever the fields that are not `kept`."""
    sides = Tilings(**dict(zip(kernel.block_fields, zip(*blocks, strict=True), strict=True)))
    t = kernel.least_with_blocks(job, kept, sides)
    rules = (rule for rule in kernel.rules if rule.reads & sides.columns.keys() and rule.reads <= t.columns.keys())
    limits = limits_of(rules, job, t)
    errors = (limit for limit in reversed(limits) if limit.level == ERROR)  # reversed, so that the first one stays
    return {blocks[row]: limit.id for limit in errors for row in limit.broken(t).nonzero()[0]}


def block_map(kernel: "CubeKernel", job: Job, legal: Tiling, given: Tiling) -> BlockMap:
    """Each block has its best closed-form time in the neighbourhood that a search tries first."""
    neighbourhood = kernel.builder(job, load_space(), kernel.rules).neighbourhoods()[0]
    own, (height, width) = Tilings.of(legal), kernel.block_fields
    t = Tilings.join([own, neighbourhood.grow(own.without(neighbourhood.varied))])
    tried = zip(t.columns[height].astype(int).tolist(), t.columns[width].astype(int).tolist(), strict=True)
    slowest_first = sorted(zip(kernel.estimate_us(job, t).tolist(), tried, strict=True), reverse=True)
    times_us = {block: time_us for time_us, block in slowest_first}

    legal_block, given_block = (legal[height], legal[width]), (given[height], given[width])
    marked = [block for block in (legal_block, given_block) if min(block) > 0]
    rows, columns = (
        _shown_sides({block[axis] for block in times_us}, {block[axis] for block in marked}) for axis in (0, 1)
    )
    blocks = list(product(rows, columns))
    applies = neighbourhood.applies is None or neighbourhood.applies(own)[0]
    kept = {field: value for field, value in legal.items() if applies and field not in neighbourhood.varied}
    shown_us = {block: times_us[block] for block in blocks if block in times_us}
    illegal = _broken_rules(kernel, job, kept, blocks)
    return BlockMap((height, width), shown_us, illegal, legal_block, given_block, kernel.block_map_keeps)
