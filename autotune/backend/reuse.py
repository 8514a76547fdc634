"""Reuse distances, from a walk of what all cores touch, round by round."""

from typing import NamedTuple

import numpy as np

from autotune.backend.jit import compiled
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


@compiled()
def _distances(rounds: Ints, strips: Ints, sizes_bytes: Floats) -> tuple[Floats, Mask]:
    """For touches in order of round: the distinct bytes touched since the strip's last round, and who fetches it.

    Cores stream their strips side by side, so half of the first and of the last round lie in between.
    """
    count = len(rounds)
    # By touch. In each round, the first touch of a strip fetches it for all.
    distances, fetches, previous_round = np.zeros(count), np.zeros(count, np.bool_), np.zeros(count, np.int64)
    # By strip. Rounds count from 1 here; 0 is "never".
    last_round, last_distance, last_bytes = np.zeros(count, np.int64), np.zeros(count), np.zeros(count)
    # By round: the bytes last touched in it, those of them that are touched again now, and their distance from now.
    round_count = rounds[-1] + 2
    live_bytes, reused_bytes, distance_from = np.zeros(round_count), np.zeros(round_count), np.zeros(round_count)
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
    return distances, fetches


def _by_class(classes: Ints, values: Floats) -> Floats:
    return np.asarray(np.bincount(classes, values, CLASSES), float)[:, None]


def reuses(
    matrices: list[Touches], totals_bytes: list[Numbers], first_round: int, footprint_bytes: float, l2_bytes: int
) -> list[Reuse]:
    """Each matrix's accesses by reuse distance, from `first_round` on, scaled up to its total."""
    strips, strip_count = [], 0
    for touches in matrices:
        distinct, index = np.unique(touches.strip, return_inverse=True)
        strips.append(index + strip_count)
        strip_count += len(distinct)
    rounds = np.concatenate([touches.round for touches in matrices])
    sizes_bytes = np.concatenate([touches.size_bytes for touches in matrices]).astype(float)
    order = np.argsort(rounds, kind="stable")
    distances, fetches = np.empty(len(order)), np.empty(len(order), bool)
    distances[order], fetches[order] = _distances(rounds[order], np.concatenate(strips)[order], sizes_bytes[order])

    first = distances == _FIRST_USE
    distances[first] = max(footprint_bytes, sizes_bytes[first & fetches].sum())
    classes = np.where(first, 0, np.minimum(1 + distances * CLASSES_PER_L2 // l2_bytes, CLASSES - 1)).astype(np.int64)
    found, start = [], 0
    for touches, total_bytes in zip(matrices, totals_bytes, strict=True):
        own = slice(start, start + len(touches.round))
        start = own.stop
        sampled_bytes = sizes_bytes[own] * (touches.round >= min(first_round, touches.round.max()))
        moved_bytes = _by_class(classes[own], sampled_bytes)
        mean_distance = _by_class(classes[own], sampled_bytes * distances[own]) / np.maximum(moved_bytes, 1)
        chip_bytes = _by_class(classes[own], sampled_bytes * fetches[own]) * total_bytes / moved_bytes.sum()
        found.append(Reuse(distance_bytes=mean_distance, share=moved_bytes / moved_bytes.sum(), chip_bytes=chip_bytes))
    return found
