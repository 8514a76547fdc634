"""A stored result set against today's model, from which most pictures are drawn."""

from typing import NamedTuple

import msgspec

from autotune.core.errors import InputError
from autotune.core.result import Result
from autotune.core.tiling import Tiling
from autotune.files.documents import job_of
from autotune.kernels import kernel_named
from autotune.kernels.job import Job
from autotune.search.judge import of_illegal
from autotune.search.ranges import by_the_rules, verdict_over
from autotune.search.verdict import GIVEN, with_verdict
from autotune.views.report.cards import microseconds


class Rejudged(NamedTuple):
    stored: Result
    today: Result  # the same tiling, judged again; the stored result where that cannot be done
    job: Job | None = None  # only if it was judged again
    warning: str = ""  # how the two differ


def _judged_again(job: Job, tiling: Tiling, stored: Result) -> Result:
    subject, judgement = job.subject(tiling), by_the_rules(job, tiling, stored.serves_m)
    if judgement.errors and stored.serves_m:
        return Result(subject=subject, judgement=judgement)  # a repair would be for one M
    if judgement.errors:
        return Result(subject=subject, judgement=of_illegal(job, tiling, judgement))
    # Where the file does not say which counts its time came from, either kind may confirm it.
    kinds = [stored.prediction.counts == "backend"] if stored.prediction else [True, False]
    tried = [job.kernel.predict(job, tiling, exact) for exact in kinds]
    predicted = next((each for each in tried if each.time_us == stored.predicted_us), tried[0])
    return Result(subject=subject, judgement=judgement, forecast=predicted.forecast())


def _outcome(result: Result) -> str:
    if result.errors:
        return f"illegal ({', '.join(result.errors)})"
    return f"{microseconds(result.predicted_us)} predicted" if result.predicted_us else "no prediction"


def rejudged(stored: Result) -> Rejudged:
    if not stored.is_edited:
        return _set_against_today(stored)
    subject = _set_against_today(stored.without_times())
    warning = "This result was edited after its times were found, so the file's times and history are left out."
    return subject._replace(warning=warning if subject.job else f"{warning} {subject.warning}")


def verdict_to_show(original: Result, subject: Rejudged) -> tuple[Result, str]:
    """A result that holds the verdict, and whose verdict it is where that needs saying."""
    today, baseline = subject.today, original.baseline
    if today.errors:
        return today, ""
    if original.verdict and not subject.warning:
        return original, ""
    # Neither the user's own baseline nor a clock's verdict follows from the default.
    is_only_in_file = baseline and (baseline.source == GIVEN or original.was_timed_beside_its_baseline)
    if is_only_in_file or not subject.job:
        return original, "the file's, from before the edit" if original.is_edited else "the file's"
    if original.serves_m and today.tiling:
        over_range = verdict_over(subject.job, today.tiling, original.serves_m)
        return msgspec.structs.replace(today, against_baseline=over_range), "by today's model"
    timed = msgspec.structs.replace(today, label=original.label, measured=subject.stored.measured)
    return with_verdict(timed, subject.job), "by today's model"


def _set_against_today(stored: Result) -> Rejudged:
    if kernel_named(stored.kernel).runs_here or stored.tiling is None:
        return Rejudged(stored, stored)
    try:
        job = job_of(stored)
        today = _judged_again(job, stored.tiling, stored)
    except InputError as error:
        warning = f"This result cannot be judged again: {error}. Only the figures in the file are shown."
        return Rejudged(stored, stored, warning=warning)
    if _outcome(today) == _outcome(stored):
        return Rejudged(stored, today, job)
    warning = (
        f"The file says: {_outcome(stored)}. Today's model says: {_outcome(today)}. The tiling, the chip or the model "
        "has changed since the file was written. Predictions here are today's, unless they are marked as the file's."
    )
    return Rejudged(stored, today, job, warning)
