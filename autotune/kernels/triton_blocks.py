"""Triton-Ascend's blocks: which can fit a core, and in what order they are worth timing.

A block is taken to be CATLASS's L1 tile. Traffic and balance follow from that, but the buffering and the waits are the
compiler's, so the times here only order the blocks.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from autotune.core.arrays import Floats, round_up
from autotune.core.chip import Processor
from autotune.core.dtype import ACCUMULATOR_BYTES, FRACTAL_ROWS
from autotune.core.errors import InputError
from autotune.core.problem import Problem
from autotune.core.tiling import Tiling, Tilings
from autotune.cost.correction import corrected
from autotune.cost.timing import timing
from autotune.kernels import kernel_named
from autotune.kernels.cube.kernel import CubeKernel
from autotune.kernels.job import Job, checked_job

_SCHEDULE = "catlass"


class Block(NamedTuple):
    """Sizes are in elements."""

    m: int
    n: int
    k: int
    group_m: int  # rows of blocks that are walked side by side; 0 if unknown
    stages: int  # in L1: 1 or 2


class Judged(NamedTuple):
    """One entry for each block."""

    fill: Floats  # of its fullest buffer; above 1, it cannot fit
    times_us: Floats


def check_processor(processor: Processor) -> None:
    try:
        checked_job(Problem.of(1, 1, 1), processor, _SCHEDULE)
    except InputError:
        raise InputError(f"Triton's blocks are modelled for Atlas A2 and A3 only, not for {processor.name}") from None


def _fill_and_depth(job: Job, m: Floats, n: Floats, k: Floats, stages: Floats) -> tuple[Floats, Floats, Floats]:
    """The fullest buffer's fill; and the depth and stages in L0, which AscendNPU-IR's LocalMmad.cpp chooses."""
    chip, dtype = job.chip, job.problem.dtype
    unit, l0_bytes = max(FRACTAL_ROWS, dtype.c0), min(chip.l0a_bytes, chip.l0b_bytes)
    unit_bytes = round_up(np.maximum(m, n), unit) * unit * dtype.bytes  # of the least multiply, in L0A or L0B
    l0_stages = np.where(2 * unit_bytes <= l0_bytes, 2.0, 1.0)
    depth = np.maximum(np.floor(l0_bytes / l0_stages / unit_bytes), 1) * unit

    rows, columns = round_up(m, FRACTAL_ROWS), round_up(n, FRACTAL_ROWS)
    l1_bytes = stages * (rows + columns) * round_up(k, dtype.c0) * dtype.bytes
    fills = l1_bytes / chip.l1_bytes, unit_bytes / l0_bytes, rows * columns * ACCUMULATOR_BYTES / chip.l0c_bytes
    return np.max(fills, axis=0), np.minimum(depth, k), l0_stages


def judged(problem: Problem, processor: Processor, l2: str, blocks: Sequence[Block]) -> Judged:
    job, kernel = checked_job(problem, processor, _SCHEDULE, l2), kernel_named(_SCHEDULE)
    usual = job.default()
    assert isinstance(kernel, CubeKernel) and isinstance(usual, Tiling)
    m, n, k, group_m, stages = np.array(blocks, float).T
    fill, depth, l0_stages = _fill_and_depth(job, m, n, k, stages)
    t = Tilings(l1M=m, l1N=n, l1K=k, l0K=depth, preload=0, shuffleK=0)
    t = t.replace(
        swizzleOffset=np.where(group_m, group_m, usual.swizzleOffset),
        swizzleDirection=np.where(group_m, 0, usual.swizzleDirection),
    )
    setup, traffic = kernel.setup(job, t), kernel.traffic(job, t)
    a, b = (feed._replace(slots=stages) for feed in (setup.a, setup.b))
    setup = setup._replace(a=a, b=b, ping_pong=l0_stages == 2)
    return Judged(fill, corrected(job.chip, setup, traffic, timing(job.chip, setup, traffic)).time_us)
