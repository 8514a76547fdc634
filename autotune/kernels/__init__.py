"""The kernels that a tiling can be for: their rules, candidates, closed-form counts and order of work."""

from collections.abc import Mapping

import numpy as np

from autotune.arrays import Array
from autotune.cost.timing import Terms, timing
from autotune.errors import InputError, choose
from autotune.job import Job
from autotune.kernels import api, matmulv3
from autotune.kernels.kernel import Kernel
from autotune.kernels.limits import ERROR, limits_of
from autotune.kernels.rules import FIELD_RANGES, POSITIVE_FIELDS, range_limits
from autotune.result import Finding
from autotune.tiling import Tiling, Tilings

CHUNK_ROWS = 4096  # keeps the formula's temporaries in the CPU's cache
KERNELS = {"mdl": api.MDL, "norm": api.NORM, "matmulv3": matmulv3.KERNEL}


def kernel_of(job: Job) -> Kernel:
    """The job's kernel, if that can run its problem with its options."""
    kernel = KERNELS[choose("kernel", job.kernel, KERNELS)]
    kernel.check_job(job)
    return kernel


def check_fields(job: Job, fields: Mapping[str, object]) -> None:
    for field in fields:
        if field not in kernel_of(job).fields:
            raise InputError(f"{field} is not a field of the {job.kernel} kernel")


def completed(job: Job, given: Mapping[str, int]) -> Tiling:
    """A tiling from the fields given, with the plain choice for the rest."""
    check_fields(job, given)
    if missing := [field for field in ("baseM", "baseN", "baseK") if field not in given]:
        raise InputError(f"the tiling lacks {' and '.join(missing)}; the base block has no default")
    return Tiling(**{**kernel_of(job).complete(job, given), **given})


def findings(job: Job, tiling: Tiling) -> list[Finding]:
    """Every rule that the tiling breaks, errors first."""
    kernel = kernel_of(job)
    check_fields(job, tiling.fields())
    if missing := [field for field in kernel.fields if field not in tiling.fields()]:
        raise InputError(f"a {job.kernel} tiling needs {', '.join(missing)}")
    t = Tilings.of(tiling)
    found = [limit.finding(t, 0) for limit in range_limits(t) if limit.broken(t)[0]]
    # A rule that reads an impossible field has nothing true to say.
    impossible = (
        {
            field
            for field in (*POSITIVE_FIELDS, *FIELD_RANGES)
            if any(limit.broken(t)[0] for limit in range_limits(t, (field,)))
        }
        if found
        else set()
    )
    with np.errstate(all="ignore"):
        limits = limits_of((rule for rule in kernel.rules if not rule.reads & impossible), job, t)
    found += [limit.finding(t, 0) for limit in limits if limit.broken(t)[0]]
    return sorted(dict.fromkeys(found), key=lambda finding: finding.level != ERROR)


def rule_ids(found: list[Finding], level: str) -> list[str]:
    return list(dict.fromkeys(finding.rule for finding in found if finding.level == level))


def estimated_terms(job: Job, t: Tilings) -> Terms:
    """The model's terms for each tiling, on closed-form counts."""
    kernel, terms = KERNELS[job.kernel], np.empty((len(Terms._fields), len(t)))
    mode = t.columns.get("tilingEnable", np.zeros(len(t)))
    for each in np.unique(mode):  # the closed forms take one mode at a time
        rows = np.flatnonzero(mode == each)
        for chunk_rows in np.split(rows, range(CHUNK_ROWS, len(rows), CHUNK_ROWS)):
            chunk = t[chunk_rows]
            for term, values in zip(
                terms, timing(job.chip, kernel.setup(job, chunk), kernel.estimate(job, chunk)), strict=True
            ):
                term[chunk_rows] = values
    return Terms(*terms)


def estimated_us(job: Job, t: Tilings) -> Array:
    return estimated_terms(job, t).total_us.copy()  # a view would keep every term alive
