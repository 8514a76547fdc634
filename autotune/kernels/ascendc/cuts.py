"""How a user's kernel can cut C over the cores: the rules of its limits, and the pieces that keep them."""

import numpy as np

from autotune.core.arrays import Floats, ceil_div, parts_of, remainder, round_up
from autotune.core.dtype import FRACTAL_ROWS
from autotune.core.tiling import Tilings
from autotune.kernels.job import Job
from autotune.kernels.limits import Limit, multiple, rule

# Elements to which a piece's sides are rounded up, by axis.
PIECE_UNITS = {"M": (1, 16, 32, 64, 128, 256), "N": (1, 16, 32, 64, 128, 256), "K": (64, 256)}
NZ_UNITS = (16, 32)  # elements, to which the rules align a piece of an NZ matrix


def _size(job: Job, axis: str) -> int:
    return {"M": job.problem.m, "N": job.problem.n, "K": job.problem.k}[axis]


def _multiple(job: Job, axis: str) -> int:
    return 1 if axis == "K" else job.options.piece_multiple or 1


def _stays_whole(job: Job, axis: str) -> bool:
    """Whether --split names the other axis of C."""
    return (job.options.split, axis) in (("m", "N"), ("n", "M"))


def whole_length(job: Job, axis: str) -> int:
    """The shortest piece that spans the axis. With --piece-multiple it may reach past the end, and is clipped."""
    unit = _multiple(job, axis)
    return parts_of(_size(job, axis), unit) * unit


def longest_length(job: Job, axis: str) -> int:
    """Of a piece that is no longer than it need be."""
    return max(parts_of(_size(job, axis), FRACTAL_ROWS) * FRACTAL_ROWS, whole_length(job, axis))


def piece_lengths(job: Job, axis: str) -> Floats:
    """Lengths, ascending, that cut an axis into at most as many pieces as there are cores. There is at least one."""
    size, unit = _size(job, axis), _multiple(job, axis)
    counts = np.arange(1.0, 2 if _stays_whole(job, axis) else job.cores + 1)
    if job.options.no_tails:
        exact: Floats = size / counts[size % counts == 0][::-1]
        # If all of the axis is no multiple, neither is any part. It stays, so that a rule can say so.
        return np.compress((exact % unit == 0) | (exact == size), exact)
    units = np.lcm(PIECE_UNITS[axis], unit).astype(float)
    lengths = np.minimum(round_up(ceil_div(size, counts)[:, None], units), whole_length(job, axis))
    if unit > 1:
        return np.union1d(lengths, round_up(size, np.lcm(NZ_UNITS, unit).astype(float)))
    return np.unique(lengths)


def repairs(job: Job, t: Tilings) -> dict[str, list[Floats]]:
    """For each side of the piece, the lengths around it that keep the kernel's limits."""
    if not (job.options.split or job.options.no_tails or job.options.piece_multiple):
        return {}
    near = {}
    for axis in "MNK":
        field, lengths, unit = f"singleCore{axis}", piece_lengths(job, axis), _multiple(job, axis)
        above, rounded = np.searchsorted(lengths, t.columns[field]), round_up(t.columns[field], unit)
        near[field] = [rounded, rounded - unit, *(lengths.take(above + step, mode="clip") for step in (-1, 0, 1))]
    return near


@rule("singleCoreM singleCoreN")
def one_axis(job: Job, t: Tilings) -> list[Limit]:
    limits = []
    for axis in (axis for axis in "MN" if _stays_whole(job, axis)):
        says = f"singleCore{axis} is {{allowed}} and cuts {axis} of {{used}}; --split {job.options.split} forbids that"
        limits.append(Limit("SPLIT-AXIS", _size(job, axis), t.columns[f"singleCore{axis}"], says))
    return limits


@rule("singleCoreM singleCoreN singleCoreK")
def whole_pieces(job: Job, t: Tilings) -> list[Limit]:
    if not job.options.no_tails:
        return []
    limits = []
    for axis in "MNK":
        field, size = f"singleCore{axis}", _size(job, axis)
        says = f"{field} is {{{field}}} and leaves a tail of {{used}}; with --no-tails it must divide {axis} of {size}"
        limits.append(Limit("NO-TAILS", remainder(size, t.columns[field]), 0, says))
    return limits


@rule("singleCoreM singleCoreN")
def piece_multiples(job: Job, t: Tilings) -> list[Limit]:
    if not (unit := job.options.piece_multiple):
        return []
    why = f" with --piece-multiple {unit}"
    both = f"{why} and --no-tails"
    return [
        *(multiple("PIECE-MULTIPLE", axis, _size(job, axis), unit, both, when=job.options.no_tails) for axis in "MN"),
        multiple("PIECE-MULTIPLE", "singleCoreM", t.singleCoreM, unit, why),
        multiple("PIECE-MULTIPLE", "singleCoreN", t.singleCoreN, unit, why),
    ]


RULES = (one_axis, whole_pieces, piece_multiples)
