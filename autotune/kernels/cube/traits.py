"""What a card may favour in a tiling, beyond what the model knows."""

import numpy as np

from autotune.core.arrays import (
    Floats,
    ceil_div,
)
from autotune.core.tiling import Tilings
from autotune.kernels.cube import buffers
from autotune.kernels.job import Job

# Units of unlikeness: for twice a size, for twice a length or ratio that matters less, and for a yes against a no.
SIZE_UNITS, LENGTH_UNITS, SWITCH_UNITS = 1.25, 0.75, 2.0
ALL_CORES_UNITS = 6
LARGEST_ALIGNMENT = 128  # elements


def _alignment_units(size: Floats) -> Floats:
    return np.asarray(np.log2(np.gcd(size.astype(np.int64), LARGEST_ALIGNMENT)) / 2)


def cube_traits(job: Job, t: Tilings) -> list[Floats]:
    p, block = job.problem, (t.baseM, t.baseN, t.baseK)
    is_power_of_two = [np.frexp(side)[0] == 0.5 for side in block]  # by the mantissa
    panel_depths = [np.minimum(step * t.baseK, t.singleCoreK) for step in (t.stepKa, t.stepKb)]
    pieces = ceil_div(p.m, t.singleCoreM), ceil_div(p.n, t.singleCoreN), ceil_div(p.k, t.singleCoreK)
    return [
        *(SIZE_UNITS * np.log2(side) for side in block),
        *(SWITCH_UNITS * holds for holds in is_power_of_two),
        *(_alignment_units(size) for size in (t.baseM, t.baseN, t.singleCoreM, t.singleCoreN)),
        *(LENGTH_UNITS * np.log2(depth) for depth in panel_depths),
        *(np.log2(count) for count in pieces),
        LENGTH_UNITS * np.log2(t.baseM / t.baseN),
        np.log2(t.baseM * t.baseN),
        np.log2(t.stepM * t.stepN),
        SWITCH_UNITS * (t.depthA1 > t.stepM * t.stepKa),
        SWITCH_UNITS * (t.depthB1 > t.stepN * t.stepKb),
        SIZE_UNITS * np.log2(buffers.l1_bytes(p, t)),
        ALL_CORES_UNITS * t.usedCoreNum / job.cores,
        SWITCH_UNITS * t.iterateOrder,
        SWITCH_UNITS * t.dbL0C,
        t.dbL0A + t.dbL0B,
    ]
