"""Which runs on a card teach the model most.

Before any run, the model's errors on a set of candidates are jointly normal: through the rates' ranges, and through the
learner's parts. Each next run is the one that takes most off the variance of the tilings that a search would return.
That does not depend on the times, so a failed run is simply passed over.
"""

import math
from collections.abc import Callable, Sequence

import numpy as np

from autotune.core.arrays import Floats
from autotune.core.chip import Chip
from autotune.core.tiling import Tiling, Tilings
from autotune.cost.correction import CARD_SDS, card_parts
from autotune.cost.learner import prior_covariance
from autotune.kernels.beam import NoLegalTiling
from autotune.kernels.job import Job
from autotune.kernels.spaces import load_space
from autotune.search.accuracy import Sample
from autotune.search.calibration import Evidence
from autotune.search.features import novelty, trait_levels
from autotune.search.learning import CARD_NOISE_SD, CARD_PROBLEM_SD

Sizes = tuple[int, int, int]  # M, K, N

LEAST_PROBLEMS = 48
UNLIKE_TILINGS = 4  # of each problem, beside the model's choice and the default
UNLIKE_REACH = 1.6  # times the choice's time: slower tilings teach little about those that anybody takes
LAYER_SIZES = (1024, 1536, 2048, 3072, 4096, 5120, 7168, 8192, 12288, 14336)
TOKENS = (256, 512, 1024, 2048, 4096, 8192)
DECODE_TOKENS = (1, 4, 16, 32, 64, 128)
LONG_KS = (16384, 24576, 32768)
SMALL_RANGE, RAGGED_RANGE = (64, 1536), (100, 6000)


def varied_sizes(count: int, random: np.random.Generator) -> list[Sizes]:
    """In turn: decode, prefill, small, ragged, and a long K."""

    def within(least: int, most: int, unit: int = 1) -> int:
        return unit * round(math.exp(random.uniform(math.log(least), math.log(most))) / unit)

    def one_of(sizes: Sequence[int]) -> int:
        return int(random.choice(sizes))

    kinds: list[Callable[[], Sizes]] = [
        lambda: (one_of(DECODE_TOKENS), one_of(LAYER_SIZES), one_of(LAYER_SIZES)),
        lambda: (one_of(TOKENS), one_of(LAYER_SIZES), one_of(LAYER_SIZES)),
        lambda: (within(*SMALL_RANGE, 16), within(*SMALL_RANGE, 16), within(*SMALL_RANGE, 16)),
        lambda: (within(*RAGGED_RANGE), within(*RAGGED_RANGE), within(*RAGGED_RANGE)),
        lambda: (within(*SMALL_RANGE, 64), one_of(LONG_KS), within(*SMALL_RANGE, 64)),
    ]
    return [kinds[index % len(kinds)]() for index in range(count)]


def tilings_of(job: Job) -> tuple[list[Tiling], list[Tiling]]:
    """Those that a user would run, which are the model's choice and the default; and a few that are unlike them."""
    kernel, space = job.kernel, load_space().with_one_pass()
    try:
        listed = kernel.shortlist(job, space)
    except NoLegalTiling:
        return [], []
    builder, default = kernel.builder(job, space, listed.rules), kernel.baseline(job)
    pool = Tilings.join([listed.tilings, *filter(len, [builder.seeds()])])
    is_usable = builder.cautions(pool) <= builder.cautions(listed.tilings).max()
    times_us = kernel.estimate_us(job, pool)
    pool = pool[is_usable & (times_us <= UNLIKE_REACH * times_us[0])]
    levels, rows = trait_levels(job, pool), [0]
    for _ in range(UNLIKE_TILINGS):
        rows.append(int(novelty(levels, levels[:, rows]).argmax()))
    choice, *unlike = (pool.row(row) for row in dict.fromkeys(rows))
    usual = [choice] if not kernel.obstacle(job, choice) else []
    if isinstance(default, Tiling) and default != choice:
        usual.append(default)
    return usual, [each for each in unlike if each != default and not kernel.obstacle(job, each)]


class Design:
    """Hands out the candidates, the most telling first."""

    def __init__(self, chip: Chip, jobs: Sequence[Job]) -> None:
        found = [(job, *tilings_of(job)) for job in jobs]
        usual = [Sample(job, tiling) for job, tilings, _ in found for tiling in tilings]
        self.candidates = usual + [Sample(job, tiling) for job, _, tilings in found for tiling in tilings]
        self._usual, self._is_open = len(usual), np.ones(len(self.candidates), bool)
        self._covariance = self._prior(chip) if usual else np.zeros((len(self.candidates),) * 2)

    def _prior(self, chip: Chip) -> Floats:
        evidence = Evidence(self.candidates)
        by_rate, places = evidence.sensitivities(chip.rates), evidence.outlook(chip).places
        same_problem = evidence.measured.problems[:, None] == evidence.measured.problems
        learnable = by_rate @ by_rate.T + prior_covariance(card_parts(**CARD_SDS), places, places)
        return np.asarray(learnable + CARD_PROBLEM_SD**2 * same_problem)

    def take(self) -> int | None:
        """The index of the next candidate; None if there is none left."""
        if not self._is_open.any():
            return None
        explained = (self._covariance[: self._usual] ** 2).sum(axis=0) / (np.diag(self._covariance) + CARD_NOISE_SD**2)
        index = int(np.where(self._is_open, explained, -1).argmax())
        self._is_open[index] = False
        return index

    def learn(self, index: int) -> None:
        """That candidate gave a time."""
        column = self._covariance[index].copy()
        self._covariance -= np.outer(column, column) / (column[index] + CARD_NOISE_SD**2)

    def drop(self, job: Job) -> None:
        self._is_open &= [each.job is not job for each in self.candidates]
