"""Fits the rates, and then the learner to what they leave, on some of the rows.

The learner's lengths and sizes are those under which the errors are likeliest. Beside the correction that ships, the
errors have parts that belong to one problem, one source, or one source's unknown tilings; these are its noise.
"""

from typing import NamedTuple

import msgspec
import numpy as np
from fitted_rows import OTHER, START
from scipy.linalg import lapack
from scipy.optimize import minimize

from autotune.core.learned import Learned, Side, Widths
from autotune.cost.correction import Correction, placed, smooth_part
from autotune.cost.features import PIPE_SHARES
from autotune.cost.learner import Process, likeness
from autotune.search.calibration import Fit
from autotune.search.learning import condensed

CENTRES = 448
LENGTH, LENGTH_DOUBT = 3.0, 0.5  # of each feature before the fit, and of its log
SLOPE_DOUBT, SIZE_DOUBT = 0.1, 0.7
ROUNDS = (12, 10)  # steps of the solver, between which disturbed rows are sought
DISTURBED_SDS = 2.5  # a row that lies farther from what the others predict gets more noise
UNKNOWN_TILING_WEIGHT = 0.2  # in placing the centres' means
LEAST_VARIANCE = 1e-5
UNCALIBRATED = Widths(Side(2, 2), Side(2, 2))
SCALE_FEATURES = (*(name for name in PIPE_SHARES if name != "hbm_share"), "eviction_share")


class Sizes(NamedTuple):
    """Standard deviations in natural logs, but for the last."""

    smooth: float = 0.04
    stand_in: float = 0.05  # a smooth part of its own for each source whose tilings are not known
    problem: float = 0.01
    tiling: float = 0.02
    noise: float = 0.01
    source: float = 0.015
    stand_in_noise: float = 0.05
    tiling_length: float = 0.7


