"""A table of tilings with each one's verdict, traffic and predicted time added."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from autotune.core.parts import FASTER, KEEP, NO_DEFAULT, UNKNOWN
from autotune.core.tiling import Tiling
from autotune.files.tables import Table, column_key, csv_text
from autotune.kernels import all_fields
from autotune.kernels.predicted import Predicted, predict_all
from autotune.search.accuracy import Sample
from autotune.search.gain import of_predictions
from autotune.search.judge import by_the_rules

ROWS_AT_ONCE = 256
_TRAFFIC_COLUMNS = ("a_bytes", "b_bytes", "a_copies", "b_copies", "mmads")
_VERDICT_COLUMNS = ("predicted_low_us", "predicted_high_us", "ranked_us", "baseline_us", "verdict")
ADDED_COLUMNS = ("legal", "errors", "cautions", "predicted_us", "l1_bytes", *_TRAFFIC_COLUMNS, *_VERDICT_COLUMNS)


class Score(NamedTuple):
    is_legal: bool
    predicted_us: float  # NaN for an illegal tiling
    cells: Mapping[str, object]  # by column


def _judged(sample: Sample) -> Score:
    if not sample.tiling:
        return Score(False, math.nan, {"legal": 0, "errors": NO_DEFAULT})
    judgement = by_the_rules(sample.job, sample.tiling)
    cells: dict[str, object] = {
        "legal": int(not judgement.errors),
        "errors": " ".join(judgement.errors or ()),
        "cautions": " ".join(judgement.cautions or ()),
    }
    if "L1" in judgement.buffers:
        cells["l1_bytes"] = judgement.buffers["L1"].used_bytes
    return Score(not judgement.errors, math.nan, cells)


def _with_times(judged: Score, predicted: Predicted, baseline: Predicted | None) -> Score:
    cells = dict(judged.cells)
    cells["predicted_low_us"], cells["predicted_high_us"] = predicted.interval_us or ("", "")
    cells |= {"predicted_us": predicted.time_us, "ranked_us": predicted.ranked_us, "verdict": UNKNOWN}
    if baseline:
        cells["baseline_us"] = baseline.time_us
        if gain := of_predictions(predicted, baseline):
            cells["verdict"] = FASTER if gain.low > 1 else KEEP
    return Score(True, predicted.time_us, cells | predicted.traffic())


def _scores(samples: Sequence[Sample], exact: bool) -> list[Score]:
    scores = [_judged(each) for each in samples]
    legal = {row: (each.job, each.tiling) for row, each in enumerate(samples) if scores[row].is_legal}
    baselines = {job: job.kernel.baseline(job) for job in dict.fromkeys(job for job, _ in legal.values())}
    defaults = {job: tiling for job, tiling in baselines.items() if isinstance(tiling, Tiling)}
    requests = list(dict.fromkeys([*legal.values(), *defaults.items()]))
    predicted = dict(zip(requests, predict_all(requests, exact), strict=True))
    for row, (job, tiling) in legal.items():
        baseline = predicted[job, defaults[job]] if job in defaults else None
        scores[row] = _with_times(scores[row], predicted[job, tiling], baseline)
    return scores


def scores_of(samples: Sequence[Sample], exact: bool) -> Iterator[Score]:
    """If `exact`, on the backend's counts; otherwise on the closed forms."""
    for first in range(0, len(samples), ROWS_AT_ONCE):
        yield from _scores(samples[first : first + ROWS_AT_ONCE], exact)


def scored_csv(table: Table, scores: list[Score], defaults: Sequence[Sample] = ()) -> str:
    """The columns of an earlier scoring give way to the new ones. Given `defaults`, so do the table's tilings."""
    own_fields = (field for kernel in dict.fromkeys(each.job.kernel for each in defaults) for field in kernel.fields)
    fields = list(dict.fromkeys([*own_fields, *(field for field in all_fields() if defaults and table.has(field))]))
    replaced = set(map(column_key, (*fields, *ADDED_COLUMNS)))
    kept = [index for index, name in enumerate(table.header) if column_key(name) not in replaced]
    rows = (
        [
            *(row.cells[index] for index in kept),
            *(defaults[number].tiling.get(field, "") for field in fields),
            *(score.cells.get(name, "") for name in ADDED_COLUMNS),
        ]
        for number, (row, score) in enumerate(zip(table.rows, scores, strict=True))
    )
    return csv_text([[*(table.header[index] for index in kept), *fields, *ADDED_COLUMNS], *rows])
