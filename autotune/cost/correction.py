"""The learned correction to the formulas' time, and how far the corrected time may be off. See docs/model.md."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

import msgspec
import numpy as np

from autotune.core.arrays import Floats, Ints, Numbers
from autotune.core.chip import CHIP_FOLDER, Chip
from autotune.core.errors import InputError
from autotune.core.learned import CardCorrection, Centres, Learned
from autotune.cost.counts import Setup, Traffic
from autotune.cost.features import PIPE_SHARES, SHARE_UNITS, physical_features
from autotune.cost.learner import Part, Process, likeness
from autotune.cost.timing import Terms

MOST_CORRECTION = 0.3  # in natural logs; a larger error is the formulas' to mend
MOST_CARD_CORRECTION = 7  # likewise, a factor of 1,000: a file that was edited must not overflow a time
CARD_LEAST_SHARE = 0.9  # of the time at the chip's peak rates, for a clock above its rating
HALF_TRUSTED_DOUBT = 0.06  # with so much doubt, half of the correction is applied
BROAD_LENGTHS = 3  # a card's own departures reach so many times as far as the shipped correction's
# Before a card is measured, in natural logs. The last is a factor on what the shipped correction leaves open.
CARD_SDS = {"offset_sd": 0.1, "pipes_sd": 0.08, "broad_sd": 0.03, "local_sd": 1.0}


class Places(NamedTuple):
    """Runs as the learner sees them, one to a row."""

    where: Floats  # the features, in units of their lengths
    shares: Floats  # of the time, by pipe
    scale: Floats  # of the errors to expect
    doubt: Floats  # what the published measurements leave open, as a standard deviation in logs

    @classmethod
    def nowhere(cls, count: int) -> "Places":
        """For a model without such features."""
        return cls(np.zeros((count, 0)), np.zeros((count, 0)), np.ones(count), np.zeros(count))

    def at(self, rows: Ints | list[int] | slice) -> "Places":
        return Places(*(column[rows] for column in self))

    def followed_by(self, more: "Places") -> "Places":
        return Places(*map(np.concatenate, zip(self, more, strict=True)))


class Outlook(NamedTuple):
    """What is expected of some runs."""

    time_us: Floats
    doubt: Floats  # what the measurements leave open, as a standard deviation in logs
    unexplained: Floats  # from 0 among measured runs to 1 far from all of them
    places: Places

    def at(self, rows: Ints | list[int] | slice) -> "Outlook":
        return Outlook(self.time_us[rows], self.doubt[rows], self.unexplained[rows], self.places.at(rows))

    def followed_by(self, more: "Outlook") -> "Outlook":
        return Outlook(
            time_us=np.append(self.time_us, more.time_us),
            doubt=np.append(self.doubt, more.doubt),
            unexplained=np.append(self.unexplained, more.unexplained),
            places=self.places.followed_by(more.places),
        )


def smooth_part(sd: float) -> Part[Places]:
    return Part(sd, lambda a, b: likeness(a.where, b.where) * a.scale[:, None] * b.scale, lambda a: a.scale**2)


def card_parts(offset_sd: float, pipes_sd: float, broad_sd: float, local_sd: float) -> list[Part[Places]]:
    """How a card may depart from the shipped model: everywhere, by its pipes, over a wide region, or close by."""
    return [
        Part(offset_sd, lambda a, b: np.ones((len(a.scale), len(b.scale)))),
        Part(pipes_sd, lambda a, b: a.shares @ b.shares.T, lambda a: (a.shares**2).sum(axis=1)),
        Part(broad_sd, lambda a, b: likeness(a.where / BROAD_LENGTHS, b.where / BROAD_LENGTHS)),
        Part(local_sd, lambda a, b: likeness(a.where, b.where) * a.doubt[:, None] * b.doubt, lambda a: a.doubt**2),
    ]


def placed(learned: Learned, features: Mapping[str, Floats]) -> Places:
    """Without their doubt."""
    log_scale = learned.scale_offset + sum(slope * features[name] for name, slope in learned.scale_slopes.items())
    lengths: Floats = np.array(list(learned.lengths.values()))
    where = np.column_stack([features[name] for name in learned.lengths]) / lengths
    shares = np.column_stack([features[name] for name in PIPE_SHARES]) / SHARE_UNITS
    return Places(where, shares, np.exp(log_scale), np.zeros(len(where)))


def _features_of(centres: Centres) -> dict[str, Floats]:
    return dict(zip(centres.features, np.array(centres.places).T, strict=True))


def _process(parts: list[Part[Places]], places: Places, centres: Centres) -> Process[Places]:
    return Process(parts, places, np.array(centres.values), np.diag(np.square(centres.noise_sds)))


def _shipped_process(learned: Learned) -> Process[Places]:
    parts = [smooth_part(learned.smooth_sd)]
    if learned.centres is None:
        no_runs = placed(learned, dict.fromkeys(learned.lengths, np.zeros(0)))
        return Process(parts, no_runs, np.zeros(0), np.zeros((0, 0)))
    return _process(parts, placed(learned, _features_of(learned.centres)), learned.centres)


class Correction:
    """The shipped correction and, on top of it, that of the user's own card if there is one."""

    def __init__(self, learned: Learned, card: CardCorrection | None = None) -> None:
        self.learned, self.card = learned, card
        self._shipped = self._last = _shipped_process(learned)
        if card:
            if absent := [name for name in learned.lengths if name not in card.centres.features]:
                raise InputError(f"the chip file's correction lacks the feature {absent[0]}; run `calibrate` again")
            parts = card_parts(card.offset_sd, card.pipes_sd, card.broad_sd, card.local_sd)
            self._last = _process(parts, self.shipped_at(_features_of(card.centres))[1], card.centres)

    @property
    def has_learned(self) -> bool:
        return bool(self.learned.centres or self.card)

    def shipped_at(self, features: Mapping[str, Floats]) -> tuple[Floats, Places]:
        """The log of the shipped correction's factor, and the runs' places."""
        places = placed(self.learned, features)
        mean, doubt = self._shipped(places)
        mean /= 1 + (doubt / HALF_TRUSTED_DOUBT) ** 2
        return np.clip(mean, -MOST_CORRECTION, MOST_CORRECTION), places._replace(doubt=doubt)

    def __call__(self, features: Mapping[str, Floats], formula_us: Floats, least_us: Numbers) -> Outlook:
        """Only the user's own clock can take a time below `least_us`, and only a little."""
        log_factor, places = self.shipped_at(features)
        time_us = np.maximum(formula_us * np.exp(log_factor), least_us)
        doubt = places.doubt
        if self.card:
            log_factor, doubt = self._last(places)
            log_factor = np.clip(log_factor, -MOST_CARD_CORRECTION, MOST_CARD_CORRECTION)
            time_us = np.maximum(time_us * np.exp(log_factor), CARD_LEAST_SHARE * least_us)
        unexplained = np.minimum((np.minimum(doubt, places.doubt) / (self.learned.smooth_sd * places.scale)) ** 2, 1)
        return Outlook(time_us, doubt, unexplained, places)

    def time_errors(self, outlook: Outlook) -> tuple[Floats, Floats]:
        """The doubt and the roughness of each time, as standard deviations in logs."""
        learned = self.learned
        variance = (learned.problem_sd**2 + learned.tiling_sd**2 + learned.noise_sd**2) * outlook.places.scale**2
        return outlook.doubt, np.sqrt(variance + (self.card.roughness_sd if self.card else learned.source_sd) ** 2)

    def gain_errors(self, ours: Outlook, theirs: Outlook, same_problem: bool) -> tuple[float, float]:
        """The same for the ratio of two runs' times. What their errors share cancels."""
        learned, (our_scale, their_scale) = self.learned, (each.places.scale[0] for each in (ours, theirs))
        shared = self._last.covariance(ours.places, theirs.places)[0, 0]
        doubt = ours.doubt[0] ** 2 + theirs.doubt[0] ** 2 - 2 * shared
        own = learned.problem_sd**2 + learned.tiling_sd**2 + learned.noise_sd**2
        distance = np.linalg.norm(ours.places.where - theirs.places.where) / learned.tiling_length
        common = same_problem * (learned.problem_sd**2 + learned.tiling_sd**2 * np.exp(-distance))
        roughness = own * (our_scale**2 + their_scale**2) - 2 * common * our_scale * their_scale
        roughness += 2 * self.card.roughness_sd**2 if self.card else 0
        return float(np.sqrt(max(doubt, 0))), float(np.sqrt(roughness))


def learned_file(architecture: str) -> str:
    return f"{architecture}_correction.json"


@cache
def shipped_constants(architecture: str) -> Learned:
    return msgspec.json.decode((CHIP_FOLDER / learned_file(architecture)).read_bytes(), type=Learned)


@lru_cache(maxsize=16)
def _correction(architecture: str, card: CardCorrection | None) -> Correction:
    return Correction(shipped_constants(architecture), card)


def correction_of(chip: Chip) -> Correction:
    return _correction(chip.architecture, chip.correction)


def corrected(chip: Chip, setup: Setup, traffic: Traffic, terms: Terms) -> Outlook:
    return correction_of(chip)(physical_features(chip, setup, traffic, terms), terms.total_us, terms.least_us)
