"""The legal tiling, or the legal pins, nearest to illegal ones."""

from collections.abc import Mapping
from contextlib import suppress

import numpy as np

from autotune.core.arrays import Floats
from autotune.core.parts import ERROR
from autotune.core.space import Space
from autotune.core.tiling import Tiling, Tilings, assignments
from autotune.kernels.beam import NoLegalTiling
from autotune.kernels.job import Job
from autotune.kernels.limits import limits_of
from autotune.kernels.spaces import load_space

BEAM_WIDTH = 24
MAX_EDITS = 8
CAUTION_DISTANCE = 2  # a caution is as bad as this many changed fields
IMPOSSIBLE = 1000  # how bad a field outside its range is, against about 1 for a broken rule


def _distance(t: Tilings, wanted: Mapping[str, int]) -> Floats:
    """Fields changed, and by what factor."""
    distance = np.zeros(len(t))
    for field, value in wanted.items():
        doublings = np.abs(np.log2((np.abs(t.columns[field]) + 1) / (abs(value) + 1)))
        distance += (doublings > 0) + doublings / 2
    return distance


def _edits(job: Job, t: Tilings) -> Tilings:
    """Each row with one field changed."""
    repairs, edited = job.kernel.repairs(job, t), []
    for field, value in t.columns.items():
        near = [value - 1, value + 1, 2 * value, *(np.floor(value / parts) for parts in (2, 4, 8))]
        edited += [t.replace(**{field: each}) for each in (0, 1, 2, *near, *repairs.get(field, []))]
    return Tilings.join(edited).distinct()


def _faults(job: Job, t: Tilings) -> tuple[Floats, Floats]:
    """How badly each row breaks the rules, and its cautions."""
    kernel, errors, cautions = job.kernel, np.zeros(len(t)), np.zeros(len(t))
    with np.errstate(all="ignore"):
        impossible = sum(limit.broken(t) for limit in kernel.range_limits(t, kernel.fields))
        for limit in limits_of(kernel.rules, job, t):
            if limit.level == ERROR:
                doublings = np.log2((np.abs(limit.used) + 1.0) / (np.abs(limit.allowed) + 1))
                errors += np.where(limit.broken(t), 1 + doublings / 4, 0)
            else:
                cautions += limit.broken(t)
    return np.where(impossible, IMPOSSIBLE * impossible, errors), cautions


def nearest_legal(job: Job, tiling: Tiling) -> Tiling | None:
    """A few edits away if possible, or else the nearest that a search finds. None if the problem is illegal."""
    t = Tilings.of(tiling)
    for _ in range(MAX_EDITS):
        t = _edits(job, t)
        errors, cautions = _faults(job, t)
        order = np.lexsort((_distance(t, tiling) + CAUTION_DISTANCE * cautions, errors))
        t = t[order[:BEAM_WIDTH]]
        if errors[order[0]] == 0:
            return t.row(0)
    try:
        t = job.kernel.shortlist(job, load_space("quick")).tilings
    except NoLegalTiling:
        return None
    return t.row(_distance(t, tiling).argmin())


def legal_neighbour(job: Job, space: Space) -> str:
    """For an empty space: pins that hold a tiling, as near to the given ones as can be found."""
    pins, default = space.pins, load_space("default").with_one_pass()
    loosened = [default.pinned({field: value for field, value in pins.items() if field != freed}) for freed in pins]
    for spaces in (loosened, [default]):
        found = []
        for each in spaces:
            with suppress(NoLegalTiling):
                found.append(job.kernel.shortlist(job, each).tilings)
        if found:
            t = Tilings.join(found)
            nearest = t.row(_distance(t, pins).argmin())
            narrowed = [field for field in nearest if space.fields.get(field) != default.fields.get(field)]
            shown = {field: nearest[field] for field in pins or narrowed or nearest}
            return f"A legal neighbour: {assignments(shown, ', ')}"
    return "No tiling of the default space is legal for this problem either"
