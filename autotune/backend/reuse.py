"""Reuse distances, from a walk of what all cores touch, round by round."""

from typing import Any, NamedTuple

import numpy as np

from autotune.backend.jit import entry
from autotune.core.arrays import Floats, Ints, Mask, Numbers
from autotune.cost.counts import Reuse

CLASSES = 20  # class 0 is for first uses
CLASSES_PER_L2 = 8  # so a class spans distances of an eighth of L2
_FIRST_USE = -1.0


class Touches(NamedTuple):
    """Reads or writes of whole strips of one matrix."""

    round: Ints
    strip: Ints  # equal for touches of the same data
    size_bytes: Floats


@entry()
def _find_distances(
    rounds: Ints, strips: Ints, sizes_bytes: Floats, by_touch: Any, by_strip: Any, by_round: Any
) -> None:
    count = len(rounds)
    distances, fetches, previous_round = by_touch  # in each round, the first touch of a strip fetches it for all
    last_round, last_distance, last_bytes = by_strip  # rounds count from 1 here; 0 is "never"
    # The bytes last touched in a round, those of them that are touched again now, and their distance from now.
    live_bytes, reused_bytes, distance_from = by_round
    start = 0
    while start < count:
        now, end, round_bytes = rounds[start] + 1, start, 0.0
        while end < count and rounds[end] == rounds[start]:
            strip = strips[end]
            if last_round[strip] != now:
                fetches[end], previous_round[end] = True, last_round[strip]
                reused_bytes[last_round[strip]] += sizes_bytes[end]
                round_bytes += sizes_bytes[end]
                last_round[strip] = now
            end += 1
        between_bytes, older_bytes = 0.0, round_bytes  # older: of this round, and in no round after `then`
        for then in range(now - 1, -1, -1):
            distance_from[then] = between_bytes + (live_bytes[then] + older_bytes) / 2
            between_bytes += live_bytes[then]
            older_bytes -= reused_bytes[then]
            reused_bytes[then] = 0
        for touch in range(start, end):
            strip, then = strips[touch], previous_round[touch]
            if fetches[touch]:
                last_distance[strip] = distance_from[then] if then else _FIRST_USE
                live_bytes[then] -= last_bytes[strip]
                last_bytes[strip] = sizes_bytes[touch]
            distances[touch] = last_distance[strip]
        live_bytes[now], start = round_bytes, end


def _distances(rounds: Ints, strips: Ints, sizes_bytes: Floats) -> tuple[Floats, Mask]:
    """For touches in order of round: the distinct bytes touched since the strip's last round, and who fetches it.

    Cores stream their strips side by side, so half of the first and of the last round lie in between.
    """
    count = len(rounds)
    by_touch = np.zeros(count), np.zeros(count, np.bool_), np.zeros(count, np.int64)
    by_strip = np.zeros(count, np.int64), np.zeros(count), np.zeros(count)
    _find_distances(rounds, strips, sizes_bytes, by_touch, by_strip, tuple(np.zeros((3, rounds[-1] + 2))))
    return by_touch[:2]


def reuses(
    matrices: list[Touches], totals_bytes: list[Numbers], first_round: int, footprint_bytes: float, l2_bytes: int
) -> list[Reuse]:
    """Each matrix's accesses by reuse distance, from `first_round` on, scaled up to its total."""
    matrix = np.arange(len(matrices)).repeat([len(touches.round) for touches in matrices])
    rounds, strips, sizes_bytes = (np.concatenate(column) for column in zip(*matrices, strict=True))
    order = rounds.argsort(kind="stable")
    matrix, rounds, sizes_bytes = matrix[order], rounds[order], sizes_bytes[order].astype(float)
    strips = strips[order] * len(matrices) + matrix
    distances, fetches = _distances(rounds, np.sort(strips).searchsorted(strips), sizes_bytes)

    first = distances == _FIRST_USE
    distances[first] = max(footprint_bytes, sizes_bytes[first & fetches].sum())
    classes = np.minimum(1 + (distances * CLASSES_PER_L2 / l2_bytes).astype(np.int64), CLASSES - 1) * ~first
    first_rounds = np.array([min(first_round, touches.round.max()) for touches in matrices])
    sampled_bytes, bins = sizes_bytes * (rounds >= first_rounds[matrix]), matrix * CLASSES + classes

    def by_class(values: Floats) -> Floats:
        """By [matrix, class, 1]."""
        return np.asarray(np.bincount(bins, values, len(matrices) * CLASSES), float).reshape(-1, CLASSES, 1)

    moved_bytes = by_class(sampled_bytes)
    all_moved_bytes = moved_bytes.sum(axis=1, keepdims=True)
    mean_distances = by_class(sampled_bytes * distances) / np.maximum(moved_bytes, 1)
    chip_bytes = by_class(sampled_bytes * fetches) * np.array(totals_bytes).reshape(-1, 1, 1) / all_moved_bytes
    return list(map(Reuse, mean_distances, moved_bytes / all_moved_bytes, chip_bytes))
