"""Fits the model's rates to measured times."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import msgspec
import numpy as np

from autotune.core.arrays import Array
from autotune.core.errors import InputError
from autotune.core.rates import PRIORS, Rates
from autotune.cost.counts import stack
from autotune.cost.timing import timing
from autotune.kernels.cube.predicted import CubePredicted
from autotune.search.accuracy import Measured, Sample

MIN_ROWS = 8
FOLDS = 5
NOISE = 0.03  # of one log time; beyond it an error counts linearly, so that disturbed rows do not rule
OTHER_ROW_WEIGHT = 0.4  # against a contender's
DETERMINED_SPREAD = 0.75  # of the prior's: a table that leaves a rate vaguer than this does not move it
_LOW, _HIGH = (np.log([getattr(prior, end) for prior in PRIORS.values()]) for end in ("low", "high"))
_PRIOR_SPREAD = (_HIGH - _LOW) / 4


class Fit(NamedTuple):
    rates: Rates
    held: tuple[str, ...]  # rates that the rows could not determine


def _counted(sample: Sample) -> CubePredicted:
    if not isinstance(predicted := sample.job.kernel.predict(sample.job, sample.tiling), CubePredicted):
        raise InputError(
            f"the {sample.job.kernel.name} kernel's model does not use a chip's rates, so it cannot fit them"
        )
    return predicted


class Evidence:
    """Measured rows with the backend's counts, which no rate affects, so they are made once."""

    def __init__(self, samples: list[Sample], track: Callable[[list[Sample]], Iterable[Sample]] = iter) -> None:
        self.samples, self.measured = samples, Measured.of(samples)
        counted = [_counted(each) for each in track(samples)]
        self.groups = []
        for name in dict.fromkeys(each.job.chip.name for each in samples):
            rows = [row for row, each in enumerate(samples) if each.job.chip.name == name]
            counts = stack([counted[row].setup for row in rows]), stack([counted[row].counts for row in rows])
            self.groups.append((rows, samples[rows[0]].job.chip, *counts))

    def predicted_us(self, rates: Rates) -> Array:
        times_us = np.empty(len(self.samples))
        for rows, chip, setup, traffic in self.groups:
            times_us[rows] = timing(msgspec.structs.replace(chip, rates=rates), setup, traffic).total_us
        return times_us

    def weights(self, rows: Array) -> Array:
        """A problem counts as the square root of its rows, so that a few large sweeps do not rule."""
        weights = rows * np.where(self.measured.contenders, 1, OTHER_ROW_WEIGHT)
        return weights / np.sqrt(np.maximum(np.bincount(self.measured.problems, weights), 1))[self.measured.problems]

    def fit(self, start: Rates, rows: Array = True, fixed: Iterable[str] = ()) -> Fit:
        """Least robust log error on `rows`, each rate drawn towards `start` and kept within its range."""
        from scipy.optimize import least_squares

        given, root_weights = np.array(msgspec.structs.astuple(start)), np.sqrt(self.weights(rows))
        centre = np.log(np.maximum(given, 1e-300))

        def rates_of(free: Array, values: Array) -> Rates:
            rates = given.copy()
            rates[free] = np.exp(values)
            return Rates(*rates.tolist())

        def solve(free: Array, guess: Array) -> tuple[Array, Array]:
            def residuals(values: Array) -> Array:
                errors = np.log(self.predicted_us(rates_of(free, values)) / self.measured.times_us) / NOISE
                soft = errors * np.sqrt(2 / (1 + np.sqrt(1 + errors**2)))
                return np.append(soft * root_weights, (values - centre[free]) / _PRIOR_SPREAD[free])

            bounds = np.minimum(_LOW, centre)[free] - 1e-9, np.maximum(_HIGH, centre)[free] + 1e-9
            solved = least_squares(residuals, guess, bounds=bounds, x_scale=_PRIOR_SPREAD[free], ftol=1e-5, max_nfev=60)
            return solved.x, np.sqrt(np.diag(np.linalg.inv(solved.jac.T @ solved.jac)))

        free = np.flatnonzero([name not in fixed for name in PRIORS])
        values, spreads = solve(free, centre[free])
        determined = spreads < DETERMINED_SPREAD * _PRIOR_SPREAD[free]
        free, values = free[determined], values[determined]
        rates = rates_of(free, solve(free, values)[0]) if len(free) else start
        return Fit(rates, tuple(name for index, name in enumerate(PRIORS) if index not in free))

    @property
    def has_several_problems(self) -> bool:
        return bool(self.measured.problems.max() > 0)

    def cross_validated_us(self, start: Rates, fixed: Iterable[str] = ()) -> Array:
        """Each row's time by a fit that did not see its problem or, in a table of one problem, the row."""
        units = self.measured.problems if self.has_several_problems else np.arange(len(self.samples))
        folds, times_us = np.random.default_rng(0).permutation(units.max() + 1)[units] % FOLDS, np.empty(len(units))
        for fold in np.unique(folds):
            times_us[folds == fold] = self.predicted_us(self.fit(start, folds != fold, fixed).rates)[folds == fold]
        return times_us
