"""What nothing measured resembles, in words; and the caution that a search takes."""

import numpy as np

from autotune.core.arrays import Flags, Floats, Numbers
from autotune.core.problem import Problem
from autotune.core.tiling import Tilings
from autotune.cost.correction import Outlook, shipped_constants
from autotune.cost.counts import Departures
from autotune.cost.lines import LINE_BYTES
from autotune.cost.timing import PIPES
from autotune.kernels.cube.template import departures
from autotune.kernels.job import Job

SHORTEST_MEASURED_US = 15
SHORT_K = 512
FAR_FROM_EVIDENCE = 0.6  # the share of the formulas' error that the measurements leave unexplained
# Shares of its time by which a tiling must win: if nothing like it was measured; and for each departure from the plain.
FAR_CAUTION, DEPARTURE_CAUTION = 0.06, 0.025
# The same where copies take as long as multiplies. In the vendor's sample for the 950, copies that took 98% of the
# cube's time cost 3%, and at 76% nothing.
CLOSE_PIPES_CAUTION, CLOSE_PIPES_EXPONENT = 0.04, 12


def short_k_gap(p: Problem) -> dict[str, bool]:
    ragged = p.k <= SHORT_K and p.m > SHORT_K and p.n * p.out_dtype.bytes % LINE_BYTES > 0
    return {"with a short K and rows off the 512-byte lines, the vendor's own times are up to 2.5 times longer": ragged}


def outside_evidence(job: Job, time_us: float, unexplained: float, kernel_gaps: dict[str, bool]) -> tuple[str, ...]:
    """`unexplained` runs from 0 among measured runs to 1 far from all of them."""
    p, is_far = job.problem, unexplained > FAR_FROM_EVIDENCE
    unlike = {
        "no int8 tiling is among the published runs": p.dtype == "int8",
        "no NZ output is among the published runs": p.c.format == "nz",
        "mixed kernels rest on two samples": job.options.mix,
        **kernel_gaps,
        f"few runs under {SHORTEST_MEASURED_US} us were measured": time_us < SHORTEST_MEASURED_US,
    }
    caveat, is_calibrated = job.chip.design.caveat, job.chip.correction is not None
    if caveat:  # so little was measured that no one gap is worth naming
        unlike = {}
    gaps = {
        caveat: bool(caveat),
        f"{job.chip.name} has no measurements behind it; its rates follow from other parts": not job.chip.measurements,
        **unlike,
        "no measured run is much like this one": is_far and not any(unlike.values()) and (is_calibrated or not caveat),
        "A, B and C together exceed the chip's memory": p.footprint_bytes > job.chip.memory_bytes,
    }
    return tuple(gap for gap, applies in gaps.items() if applies)


def departure_caution(departures: Departures, single_buffers: Flags = False) -> Numbers:
    return 1 + DEPARTURE_CAUTION * (sum(departures) + single_buffers)


def caution(job: Job, t: Tilings, unexplained: Numbers = 0) -> Floats:
    """The factor from a predicted time to the ranked one. A search thus gains nothing from the model's blind spots."""
    factor: Floats = departure_caution(departures(job, t), t.dbL0A + t.dbL0B < 4) + FAR_CAUTION * np.sqrt(unexplained)
    return factor


def close_pipes_caution(job: Job, cube: Numbers, gm_to_l1: Numbers) -> Numbers:
    """A further factor, from two busy times or shares. The formulas hide the shorter one wholly, however long it is.

    A correction that was learned from measurements knows better, and needs none.
    """
    if shipped_constants(job.chip.architecture).centres:
        return 1
    closeness: Numbers = np.minimum(cube, gm_to_l1) / np.maximum(cube, gm_to_l1)
    return 1 + CLOSE_PIPES_CAUTION * closeness**CLOSE_PIPES_EXPONENT


def whole_caution(job: Job, t: Tilings, outlook: Outlook) -> Floats:
    shares = dict(zip(PIPES, outlook.places.shares.T, strict=True))
    return caution(job, t, outlook.unexplained) * close_pipes_caution(job, shares["cube"], shares["gm_to_l1"])
