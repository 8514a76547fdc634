"""A stored result set against today's model, from which most pictures are drawn."""

from typing import NamedTuple

import msgspec

from autotune.chip import HOST
from autotune.errors import InputError
from autotune.files.documents import job_of
from autotune.job import Job
from autotune.result import Result
from autotune.search.judge import legality
from autotune.search.nearest import nearest_legal
from autotune.search.predict import explanation, predict, traffic_counts
from autotune.views.report.markup import microseconds


class Subject(NamedTuple):
    stored: Result
    today: Result  # the same tiling, judged again; the stored result where that cannot be done
    job: Job | None = None  # only if it was judged again
    warning: str = ""  # how the two differ


def _judged_again(job: Job, stored: Result) -> Result:
    assert stored.tiling is not None
    result = legality(job, stored.tiling)
    if result.errors:
        return msgspec.structs.replace(result, nearest_legal=nearest_legal(job, stored.tiling))
    # Where the file does not say which counts its time came from, either kind may confirm it.
    kinds = [stored.prediction.counts == "backend"] if stored.prediction else [True, False]
    tried = [predict(job, stored.tiling, walked) for walked in kinds]
    predicted = next((each for each in tried if each.time_us == stored.predicted_us), tried[0])
    return msgspec.structs.replace(
        result, predicted_us=predicted.time_us, prediction=explanation(predicted), traffic=traffic_counts(predicted)
    )


def _verdict(result: Result) -> str:
    if result.errors:
        return f"illegal ({', '.join(result.errors)})"
    return f"{microseconds(result.predicted_us)} predicted" if result.predicted_us else "no prediction"


def subject_of(stored: Result) -> Subject:
    if not stored.is_edited:
        return _set_against_today(stored)
    subject = _set_against_today(stored.without_times())
    warning = "This result was edited after its times were found, so the file's times and history are left out."
    return subject._replace(warning=warning if subject.job else f"{warning} {subject.warning}")


def _set_against_today(stored: Result) -> Subject:
    if stored.kernel == HOST or stored.tiling is None:
        return Subject(stored, stored)
    try:
        job = job_of(stored)
        today = _judged_again(job, stored)
    except InputError as error:
        warning = f"This result cannot be judged again: {error}. Only the figures in the file are shown."
        return Subject(stored, stored, warning=warning)
    if _verdict(today) == _verdict(stored):
        return Subject(stored, today, job)
    warning = (
        f"The file says: {_verdict(stored)}. Today's model says: {_verdict(today)}. The tiling, the chip or the model "
        "has changed since the file was written. Predictions here are today's, unless they are marked as the file's."
    )
    return Subject(stored, today, job, warning)
