"""A Gaussian process over tilings, which learns the model's error from a study's trials.

It is a sum of small parts: an offset, a slope on the model's time, one on its pipes, a curve per trait, and one over
all traits together. On a clock's times each part's size is fitted, so that a trait which matters gets the weight.
"""

import math
from collections.abc import Iterator
from functools import cache

import numpy as np

from autotune.core.arrays import Floats
from autotune.search.features import LEVELS_PER_UNIT, Features

# Standard deviations before any trial, in log time.
OFFSET_SD, SLOPE_SD, PIPE_SD, JOINT_SD, TRAIT_SD = 1.0, 0.2, 0.08, 0.025, 0.02
ROUGHNESS_SD = 0.005  # what no feature explains, even of exact times
SIZE_DOUBT = 1.6  # of the log of each part's variance
SIZE_BOUNDS = (-3, 6)  # on the change of that log
FIT_STEPS = 30
JOINT_LENGTH = 3.0  # in units of traits
LEAST_DOUBT = 1e-4
FARTHEST_GAP = 7  # standard deviations; beyond it, an improvement is certain or impossible


def _covariances(left: Features, right: Features, centre: Features) -> Iterator[Floats]:
    """Of each part at unit size, shaped (left, right)."""
    yield np.ones((len(left.log_us), len(right.log_us)))
    yield np.outer(left.log_us - centre.log_us, right.log_us - centre.log_us)
    yield (left.shares - centre.shares).T @ (right.shares - centre.shares)
    a, b = ((side.levels - centre.levels) / (LEVELS_PER_UNIT * JOINT_LENGTH) for side in (left, right))
    yield np.exp(a.T @ b - (a * a).sum(axis=0)[:, None] / 2 - (b * b).sum(axis=0) / 2)
    for ours, theirs in zip(left.levels, right.levels, strict=True):
        gap_units = (np.arange(ours.min(), ours.max() + 1)[:, None] - theirs) / LEVELS_PER_UNIT
        yield np.exp(-(gap_units**2) / 2).take(ours - ours.min(), 0)


def _likeliest_variances(parts: Floats, residuals: Floats, prior: Floats) -> Floats:
    """The size of each part, under log-normal priors."""
    from scipy.optimize import minimize  # 0.25 s, which a search on the backend is spared

    def cost_and_slopes(change: Floats) -> tuple[float, Floats]:
        variances = prior * np.exp(change)
        covariance = np.tensordot(variances, parts, 1)
        inverse = np.linalg.inv(covariance)
        weights = inverse @ residuals
        misfit = residuals @ weights + np.linalg.slogdet(covariance)[1]
        slopes = variances * np.tensordot(parts, inverse - np.outer(weights, weights), 2)
        return misfit + change @ change / SIZE_DOUBT**2, slopes + 2 * change / SIZE_DOUBT**2

    bounds, start = [SIZE_BOUNDS] * len(prior), np.zeros(len(prior))
    change: Floats = minimize(cost_and_slopes, start, jac=True, bounds=bounds, options={"maxiter": FIT_STEPS}).x
    return prior * np.exp(change)


class Surrogate:
    def __init__(self, seen: Features, values: Floats, noise_sd: float) -> None:
        self._seen, self._centre, self._offset = seen, seen.at([0]), float(np.median(values))
        parts = np.array([*_covariances(seen, seen, self._centre), np.eye(len(values))])
        trait_sds = [TRAIT_SD] * len(seen.levels)
        variances = np.array([OFFSET_SD, SLOPE_SD, PIPE_SD, JOINT_SD, *trait_sds, max(noise_sd, ROUGHNESS_SD)]) ** 2
        self._residuals = values - self._offset
        self._variances = _likeliest_variances(parts, self._residuals, variances) if noise_sd else variances
        self._inverse = np.linalg.inv(np.tensordot(self._variances, parts, 1))

    def __call__(self, wanted: Features) -> tuple[Floats, Floats]:
        """The mean at each of `wanted`, and its standard deviation."""
        across = np.zeros((len(wanted.log_us), len(self._residuals)))
        for variance, part in zip(self._variances, _covariances(wanted, self._seen, self._centre), strict=False):
            across += variance * part
        weights = across @ self._inverse
        offset, slope, pipes, *traits, _ = self._variances
        prior = offset + sum(traits) + slope * (wanted.log_us - self._centre.log_us) ** 2
        prior += pipes * ((wanted.shares - self._centre.shares) ** 2).sum(axis=0)
        posterior = prior - (weights * across).sum(axis=1)
        return self._offset + weights @ self._residuals, np.sqrt(np.maximum(posterior, LEAST_DOUBT**2))


@cache
def _improvement_curve() -> tuple[Floats, Floats]:
    """The log of a unit normal's expected improvement, by the gap. NumPy has no erf."""
    gaps = np.linspace(-FARTHEST_GAP, FARTHEST_GAP, 701)
    chances = np.array([math.erfc(-gap / math.sqrt(2)) / 2 for gap in gaps])
    return gaps, np.log(gaps * chances + np.exp(-(gaps**2) / 2) / math.sqrt(2 * math.pi))


def log_expected_improvement(best: float, mean: Floats, doubt: Floats) -> Floats:
    gap = (best - mean) / doubt
    beyond_the_curve = np.log(np.maximum(gap / FARTHEST_GAP, 1))
    return np.asarray(np.log(doubt) + np.interp(gap, *_improvement_curve()) + beyond_the_curve)
