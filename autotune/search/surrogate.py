"""The learner over one study's tilings, which learns the model's error from its trials.

To the ways in which any card may depart from the model, it adds those that hold within one problem: a slope on the
model's time, a curve per trait, and one over all traits together. On a clock's times each part's size is fitted, so
that a trait which matters gets the weight.
"""

import math
from functools import cache, partial

import numpy as np

from autotune.core.arrays import Floats
from autotune.cost.correction import CARD_SDS, Places, card_parts
from autotune.cost.learner import Part, Process, likeness
from autotune.search.features import LEVELS_PER_UNIT, Features
from autotune.search.learning import sized

# Standard deviations before any trial, in log time.
SLOPE_SD, JOINT_SD, TRAIT_SD = 0.2, 0.025, 0.02
WITHIN_A_PROBLEM = {"broad_sd": 0.015, "local_sd": 0.15}  # most of these is common to its tilings
ROUGHNESS_SD = 0.005  # what no feature explains, even of exact times
JOINT_LENGTH, TRAIT_LENGTH = 3.0, 2.0  # in units of traits
FARTHEST_GAP = 7  # standard deviations; beyond it, an improvement is certain or impossible


def _on_places(part: Part[Places]) -> Part[Features]:
    return Part(part.sd, lambda a, b: part.between(a.places, b.places), lambda a: part.own(a.places))


def _along_trait(trait: int, left: Features, right: Features) -> Floats:
    """Rough, since a card may fall off a cliff between two values that were tried."""
    ours = left.levels[trait]
    gap_units = (np.arange(ours.min(), ours.max() + 1)[:, None] - right.levels[trait]) / LEVELS_PER_UNIT
    alike: Floats = np.exp(-np.abs(gap_units) / TRAIT_LENGTH).take(ours - ours.min(), 0)
    return alike


def _parts(centre: Features, on_a_clock: bool) -> list[Part[Features]]:
    def slower(features: Features) -> Floats:
        return features.log_us - centre.log_us

    def joint(features: Features) -> Floats:
        return (features.levels - centre.levels).T / (LEVELS_PER_UNIT * JOINT_LENGTH)

    offset, pipes, *smooth = map(_on_places, card_parts(**CARD_SDS | WITHIN_A_PROBLEM))
    return [
        offset,
        pipes,
        *(smooth if on_a_clock else ()),  # exact times differ from the model's by their counts alone
        Part(SLOPE_SD, lambda a, b: np.outer(slower(a), slower(b)), lambda a: slower(a) ** 2),
        Part(JOINT_SD, lambda a, b: likeness(joint(a), joint(b))),
        *(Part(TRAIT_SD, partial(_along_trait, trait)) for trait in range(len(centre.levels))),
    ]


class Surrogate:
    def __init__(self, seen: Features, values: Floats, noise_sd: float) -> None:
        self._offset, same_run = float(np.median(values)), np.eye(len(values))
        parts, run_sd = _parts(seen.at([0]), noise_sd > 0), max(noise_sd, ROUGHNESS_SD)
        if noise_sd:
            parts, (run_sd,) = sized(parts, seen, values - self._offset, [(run_sd, same_run)])
        self._process = Process(parts, seen, values - self._offset, run_sd**2 * same_run)

    def __call__(self, wanted: Features) -> tuple[Floats, Floats]:
        """The mean at each of `wanted`, and its standard deviation."""
        mean, doubt = self._process(wanted)
        return self._offset + mean, doubt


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
