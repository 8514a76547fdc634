"""Reuse distances, from a walk of what all cores touch, round by round."""

from typing import NamedTuple

import numpy as np

from autotune.backend.jit import compiled
from autotune.core.arrays import Array
from autotune.cost.counts import Reuse

CLASSES = 20  # class 0 is for first uses
CLASSES_PER_L2 = 8
_FIRST_USE = -1.0


class Touches(NamedTuple):
    """Reads or writes of whole strips of one matrix."""

    round: Array
    strip: Array  # equal for touches of the same data
    size_bytes: Array


@compiled()
def _distances(rounds: Array, strips: Array, sizes_bytes: Array) -> tuple[Array, Array]:
    """For touches in order of round: the distinct bytes touched since the strip's last round, and who fetches it.

    Cores stream their strips side by side, so half of the first and of the last round lie in between.
    """
    count, round_count = len(rounds), rounds[-1] + 1
    distances, fetches = np.zeros(count), np.zeros(count, np.bool_)
    last_round, last_distance, last_bytes = np.full(count, -1, np.int64), np.zeros(count), np.zeros(count)
    live_bytes, moving_bytes, since = np.zeros(round_count + 1), np.zeros(round_count + 1), np.zeros(round_count + 1)
    previous = np.zeros(count, np.int64)  # a round plus one; 0 for none
    start = 0
    while start < count:
        now, end, round_bytes = rounds[start], start, 0.0
        while end < count and rounds[end] == now:
            if last_round[strips[end]] != now:
                fetches[end], previous[end] = True, last_round[strips[end]] + 1
                last_round[strips[end]] = now
                moving_bytes[previous[end]] += sizes_bytes[end]
                round_bytes += sizes_bytes[end]
            end += 1
        between_bytes, older_bytes = 0.0, round_bytes
        for then in range(now, -1, -1):
            since[then] = between_bytes + (live_bytes[then] + older_bytes) / 2
            between_bytes += live_bytes[then]
            older_bytes -= moving_bytes[then]
            moving_bytes[then] = 0
        for touch in range(start, end):
            strip = strips[touch]
            if fetches[touch]:
                last_distance[strip] = since[previous[touch]] if previous[touch] else _FIRST_USE
                live_bytes[previous[touch]] -= last_bytes[strip]
                last_bytes[strip] = sizes_bytes[touch]
            distances[touch] = last_distance[strip]
        live_bytes[now + 1], start = round_bytes, end
    return distances, fetches


def reuses(
    matrices: list[Touches], totals_bytes: list[float], first_round: int, footprint_bytes: float, l2_bytes: int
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
    found, end = [], 0
    for touches, total_bytes in zip(matrices, totals_bytes, strict=True):
        own = slice(end, end := end + len(touches.round))
        sampled_bytes = sizes_bytes[own] * (touches.round >= min(first_round, touches.round.max()))
        moved, weighted, fetched = (
            np.bincount(classes[own], sampled_bytes * factor, CLASSES)[:, None]
            for factor in (1, distances[own], fetches[own])
        )
        found.append(Reuse(weighted / np.maximum(moved, 1), moved / moved.sum(), fetched * total_bytes / moved.sum()))
    return found
