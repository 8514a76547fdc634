"""A table of tilings with each one's verdict, traffic and predicted time added."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from autotune.files.tables import Table, column_key, csv_text
from autotune.search.accuracy import Sample
from autotune.search.judge import by_the_rules

_TRAFFIC_COLUMNS = ("a_bytes", "b_bytes", "a_copies", "b_copies", "mmads")
ADDED_COLUMNS = ("legal", "errors", "cautions", "predicted_us", "l1_bytes", *_TRAFFIC_COLUMNS)


class Score(NamedTuple):
    is_legal: bool
    predicted_us: float  # NaN for an illegal tiling
    cells: Mapping[str, object]  # by column


def score_of(sample: Sample, exact: bool) -> Score:
    """If `exact`, on the backend's counts; otherwise on the closed forms."""
    verdict = by_the_rules(sample.job, sample.tiling)
    cells: dict[str, object] = {
        "legal": int(not verdict.errors),
        "errors": " ".join(verdict.errors or ()),
        "cautions": " ".join(verdict.cautions or ()),
    }
    if "L1" in verdict.buffers:
        cells["l1_bytes"] = verdict.buffers["L1"].used_bytes
    if verdict.errors:
        return Score(False, math.nan, cells)
    predicted = sample.job.kernel.predict(sample.job, sample.tiling, exact)
    return Score(True, predicted.time_us, {**cells, "predicted_us": predicted.time_us, **predicted.traffic()})


def scored_csv(table: Table, scores: list[Score]) -> str:
    """The columns of an earlier scoring give way to the new ones."""
    added = set(map(column_key, ADDED_COLUMNS))
    kept = [index for index, name in enumerate(table.header) if column_key(name) not in added]
    rows = (
        [*(row.cells[index] for index in kept), *(score.cells.get(name, "") for name in ADDED_COLUMNS)]
        for row, score in zip(table.rows, scores, strict=True)
    )
    return csv_text([[*(table.header[index] for index in kept), *ADDED_COLUMNS], *rows])
