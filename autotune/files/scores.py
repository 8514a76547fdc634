"""A table of tilings with each one's verdict, traffic and predicted time added."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from autotune.core.parts import FASTER, KEEP, NO_DEFAULT, UNKNOWN, Subject
from autotune.core.tiling import Tiling
from autotune.files.tables import Table, column_key, csv_text
from autotune.kernels import all_fields
from autotune.kernels.job import Job
from autotune.kernels.kernel import Predicted
from autotune.search.accuracy import Sample
from autotune.search.gain import of_predictions
from autotune.search.judge import by_the_rules

_TRAFFIC_COLUMNS = ("a_bytes", "b_bytes", "a_copies", "b_copies", "mmads")
_VERDICT_COLUMNS = ("predicted_low_us", "predicted_high_us", "ranked_us", "baseline_us", "verdict")
ADDED_COLUMNS = ("legal", "errors", "cautions", "predicted_us", "l1_bytes", *_TRAFFIC_COLUMNS, *_VERDICT_COLUMNS)


class Score(NamedTuple):
    is_legal: bool
    predicted_us: float  # NaN for an illegal tiling
    cells: Mapping[str, object]  # by column


class Scorer:
    """If `exact`, on the backend's counts; otherwise on the closed forms. Each problem's default is predicted once."""

    def __init__(self, exact: bool) -> None:
        self._exact = exact
        self._baselines: dict[Subject, Predicted | None] = {}

    def __call__(self, sample: Sample) -> Score:
        job, tiling = sample.job, sample.tiling
        if not tiling:
            return Score(False, math.nan, {"legal": 0, "errors": NO_DEFAULT})
        judgement = by_the_rules(job, tiling)
        cells: dict[str, object] = {
            "legal": int(not judgement.errors),
            "errors": " ".join(judgement.errors or ()),
            "cautions": " ".join(judgement.cautions or ()),
        }
        if "L1" in judgement.buffers:
            cells["l1_bytes"] = judgement.buffers["L1"].used_bytes
        if judgement.errors:
            return Score(False, math.nan, cells)
        predicted = job.kernel.predict(job, tiling, self._exact)
        cells["predicted_low_us"], cells["predicted_high_us"] = predicted.interval_us or ("", "")
        cells |= {"predicted_us": predicted.time_us, "ranked_us": predicted.ranked_us, "verdict": UNKNOWN}
        if baseline := self._baseline(job, predicted):
            cells["baseline_us"] = baseline.time_us
            if gain := of_predictions(predicted, baseline):
                cells["verdict"] = FASTER if gain.low > 1 else KEEP
        return Score(True, predicted.time_us, cells | predicted.traffic())

    def _baseline(self, job: Job, row: Predicted) -> Predicted | None:
        if (subject := job.subject()) not in self._baselines:
            default, predicted = job.kernel.baseline(job), None
            if isinstance(default, Tiling):
                predicted = row if default == row.tiling else job.kernel.predict(job, default, self._exact)
            self._baselines[subject] = predicted
        return self._baselines[subject]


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
