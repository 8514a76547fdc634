"""A Gaussian process on log(measured / predicted).

It is a sum of small parts: an offset, a slope on the model's time, one on its pipes, a curve per trait, and one over
all traits together. Each part's size is fitted, so that a trait which turns out to matter gets the weight.
"""

from collections.abc import Iterator

import numpy as np
from scipy.optimize import minimize

from autotune.arrays import Array
from autotune.device.features import LEVELS_PER_UNIT, Features

# Standard deviations before any measurement, in log time.
OFFSET_SD, SLOPE_SD, PIPE_SD, JOINT_SD, TRAIT_SD, NOISE_SD = 1.0, 0.2, 0.08, 0.025, 0.02, 0.02
SIZE_DOUBT = 1.6  # of the log of each part's variance
JOINT_LENGTH = 3.0  # in units of traits
_LIKENESS = np.exp(-0.5 * (np.arange(1024) / LEVELS_PER_UNIT) ** 2).astype(np.float32)


def _parts(left: Features, right: Features, centre: Features) -> Iterator[Array]:
    """Each part's covariance at unit size, shaped (left, right)."""
    yield np.ones((len(left.log_us), len(right.log_us)), np.float32)
    yield np.outer(left.log_us - centre.log_us, right.log_us - centre.log_us)
    yield (left.shares - centre.shares).T @ (right.shares - centre.shares)
    a, b = ((side.levels - centre.levels) / np.float32(LEVELS_PER_UNIT * JOINT_LENGTH) for side in (left, right))
    yield np.exp(a.T @ b - (a * a).sum(axis=0)[:, None] / 2 - (b * b).sum(axis=0) / 2)
    for ours, theirs in zip(left.levels, right.levels, strict=True):
        yield _LIKENESS[np.abs(np.arange(ours.min(), ours.max() + 1)[:, None] - theirs)].take(ours - ours.min(), 0)


def _fitted_variances(parts: Array, residuals: Array, prior: Array) -> Array:
    """The likeliest size of each part, under log-normal priors."""

    def cost(change: Array) -> tuple[float, Array]:
        variances = prior * np.exp(change)
        covariance = np.tensordot(variances, parts, 1)
        inverse = np.linalg.inv(covariance)
        weights = inverse @ residuals
        slopes = variances * np.tensordot(parts, inverse - np.outer(weights, weights), 2)
        misfit = residuals @ weights + np.linalg.slogdet(covariance)[1]
        return misfit + change @ change / SIZE_DOUBT**2, slopes + 2 * change / SIZE_DOUBT**2

    bounds = [(-3, 6)] * len(prior)
    return prior * np.exp(minimize(cost, np.zeros(len(prior)), jac=True, bounds=bounds, options={"maxiter": 30}).x)


def regress(seen: Features, values: Array, wanted: Features) -> tuple[Array, Array]:
    """The mean at each of `wanted`, and the doubt that is left about it."""
    centre, offset = seen.of([0]), np.median(values)
    parts = np.array([*_parts(seen, seen, centre), np.eye(len(values))], float)
    variances = np.array([OFFSET_SD, SLOPE_SD, PIPE_SD, JOINT_SD, *[TRAIT_SD] * len(seen.levels), NOISE_SD]) ** 2
    variances = _fitted_variances(parts, values - offset, variances)
    across = np.zeros((len(wanted.log_us), len(values)), np.float32)
    for variance, part in zip(variances, _parts(wanted, seen, centre), strict=False):
        across += float(variance) * part
    weights = across @ np.linalg.inv(np.tensordot(variances, parts, 1))
    own = variances[0] + variances[3:-1].sum() + variances[1] * (wanted.log_us - centre.log_us) ** 2
    own = own + variances[2] * ((wanted.shares - centre.shares) ** 2).sum(axis=0)
    return offset + weights @ (values - offset), np.sqrt(np.maximum(own - (weights * across).sum(axis=1), 1e-8))
