"""Fits the model to measured times: first its rates, then the learner to what they leave."""

from collections import defaultdict
from collections.abc import Container, Iterator
from functools import partial
from typing import NamedTuple

import msgspec
import numpy as np

from autotune.core.arrays import Flags, Floats, Ints, Mask, Numbers
from autotune.core.chip import Chip
from autotune.core.errors import InputError
from autotune.core.learned import CardCorrection
from autotune.core.rates import PRIORS, Rates
from autotune.cost.correction import Outlook, correction_of
from autotune.cost.counts import Setup, Traffic, stack
from autotune.cost.features import physical_features
from autotune.cost.timing import Terms, timing
from autotune.kernels.cube.predicted import CubePredicted
from autotune.kernels.predicted import predict_all
from autotune.search.accuracy import Measured, Sample
from autotune.search.learning import card_correction, strays

MIN_ROWS = 8
FOLDS = 5
CALIBRATION_ROUNDS = 2  # the shipped correction reads the pipes' shares, which move with the rates
NOISE = 0.03  # of one log time; beyond it an error counts linearly, so that disturbed rows do not rule
OTHER_ROW_WEIGHT = 0.4  # against a contender's
DETERMINED_SD = 0.75  # of the prior's: a table that leaves a rate vaguer than this does not move it
LEAST_RATE = 1e-300  # stands for 0, which has no log
BOUND_MARGIN = 1e-9  # the solver must start strictly within its bounds
TOLERANCE, MOST_STEPS = 1e-5, 60  # of the solver
_LOG_LOW = np.log([prior.low for prior in PRIORS.values()])
_LOG_HIGH = np.log([prior.high for prior in PRIORS.values()])
_PRIOR_SD = (_LOG_HIGH - _LOG_LOW) / 4  # a rate's range is two standard deviations each way


class Fit(NamedTuple):
    rates: Rates
    held: tuple[str, ...]  # rates that the rows could not determine
    correction: CardCorrection | None = None
    strays: tuple[int, ...] = ()  # rows that were left out, as too far from the others

    def applied_to(self, chip: Chip) -> Chip:
        return msgspec.structs.replace(chip, rates=self.rates, correction=self.correction)


class Modelled(NamedTuple):
    """Rows under some rates, as a correction takes them."""

    features: dict[str, Floats]
    formula_us: Floats
    least_us: Floats

    def only(self, rows: Mask) -> "Modelled":
        features = {name: values[rows] for name, values in self.features.items()}
        return Modelled(features, self.formula_us[rows], self.least_us[rows])


def _counted(samples: list[Sample]) -> list[CubePredicted]:
    counted = []
    for predicted in predict_all([(each.job, each.tiling) for each in samples]):
        if not isinstance(predicted, CubePredicted):
            name = predicted.job.kernel.name
            raise InputError(f"the {name} kernel's model does not use a chip's rates, so it cannot fit them")
        counted.append(predicted)
    return counted


class ChipRows(NamedTuple):
    """The rows of one chip, stacked for the timing formula."""

    rows: list[int]
    chip: Chip
    setup: Setup
    traffic: Traffic


