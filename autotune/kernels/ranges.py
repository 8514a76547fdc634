"""One tiling, with every field unchanged, at each M of a range."""

from autotune.core.dtype import FRACTAL_ROWS
from autotune.core.errors import InputError
from autotune.core.spans import Span
from autotune.core.tiling import Tiling
from autotune.kernels.job import Job


def at_m(job: Job, m: int) -> Job:
    other = job.with_problem(job.problem.changed(m=m))
    try:
        other.kernel.check_job(other)
    except InputError as error:
        raise InputError(f"at M = {m}: {error}") from None
    return other


def check_takes_ranges(job: Job) -> None:
    if job.kernel.runs_here:
        raise InputError(f"a range of M is for Ascend chips; the {job.processor.name} is timed, one M at a time")


def ends_and_tails(job: Job, tiling: Tiling, span: Span) -> list[int]:
    """The ends; and where the range has them, an M that leaves one row to the last piece, block and fractal."""
    sizes = {span.low, span.high}
    plan = job.kernel.plan(at_m(job, span.high), tiling)
    for side in (max(plan.cuts[0]), plan.nest.a.base, FRACTAL_ROWS) if plan else (FRACTAL_ROWS,):
        if not any((m - 1) % side == 0 and m > 1 for m in sizes):
            sizes.add(max(span.high - (span.high - 1) % side, span.low))
    return sorted(sizes)


def needs_over(job: Job, tiling: Tiling, span: Span) -> list[str]:
    """What the user must do for the tiling to hold at every M."""
    kernel = job.kernel
    at_top, at_bottom = (kernel.needs(at_m(job, m), tiling) for m in (span.high, span.low))
    if kernel.levers:
        for_operator = [f"For the best settings of the vendor's {kernel.operator}, search one M, not a range"]
        at_top, at_bottom = at_top + for_operator, at_bottom + for_operator
    if span.low == span.high:
        return at_top
    if kernel.has_struct:
        return [
            f"For M from {span.low} to {span.high}, keep every field and the launch. Give the Matmul the real M, count "
            "the pieces along M from it, clip each with SetTail, and let a core without a piece return",
            f"At M = {span.high}: {at_top[0]}",
            *at_top[1:],
        ]
    for_keys = ["A bank needs an entry for each key of the range; `export` judges and writes them one by one"]
    only_at = {span.high: set(at_top) - set(at_bottom), span.low: set(at_bottom) - set(at_top)}
    said = [
        next((f"At M = {m}: {need}" for m, needs in only_at.items() if need in needs), need)
        for need in dict.fromkeys([*at_top, *at_bottom])
    ]
    return said + for_keys * bool(kernel.bank)
