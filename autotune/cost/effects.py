"""What each effect costs: the time that would go without it, the others staying."""

import numpy as np

from autotune.core.chip import Chip
from autotune.core.problem import Problem
from autotune.cost.counts import Setup, Traffic, stack
from autotune.cost.lines import LINE_BYTES
from autotune.cost.timing import timing


def costs_us(chip: Chip, problem: Problem, setup: Setup, traffic: Traffic) -> dict[str, float]:
    """Of one tiling."""
    work = traffic.core
    a_lines, b_lines, c_lines = work.a_bytes / LINE_BYTES, work.b_bytes / LINE_BYTES, work.c_bytes / LINE_BYTES
    aligned = work._replace(a_lines=a_lines, b_lines=b_lines, c_lines=c_lines)
    aligned = aligned._replace(a_requests=a_lines, b_requests=b_lines, c_requests=c_lines)
    warm = setup._replace(a=setup.a._replace(cold=False), b=setup.b._replace(cold=False))
    all_in_l2 = traffic._replace(
        a_reuse=traffic.a_reuse.at_once(), b_reuse=traffic.b_reuse.at_once(), c_reuse=traffic.c_reuse.at_once()
    )
    even_share = problem.flops / 2 / chip.cube_cores / work.padded_macs
    balanced = work._replace(padded_macs=work.padded_macs * even_share)
    without = {
        "alignment": (setup, traffic._replace(core=aligned)),
        "conflicts": (setup, traffic._replace(a_sharers=np.ones(1), b_sharers=np.ones(1))),
        "l2_misses": (warm, all_in_l2),
        "tails_and_idle_cores": (setup, traffic._replace(core=balanced)),
    }
    setups, traffics = zip((setup, traffic), *without.values(), strict=True)
    whole_us, *lesser_us = timing(chip, stack(setups), stack(traffics)).total_us
    return {name: round(float(max(whole_us - us, 0)), 2) for name, us in zip(without, lesser_us, strict=True)}