class Evidence:
    """Measured rows with the backend's counts, which no rate affects, so they are made once."""

    def __init__(self, samples: list[Sample], trust: Numbers = 1) -> None:
        """`trust` weighs each row in a fit of the rates."""
        self.samples, self.measured, self._trust = samples, Measured.of(samples), trust
        counted = _counted(samples)
        self.by_chip = []
        chips = [(each.job.chip.name, each.job.chip.file) for each in samples]  # two files may share a name
        for chip in dict.fromkeys(chips):
            rows = [row for row, each in enumerate(chips) if each == chip]
            setup = stack([counted[row].setup for row in rows])
            traffic = stack([counted[row].counts for row in rows])
            reuses = {name: getattr(traffic, name).compacted() for name in ("a_reuse", "b_reuse", "c_reuse")}
            traffic = traffic._replace(**reuses)
            self.by_chip.append(ChipRows(rows, samples[rows[0]].job.chip, setup, traffic))

    def _terms(self, rates: Rates) -> Iterator[tuple[ChipRows, Terms]]:
        for group in self.by_chip:
            chip = msgspec.structs.replace(group.chip, rates=rates)
            yield group._replace(chip=chip), timing(chip, group.setup, group.traffic)

    def formula_us(self, rates: Rates) -> Floats:
        times_us = np.empty(len(self.samples))
        for group, terms in self._terms(rates):
            times_us[group.rows] = terms.total_us
        return times_us

    def sensitivities(self, rates: Rates) -> Floats:
        """By [row, rate]: how far the log time moves with one standard deviation of the rate's prior."""
        logs = np.log(self.formula_us(rates))
        moved = (
            np.log(self.formula_us(msgspec.structs.replace(rates, **{name: getattr(rates, name) * np.exp(sd)})))
            for name, sd in zip(PRIORS, _PRIOR_SD, strict=True)
        )
        return np.column_stack([each - logs for each in moved])

    def modelled(self, rates: Rates) -> Modelled:
        features: dict[str, Floats] = defaultdict(partial(np.empty, len(self.samples)))
        formula_us, least_us = np.empty((2, len(self.samples)))
        for group, terms in self._terms(rates):
            formula_us[group.rows], least_us[group.rows] = terms.total_us, terms.least_us
            for name, values in physical_features(group.chip, group.setup, group.traffic, terms).items():
                features[name][group.rows] = values
        return Modelled(dict(features), formula_us, least_us)

    def outlook(self, chip: Chip) -> Outlook:
        """With the rates and the correction of `chip`, on each row's own part."""
        return correction_of(chip)(*self.modelled(chip.rates))

    def weights(self, rows: Flags) -> Floats:
        """A problem counts as the square root of its rows, so that a few large sweeps do not rule."""
        weights = rows * np.where(self.measured.contenders, 1, OTHER_ROW_WEIGHT)
        of_problem = np.maximum(np.bincount(self.measured.problems, weights), 1)
        return np.asarray(self._trust * weights / np.sqrt(of_problem)[self.measured.problems])

    def fit(
        self,
        start: Rates,
        rows: Flags = True,
        fixed: Container[str] = (),
        factors: Numbers = 1,
        guess: Rates | None = None,
    ) -> Fit:
        """Least robust log error on `rows`, each rate drawn towards `start` and kept within its range.

        `factors` correct the formulas' times. The solver begins at `guess`, or else at `start`.
        """
        from scipy.optimize import least_squares  # 0.25 s, which the commands that only read a fit are spared

        given = np.array(msgspec.structs.astuple(start))
        log_given = np.log(np.maximum(given, LEAST_RATE))
        log_low = np.minimum(_LOG_LOW, log_given) - BOUND_MARGIN
        log_high = np.maximum(_LOG_HIGH, log_given) + BOUND_MARGIN
        root_weights = np.sqrt(self.weights(rows))

        def rates_of(free: Ints, log_rates: Floats) -> Rates:
            rates = given.copy()
            rates[free] = np.exp(log_rates)
            return Rates(*rates.tolist())

        def solve(free: Ints, guess: Floats) -> tuple[Floats, Floats]:
            """The logs of the free rates, and their standard deviations."""

            def residuals(log_rates: Floats) -> Floats:
                times_us = factors * self.formula_us(rates_of(free, log_rates))
                errors = np.log(times_us / self.measured.times_us) / NOISE
                softened = errors * np.sqrt(2 / (1 + np.sqrt(1 + errors**2)))  # squared, the pseudo-Huber loss
                from_start = (log_rates - log_given[free]) / _PRIOR_SD[free]
                return np.append(softened * root_weights, from_start)

            bounds = log_low[free], log_high[free]
            solved = least_squares(
                residuals, guess, bounds=bounds, x_scale=_PRIOR_SD[free], ftol=TOLERANCE, max_nfev=MOST_STEPS
            )
            return solved.x, np.sqrt(np.diag(np.linalg.inv(solved.jac.T @ solved.jac)))

        free = np.flatnonzero([name not in fixed for name in PRIORS])
        log_rates, sds = solve(free, np.log(np.maximum(msgspec.structs.astuple(guess or start), LEAST_RATE))[free])
        is_determined = sds < DETERMINED_SD * _PRIOR_SD[free]
        free, rates = free[is_determined], start
        if len(free):
            log_rates, _ = solve(free, log_rates[is_determined])
            rates = rates_of(free, log_rates)
        return Fit(rates, held=tuple(name for index, name in enumerate(PRIORS) if index not in free))

    def calibrated(self, chip: Chip, rows: Mask) -> Fit:
        """The rates from those of `chip` on, and a correction in place of any that it has."""
        shipped = correction_of(msgspec.structs.replace(chip, correction=None))
        before = shipped(*self.modelled(chip.rates).only(rows))
        errors = np.log(self.measured.times_us[rows] / before.time_us)
        left_out = np.flatnonzero(rows)[strays(before.places, errors, self.measured.problems[rows])]
        fit, rows = Fit(chip.rates, ()), rows & ~np.isin(np.arange(len(rows)), left_out)
        for _ in range(CALIBRATION_ROUNDS):
            modelled = self.modelled(fit.rates)
            fit = self.fit(chip.rates, rows, factors=shipped(*modelled).time_us / modelled.formula_us, guess=fit.rates)
        modelled = self.modelled(fit.rates).only(rows)
        errors = np.log(self.measured.times_us[rows] / shipped(*modelled).time_us)
        return fit._replace(
            correction=card_correction(shipped, modelled.features, errors, self.measured.problems[rows]),
            strays=tuple(left_out.tolist()),
        )

    @property
    def has_several_problems(self) -> bool:
        return bool(self.measured.problems.max() > 0)

    def cross_validated_us(self, chip: Chip) -> Floats:
        """Each row's time by a fit that did not see its problem or, in a table of one problem, the row."""
        units = self.measured.problems if self.has_several_problems else np.arange(len(self.samples))
        folds = np.random.default_rng(0).permutation(int(units.max()) + 1)[units] % FOLDS
        times_us = np.empty(len(units))
        for fold in np.unique(folds):
            left_out = folds == fold
            times_us[left_out] = self.outlook(self.calibrated(chip, ~left_out).applied_to(chip)).time_us[left_out]
        return times_us
