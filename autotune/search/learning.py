"""Teaching the learner: how large each of its parts is, and a few centres that stand for all that it has seen."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

import numpy as np

from autotune.core.arrays import Floats, Ints
from autotune.core.learned import CardCorrection, Centres
from autotune.cost.correction import CARD_SDS, Correction, Places, card_parts
from autotune.cost.learner import Part, Process, Where, likeness, prior_covariance

SIZE_DOUBT = 1.6  # of the log of each part's variance
SIZE_BOUNDS = (-3, 6)  # on the change of that log
FIT_STEPS = 30

PLACE_DECIMALS, VALUE_DIGITS = 2, 5  # as centres are stored
LEAST_APART = 0.05  # in lengths: nearer runs share a centre
MATCHING_STEPS = 20
RIDGE = 0.02  # keeps the centres' weights small, at the price of a slightly smoother mean
NOISE_SD_RANGE = 2e-3, 1.0  # of a centre

CARD_CENTRES = 128
MOST_CARD_ROWS = 600  # the cost grows with the cube of this; from a longer table, a sample is taken
CARD_PROBLEM_SD, CARD_NOISE_SD = 0.015, 0.015  # before any is seen, in natural logs
# A stray is off by so many deviations, and by such a factor. No published run is twice the model's time, or half.
STRAY_SDS, STRAY_FACTOR = 5, 2.5
MOST_STRAY_SHARE = 0.1  # of the rows; more are a trait of the card
MEDIAN_OF_NORMAL = 0.6745  # of its absolute values, in standard deviations


def _likeliest_variances(matrices: Floats, values: Floats, prior: Floats) -> Floats:
    """The size of each of the covariances that sum to that of the values, under log-normal priors."""
    from scipy.optimize import minimize  # 0.25 s, which a search on the backend is spared

    def cost_and_slopes(change: Floats) -> tuple[float, Floats]:
        variances = prior * np.exp(change)
        covariance = np.tensordot(variances, matrices, 1)
        inverse = np.linalg.inv(covariance)
        weights = inverse @ values
        misfit = values @ weights + np.linalg.slogdet(covariance)[1]
        slopes = variances * np.tensordot(matrices, inverse - np.outer(weights, weights), 2)
        return misfit + change @ change / SIZE_DOUBT**2, slopes + 2 * change / SIZE_DOUBT**2

    bounds, start = [SIZE_BOUNDS] * len(prior), np.zeros(len(prior))
    change: Floats = minimize(cost_and_slopes, start, jac=True, bounds=bounds, options={"maxiter": FIT_STEPS}).x
    return prior * np.exp(change)


def sized(
    parts: Sequence[Part[Where]], seen: Where, values: Floats, noises: Sequence[tuple[float, Floats]]
) -> tuple[list[Part[Where]], list[float]]:
    """The parts, and the deviations of the (deviation, covariance) `noises`, at the sizes that the values suggest."""
    matrices = np.array([*(part.between(seen, seen) for part in parts), *(matrix for _, matrix in noises)])
    prior = np.array([*(part.sd for part in parts), *(sd for sd, _ in noises)]) ** 2
    sds = np.sqrt(_likeliest_variances(matrices, values, prior)).tolist()
    return [replace(part, sd=sd) for part, sd in zip(parts, sds, strict=False)], sds[len(parts) :]


def _rounded(values: Floats) -> tuple[float, ...]:
    return tuple(float(f"{value:.{VALUE_DIGITS}g}") for value in values)


def _cluster_means(table: Floats, where: Floats, weights: Floats, most: int) -> Floats:
    """The means of the rows of `table`, over at most so many clusters of their places."""
    squares = np.maximum(-2 * np.log(likeness(where, where) + 1e-300), 0)  # of the distances between rows
    seeds, nearest = [int(weights.argmax())], squares[weights.argmax()]
    while len(seeds) < most and nearest.max() > LEAST_APART**2:
        gains = np.maximum(nearest - squares, 0) @ weights  # what a seed at each row would take off the spread
        seeds.append(int(gains.argmax()))
        nearest = np.minimum(nearest, squares[seeds[-1]])
    labels = squares[seeds].argmin(axis=0)
    members = (labels == label for label in range(len(seeds)))
    return np.array([np.average(table[rows], axis=0, weights=weights[rows]) for rows in members])


def _matching_noise(prior: Floats, doubt: Floats) -> Floats:
    """The variance of an observation at each centre with which, together, they leave that doubt there."""
    least, most = (1 / sd**2 for sd in reversed(NOISE_SD_RANGE))
    precision = np.clip(1 / doubt**2 - 1 / np.diag(prior), least, most)
    for _ in range(MATCHING_STEPS):
        left = np.diag(prior) - np.einsum("ij,ji->i", prior, np.linalg.solve(prior + np.diag(1 / precision), prior))
        precision = np.clip(precision * left / doubt**2, least, most)
    return np.asarray(1 / precision)


def condensed(
    process: Process[Places],
    features: Mapping[str, Floats],
    weights: Floats,
    place: Callable[[Mapping[str, Floats]], Places],
    most: int,
) -> Centres:
    """Centres that give nearly the same means and doubts as `process`, at runs like these and by their weights."""
    runs = place(features)
    table = _cluster_means(np.column_stack(list(features.values())), runs.where, weights, most).round(PLACE_DECIMALS)
    centres = place(dict(zip(features, table.T, strict=True)))
    prior, across = (prior_covariance(process.parts, centres, each) for each in (centres, runs))
    noise = _matching_noise(prior, process(centres)[1])
    weighted = across * weights / runs.scale**2
    ridge = RIDGE * np.median(np.diag(prior) / centres.scale**2) * (prior + np.diag(noise) * RIDGE)
    centre_weights = np.linalg.solve(weighted @ across.T + ridge, weighted @ process(runs)[0])
    values = (prior + np.diag(noise)) @ centre_weights
    return Centres(tuple(features), tuple(map(tuple, table.tolist())), _rounded(values), _rounded(np.sqrt(noise)))


def strays(places: Places, errors: Floats, problems: Ints) -> list[int]:
    """The rows that lie far from what all others predict. One would rule the fit, and widen every interval."""
    found: list[int] = []
    # The cost grows with the cube of the rows, so a long table is judged in interleaved parts.
    for first in range(stride := math.ceil(len(errors) / MOST_CARD_ROWS)):
        rows = np.arange(first, len(errors), stride)
        seen, centred = places.at(rows), errors[rows] - np.median(errors[rows])
        noise = CARD_PROBLEM_SD**2 * (problems[rows, None] == problems[rows]) + CARD_NOISE_SD**2 * np.eye(len(rows))
        inverse = np.linalg.inv(prior_covariance(card_parts(**CARD_SDS), seen, seen) + noise)
        for _ in range(math.ceil(MOST_STRAY_SHARE * len(rows))):
            misses = np.abs(inverse @ centred) / np.diag(inverse)  # of each row, when it is left out
            deviations = misses * np.sqrt(np.diag(inverse))
            is_far = np.minimum(misses, np.abs(centred)) > math.log(STRAY_FACTOR)  # a stray's neighbours miss too
            if not is_far.any():
                break
            worst = int((deviations * is_far).argmax())
            kept = np.arange(len(rows)) != worst
            inverse = (inverse - np.outer(inverse[worst], inverse[worst]) / inverse[worst, worst])[kept][:, kept]
            usual = np.median(np.abs(inverse @ centred[kept]) / np.sqrt(np.diag(inverse))) / MEDIAN_OF_NORMAL
            if deviations[worst] < STRAY_SDS * max(float(usual), 1):
                break
            found.append(int(rows[worst]))
            rows, centred = rows[kept], centred[kept]
    return sorted(found)


def card_correction(
    shipped: Correction, features: Mapping[str, Floats], errors: Floats, problems: Ints
) -> CardCorrection:
    """From the logs of measured times over those that the rates and the shipped correction predict."""
    rows = np.sort(np.random.default_rng(0).permutation(len(errors))[:MOST_CARD_ROWS])
    features, errors, problems = {name: each[rows] for name, each in features.items()}, errors[rows], problems[rows]

    def place(of: Mapping[str, Floats]) -> Places:
        return shipped.shipped_at(of)[1]

    seen, same_problem, same_row = place(features), (problems[:, None] == problems) * 1.0, np.eye(len(rows))
    noises = [(CARD_PROBLEM_SD, same_problem), (CARD_NOISE_SD, same_row)]
    parts, (problem_sd, noise_sd) = sized(card_parts(**CARD_SDS), seen, errors, noises)
    # Runs that agree with the shipped correction say nothing of unlike ones, so its doubt stays whole there.
    parts[-1] = replace(parts[-1], sd=max(parts[-1].sd, CARD_SDS["local_sd"]))
    process = Process(parts, seen, errors, problem_sd**2 * same_problem + noise_sd**2 * same_row)
    *sds, roughness_sd = _rounded(np.array([*(part.sd for part in parts), np.hypot(problem_sd, noise_sd)]))
    centres = condensed(process, features, np.ones(len(rows)), place, CARD_CENTRES)
    return CardCorrection(**dict(zip(CARD_SDS, sds, strict=True)), roughness_sd=roughness_sd, centres=centres)
