"""Predicted against measured times."""

from typing import NamedTuple

import numpy as np

from autotune.core.arrays import Flags, Floats, Ints, Mask
from autotune.core.tiling import Tiling
from autotune.kernels.job import Job

CLEARLY_SLOWER = 1.1  # two times with a smaller ratio may differ by noise alone
CONTENDER_FACTOR = 2  # a contender's time is within so many times the best that is known for its problem
MOST_GROUPS = 12  # of one kind in a breakdown


class Sample(NamedTuple):
    """One row of a table."""

    job: Job
    tiling: Tiling
    time_us: float = np.nan
    default_us: float = np.nan  # of the vendor's own choice
    source: str = ""


class Accuracy(NamedTuple):
    """A figure is NaN where the rows do not give it."""

    rows: int
    median_error: float = np.nan
    mean_error: float = np.nan
    pairs: float = np.nan  # share of pairs of one problem that are ordered rightly
    pick: float = np.nan  # time of the row predicted fastest over the best: geometric mean
    worst_pick: float = np.nan


def _pair_scores(measured_us: Floats, predicted_us: Floats) -> tuple[float, int]:
    """Of the pairs of rows that clearly differ: how many are ordered rightly, a tie counting half, and of how many."""
    right, pairs = 0.0, 0
    for time_us, prediction_us in zip(measured_us, predicted_us, strict=True):
        of_slower_us = predicted_us[measured_us > CLEARLY_SLOWER * time_us]
        right += (np.sign(of_slower_us - prediction_us) + 1).sum() / 2
        pairs += len(of_slower_us)
    return right, pairs


class Measured(NamedTuple):
    times_us: Floats
    problems: Ints  # equal for rows of one chip, problem, state of L2 and source
    contenders: Mask

    @classmethod
    def of(cls, samples: list[Sample]) -> "Measured":
        keys = [(each.job.chip.name, each.job.problem, each.job.l2, each.source) for each in samples]
        numbers = {key: number for number, key in enumerate(dict.fromkeys(keys))}
        problems = np.array([numbers[key] for key in keys])
        times_us = np.array([each.time_us for each in samples])
        best_us = np.full(len(numbers), np.inf)
        np.fmin.at(best_us, problems, np.fmin(times_us, [each.default_us for each in samples]))
        return cls(times_us, problems, contenders=times_us <= CONTENDER_FACTOR * best_us[problems])

    def accuracy(self, predicted_us: Floats, among: Flags = True) -> Accuracy:
        """Over those rows that have both times."""
        rows = np.flatnonzero(among & np.isfinite(predicted_us) & np.isfinite(self.times_us))
        if not len(rows):
            return Accuracy(rows=0)
        rows = rows[np.argsort(self.problems[rows], kind="stable")]
        by_problem = np.split(rows, np.flatnonzero(np.diff(self.problems[rows])) + 1)
        times = [(self.times_us[group], predicted_us[group]) for group in by_problem]
        right, pairs = np.sum([_pair_scores(measured, predicted) for measured, predicted in times], axis=0)
        picks = [measured[predicted.argmin()] / measured.min() for measured, predicted in times if len(measured) > 1]
        errors = np.abs(predicted_us[rows] / self.times_us[rows] - 1)
        return Accuracy(
            rows=len(rows),
            median_error=float(np.median(errors)),
            mean_error=float(errors.mean()),
            pairs=right / pairs if pairs else np.nan,
            pick=np.exp(np.log(picks).mean()) if picks else np.nan,
            worst_pick=max(picks, default=np.nan),
        )

    def breakdown(self, samples: list[Sample], predicted_us: Floats) -> dict[str, Accuracy]:
        """All rows and contenders; and contenders by source and by the kernel's variant, where there are several."""
        groups: dict[str, Flags] = {"all rows": True, "contenders": self.contenders}
        sources = np.array([each.source for each in samples])
        variants = np.array([each.job.kernel.variant(each.tiling) if each.tiling else "" for each in samples])
        for labels in (sources, variants):
            if 1 < len(distinct := np.unique(labels)) <= MOST_GROUPS:
                groups |= {f"contenders, {label}": self.contenders & (labels == label) for label in distinct}
        figures = {name: self.accuracy(predicted_us, rows) for name, rows in groups.items()}
        return {name: each for name, each in figures.items() if each.rows}
