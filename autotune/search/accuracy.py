"""Predicted against measured times."""

from typing import NamedTuple

import numpy as np

from autotune.core.arrays import Array
from autotune.core.tiling import Tiling
from autotune.kernels.job import Job

APART = 1.1  # two times nearer than this may be noise
CONTENDER_FACTOR = 2


class Sample(NamedTuple):
    """One row of a table."""

    job: Job
    tiling: Tiling
    time_us: float = np.nan
    default_us: float = np.nan  # of the vendor's own choice
    source: str = ""


class Accuracy(NamedTuple):
    rows: int
    median_error: float
    mean_error: float
    pairs: float  # share of pairs of one problem that are ordered rightly; NaN without any
    pick: float  # time of the row predicted fastest over the best: geometric mean
    worst_pick: float


class Measured(NamedTuple):
    times_us: Array
    problems: Array  # equal for rows of one chip, problem and source
    contenders: Array

    @classmethod
    def of(cls, samples: list[Sample]) -> "Measured":
        numbers: dict[object, int] = {}
        problems = np.array(
            [numbers.setdefault((each.job.chip.name, each.job.problem, each.source), len(numbers)) for each in samples]
        )
        times_us, best_us = np.array([each.time_us for each in samples]), np.full(len(numbers), np.inf)
        np.fmin.at(best_us, problems, np.fmin(times_us, [each.default_us for each in samples]))
        return cls(times_us, problems, times_us <= CONTENDER_FACTOR * best_us[problems])

    def accuracy(self, predicted_us: Array, rows: Array = True) -> Accuracy:
        """Over those of `rows` that have both times."""
        rows = np.flatnonzero(rows & np.isfinite(predicted_us) & np.isfinite(self.times_us))
        if not len(rows):
            return Accuracy(0, *[np.nan] * 5)
        rows = rows[np.argsort(self.problems[rows], kind="stable")]
        right, pairs, picks = 0.0, 0, []
        for group in np.split(rows, np.flatnonzero(np.diff(self.problems[rows])) + 1):
            measured, predicted = self.times_us[group], predicted_us[group]
            for time_us, prediction in zip(measured, predicted, strict=True):
                slower = predicted[measured > APART * time_us]
                right, pairs = right + (np.sign(slower - prediction) + 1).sum() / 2, pairs + len(slower)
            if len(group) > 1:
                picks.append(measured[predicted.argmin()] / measured.min())
        errors = np.abs(predicted_us[rows] / self.times_us[rows] - 1)
        pick = (np.exp(np.log(picks).mean()), max(picks)) if picks else (np.nan, np.nan)
        return Accuracy(len(rows), np.median(errors), errors.mean(), right / pairs if pairs else np.nan, *pick)

    def breakdown(self, samples: list[Sample], predicted_us: Array) -> dict[str, Accuracy]:
        """All rows and contenders; and contenders by source and by mode, where there are several."""
        groups = {"all rows": True, "contenders": self.contenders}
        modes = [each.job.kernel.variant(each.tiling) for each in samples]
        for labels in ([each.source for each in samples], modes):
            if 1 < len(set(labels)) <= 12:
                groups |= {
                    f"contenders, {label}": self.contenders & (np.array(labels) == label)
                    for label in sorted(set(labels))
                }
        figures = {name: self.accuracy(predicted_us, rows) for name, rows in groups.items()}
        return {name: each for name, each in figures.items() if each.rows}
