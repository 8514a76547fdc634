"""The user's own tiling, as `--baseline` gives it: fields, a result document, or the struct that a kernel reads."""

import os
from pathlib import Path

import msgspec

from autotune.core.errors import InputError, VerdictError
from autotune.core.spans import Span
from autotune.core.tiling import Tiling
from autotune.files.checks import is_struct
from autotune.files.documents import errors_at, read_results
from autotune.kernels.job import Job
from autotune.kernels.limits import errors_in_words
from autotune.kernels.spaces import parse_fields

OPTION = "--baseline"


def baseline_file(given: str | None) -> str:
    """The file that the option names; empty if it gives fields."""
    return given if given and ("=" not in given or os.path.exists(given)) else ""


def _of_struct(job: Job, path: Path) -> Tiling:
    unpacked = job.kernel.unpack(job, path)
    if unpacked.job.problem != job.problem:
        theirs, ours = unpacked.job.problem, job.problem
        bias = "" if theirs.bias == ours.bias else " with a bias" if theirs.bias else " without a bias"
        raise InputError(f"{OPTION} {path} is for {theirs.shapes}{bias}, and this search for {ours.shapes}")
    return unpacked.tiling


def _of_document(job: Job, path: Path, span: Span) -> Tiling:
    """It must be the only one for `span`, or a gain would be over a tiling that the user does not run there."""
    p = job.problem
    results = [
        each
        for each in read_results(path)
        if each.kernel == job.kernel.name
        and (m := min(each.span.high, span.high)) >= span.low
        and each.serves(msgspec.structs.replace(p, m=m))
    ]
    on_this_chip = [each for each in results if each.chip == job.processor.name] or results
    tilings = {each.tiling for each in on_this_chip if each.tiling}
    if len(tilings) != 1:
        count = f"{len(tilings)} different tilings" if tilings else "no tiling"
        is_range = span.low < span.high
        shapes = p.shapes.replace(f"A[{p.m},", f"A[{span},") if is_range else p.shapes
        remedy = "; a range is compared with one, so search each one's M apart" if is_range and tilings else ""
        raise InputError(
            f"{OPTION} {path} holds {count} of the {job.kernel.name} kernel for {shapes} "
            f"with these types and layouts{remedy}"
        )
    return job.kernel.tiling(tilings.pop())


def read_baseline(job: Job, given: str, span: Span | None = None) -> Tiling | None:
    """Raises VerdictError if it is illegal. Fields that are left out get the plain choice, as in `check`."""
    if given.strip().lower() == "default":
        return None
    if not baseline_file(given):
        fields = parse_fields([given], OPTION)
        with errors_at(OPTION):
            tiling = job.kernel.complete(job, fields)
    elif is_struct(Path(given)):
        tiling = _of_struct(job, Path(given))
    else:
        tiling = _of_document(job, Path(given), span or Span(job.problem.m, job.problem.m))
    if errors := errors_in_words(job.kernel.findings(job, tiling)):
        raise VerdictError(f"the tiling of {OPTION} is illegal, so it has no time to compare with: {errors}")
    return tiling
