"""The legal tiling, or the legal pins, nearest to illegal ones."""

from collections.abc import Mapping

import numpy as np

from autotune.arrays import Array, ceil_div, round_up
from autotune.job import Job
from autotune.kernels import kernel_of
from autotune.kernels.limits import ERROR, limits_of
from autotune.kernels.rules import range_limits
from autotune.search.shortlist import NoLegalTiling, shortlist
from autotune.space import Space, load_space
from autotune.tiling import Tiling, Tilings

BEAM = 24
MAX_EDITS = 8


def _distance(t: Tilings, wanted: Mapping[str, int]) -> Array:
    """Fields changed, and by what factor."""
    factors = (np.abs(np.log2((np.abs(t.columns[field]) + 1) / (abs(value) + 1))) for field, value in wanted.items())
    return sum((factor > 0) + factor / 2 for factor in factors) + np.zeros(len(t))


def _edits(job: Job, t: Tilings) -> Tilings:
    """Each row with one field changed: scaled, aligned, or set to a value that a rule compares it with."""
    p, edited = job.problem, []
    pieces = np.prod(
        [
            ceil_div(size, np.maximum(piece, 1))
            for size, piece in ((p.m, t.singleCoreM), (p.n, t.singleCoreN), (p.k, t.singleCoreK))
        ],
        axis=0,
    )
    related = {
        "usedCoreNum": [pieces, job.cores],
        "singleCoreM": [p.m, t.baseM],
        "singleCoreN": [p.n, t.baseN],
        "singleCoreK": [p.k, t.stepKa * t.baseK],
        "stepKa": [t.stepKb],
        "stepKb": [t.stepKa],
        "depthA1": [t.stepM * t.stepKa, 2 * t.stepM * t.stepKa],
        "depthB1": [t.stepN * t.stepKb, 2 * t.stepN * t.stepKb],
    }
    for field, value in t.columns.items():
        values = [
            0,
            1,
            2,
            value - 1,
            value + 1,
            2 * value,
            *(np.floor(value / parts) for parts in (2, 4, 8)),
            *related.get(field, []),
        ]
        if field.startswith(("base", "single")):
            values += [128, *(round_up(value, unit) - less * unit for unit in (16, 32) for less in (0, 1, 2))]
        edited += [t.replace(**{field: each}) for each in values]
    t = Tilings.join(edited)
    return t[t.first_of_each()]


def _faults(job: Job, t: Tilings) -> tuple[Array, Array]:
    """How badly each row breaks the rules, and its cautions."""
    errors, cautions = np.zeros(len(t)), np.zeros(len(t))
    with np.errstate(all="ignore"):
        impossible = sum(limit.broken(t) for limit in range_limits(t))
        for limit in limits_of(kernel_of(job).rules, job, t):
            if limit.level == ERROR:
                errors += np.where(
                    limit.broken(t), 1 + np.log2((np.abs(limit.used) + 1.0) / (np.abs(limit.allowed) + 1)) / 4, 0
                )
            else:
                cautions += limit.broken(t)
    return np.where(impossible, 1000 * impossible, errors), cautions


def nearest_legal(job: Job, tiling: Tiling) -> Tiling | None:
    """A few edits away if possible, or else the nearest that a search finds. None if the problem is illegal."""
    t = Tilings.of(tiling)
    for _ in range(MAX_EDITS):
        t = _edits(job, t)
        errors, cautions = _faults(job, t)
        t = t[(order := np.lexsort((_distance(t, tiling.fields()) + 2 * cautions, errors)))[:BEAM]]
        if errors[order[0]] == 0:
            return t.row(0)
    try:
        t = shortlist(job, load_space("quick")).tilings
    except NoLegalTiling:
        return None
    return t.row(int(_distance(t, tiling.fields()).argmin()))


def legal_neighbour(job: Job, space: Space) -> str:
    """For an empty space: pins that hold a tiling, as near to the given ones as can be found."""
    pins, default = space.pins, load_space("default").with_one_pass()
    loosened = [default.pinned({field: value for field, value in pins.items() if field != freed}) for freed in pins]
    for spaces in (loosened, [default]):
        found = []
        for each in spaces:
            try:
                found.append(shortlist(job, each).tilings)
            except NoLegalTiling:
                continue
        if found:
            t = Tilings.join(found)
            fields = t.row(int(_distance(t, pins).argmin())).fields()
            named = (
                pins or [field for field in fields if space.fields.get(field) != default.fields.get(field)] or fields
            )
            return "A legal neighbour: " + ", ".join(f"{field}={fields[field]}" for field in named)
    return "No tiling of the default space is legal for this problem either"