class Likelihood:
    """Twice the negative log posterior of [log lengths, slopes of the log scale, log sizes], with its slopes."""

    def __init__(self, features, errors, problems, sources, is_stand_in):
        table = np.column_stack(list(features.values()))
        self.centred, self.errors, self.is_stand_in = table - table.mean(axis=0), errors, is_stand_in
        self.shares = self.centred[:, [list(features).index(name) for name in SCALE_FEATURES]]
        self.same_source = sources[:, None] == sources
        self.same_stand_in = self.same_source & is_stand_in[:, None] & is_stand_in
        self.left, self.right = np.nonzero(problems[:, None] == problems)
        self.pair_gaps = (self.centred[self.left] - self.centred[self.right]) ** 2
        self.disturbance = np.zeros(len(errors))
        counts = len(features), len(SCALE_FEATURES), len(Sizes._fields)
        self.prior = np.concatenate([np.full(counts[0], np.log(LENGTH)), np.zeros(counts[1]), np.log(Sizes())])
        self.prior_sds = np.repeat([LENGTH_DOUBT, SLOPE_DOUBT, SIZE_DOUBT], counts)
        self._cuts = np.cumsum(counts[:2])

    def unpacked(self, values):
        log_lengths, slopes, log_sizes = np.split(values, self._cuts)
        return np.exp(log_lengths), slopes, Sizes(*np.exp(log_sizes).tolist())

    def __call__(self, values):
        lengths, slopes, sizes = self.unpacked(values)
        variances, pairs, rows = Sizes(*np.square(sizes)), (self.left, self.right), len(self.errors)
        where, scale = self.centred / lengths, np.exp(self.shares @ slopes)
        alike, pair_scale = likeness(where, where) * np.outer(scale, scale), scale[self.left] * scale[self.right]
        apart = np.sqrt(self.pair_gaps @ lengths**-2 / variances.tiling_length + 1e-12)
        of_problem, of_tiling = variances.problem * pair_scale, variances.tiling * pair_scale * np.exp(-apart)
        of_run, of_stand_in = variances.noise * scale**2, variances.stand_in_noise * self.is_stand_in
        smooth = alike * (variances.smooth + variances.stand_in * self.same_stand_in)
        covariance = smooth + variances.source * self.same_source + variances.stand_in_noise * self.same_stand_in
        covariance[pairs] += of_problem + of_tiling
        covariance[np.diag_indices(rows)] += of_run + of_stand_in + self.disturbance + LEAST_VARIANCE
        factor, _ = lapack.dpotrf(covariance, lower=True)
        inverse, _ = lapack.dpotri(factor, lower=True)
        self.inverse, self.noise = inverse + np.tril(inverse, -1).T, covariance - variances.smooth * alike
        weights = self.inverse @ self.errors
        cost = self.errors @ weights + 2 * np.log(np.diag(factor)).sum()

        # The cost's slope along any change of the covariance is the sum of that change times this.
        pull = self.inverse - np.outer(weights, weights)
        on_smooth, on_alike, on_pairs, on_rows = pull * smooth, pull * alike, pull[pairs], np.diag(pull)
        by_length = 2 * (where**2).T @ on_smooth.sum(axis=1) - 2 * (where * (on_smooth @ where)).sum(axis=0)
        by_length += (on_pairs * of_tiling / apart) @ self.pair_gaps / lengths**2 / variances.tiling_length
        by_scale = (
            on_smooth.sum(axis=1) + np.bincount(self.left, on_pairs * (of_problem + of_tiling)) + on_rows * of_run
        )
        by_size = Sizes(
            smooth=variances.smooth * on_alike.sum(),
            stand_in=variances.stand_in * on_alike[self.same_stand_in].sum(),
            problem=on_pairs @ of_problem,
            tiling=on_pairs @ of_tiling,
            noise=on_rows @ of_run,
            source=variances.source * pull[self.same_source].sum(),
            stand_in_noise=variances.stand_in_noise * pull[self.same_stand_in].sum() + on_rows @ of_stand_in,
            tiling_length=on_pairs @ (of_tiling * apart) / 2,
        )
        from_prior = (values - self.prior) / self.prior_sds
        slopes = np.concatenate([by_length, 2 * self.shares.T @ by_scale, 2 * np.array(by_size)])
        return cost + from_prior @ from_prior, slopes + 2 * from_prior / self.prior_sds

    def discount_disturbed_rows(self, values):
        for _ in range(2):
            self(values)
            left_out_variance = 1 / np.diag(self.inverse)
            left_out_error = self.inverse @ self.errors * left_out_variance
            excess = (left_out_error / DISTURBED_SDS) ** 2 - (left_out_variance - self.disturbance)
            self.disturbance = 3 * np.maximum(excess, 0)

    def likeliest(self):
        values, unit = self.prior, 0.3 * self.prior_sds  # the solver's first step is one unit long

        def in_units(steps):
            cost, slopes = self(steps * unit)
            return cost, slopes * unit

        self.discount_disturbed_rows(values)
        for steps in ROUNDS:
            limits = {"maxfun": steps, "maxiter": steps}
            values = minimize(in_units, values / unit, jac=True, method="L-BFGS-B", options=limits).x * unit
            self.discount_disturbed_rows(values)
        self(values)
        return self.unpacked(values)


def _learned(features, errors, problems, sources, is_stand_in):
    likelihood = Likelihood(features, errors, problems, sources, is_stand_in)
    lengths, slopes, sizes = likelihood.likeliest()
    learned = Learned(
        lengths=dict(zip(features, lengths.round(3).tolist(), strict=True)),
        scale_slopes=dict(zip(SCALE_FEATURES, slopes.round(4).tolist(), strict=True)),
        scale_offset=round(-float(slopes @ [features[name].mean() for name in SCALE_FEATURES]), 4),
        **{f"{name}_sd": round(getattr(sizes, name), 5) for name in ("smooth", "problem", "tiling", "noise", "source")},
        tiling_length=round(sizes.tiling_length, 3),
        time_widths=UNCALIBRATED,
        gain_widths=UNCALIBRATED,
        centres=None,
    )
    process = Process([smooth_part(learned.smooth_sd)], placed(learned, features), errors, likelihood.noise)
    weights = np.where(is_stand_in, UNKNOWN_TILING_WEIGHT, 1) / np.sqrt(np.bincount(problems)[problems])
    centres = condensed(process, features, weights, lambda of: placed(learned, of), CENTRES)
    return msgspec.structs.replace(learned, centres=centres)


class Model(NamedTuple):
    fit: Fit
    correction: Correction


def fitted(evidence, rows):
    fit = evidence.fit(START, rows)
    rows = rows & (evidence.known != OTHER)
    features, formula_us, _ = evidence.modelled(fit.rates).only(rows)
    errors, problems = np.log(evidence.measured.times_us[rows] / formula_us), evidence.measured.problems[rows]
    return Model(
        fit, Correction(_learned(features, errors, problems, evidence.sources[rows], ~evidence.is_exact[rows]))
    )
