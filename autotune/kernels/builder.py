"""Candidates grow a group of fields at a time, and each rule prunes them as soon as it can judge them."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from autotune.core.arrays import Flags, Floats, Mask
from autotune.core.errors import InputError
from autotune.core.parts import CAUTION, ERROR, Finding
from autotune.core.space import Space
from autotune.core.tiling import Tilings
from autotune.kernels.job import Job
from autotune.kernels.limits import Limit, Rule, limits_of

MAX_CANDIDATES = 4_000_000  # at once; about 1 GB


def cross(t: Tilings, keep: Flags = True, **choices: ArrayLike) -> Tilings:
    """Each row with each of its choices. Choices and `keep` broadcast to (rows, choices)."""
    shape = np.broadcast_shapes((len(t), 1), np.shape(keep), *(np.shape(values) for values in choices.values()))
    kept = np.broadcast_to(keep, shape)
    if np.count_nonzero(kept) > MAX_CANDIDATES:
        raise InputError(
            f"the space makes over {MAX_CANDIDATES:,} candidates at once; list fewer values for {' and '.join(choices)}"
        )
    rows, columns = np.nonzero(kept)
    chosen = {name: np.broadcast_to(values, shape)[rows, columns] for name, values in choices.items()}
    return Tilings(**{name: column[rows] for name, column in t.columns.items() if name not in chosen}, **chosen)


class Neighbourhood(NamedTuple):
    """The tilings that differ from a given one in one group of fields."""

    varied: tuple[str, ...]
    grow: Callable[[Tilings], Tilings]  # takes rows without those fields, and fills them in every legal way
    starts: int  # how many of the best candidates a search varies so
    applies: Callable[[Tilings], Mask] | None = None  # to which candidates, if not to all
    family: Callable[[Tilings], Floats] | None = None  # a search starts from only the best of each, to look widely

    def around(self, t: Tilings) -> Tilings:
        kept = (t[self.applies(t)] if self.applies else t).without(self.varied)
        return self.grow(kept.distinct()) if len(kept) else t[:0]


class Builder(ABC):
    """Makes the legal candidates of one search, and counts what each rule rejects."""

    def __init__(self, job: Job, space: Space, rules: tuple[Rule, ...]) -> None:
        self.job, self.space, self.rules = job, space, rules
        self.rejected: Counter[str] = Counter()
        self.dead_end: Finding | None = None  # the last limit that left no candidate, at its nearest miss

    @abstractmethod
    def seeds(self) -> Tilings:
        """The usual candidates, whole and legal. For a small space, all of them."""

    def last_resort(self) -> Tilings:
        """Many more, for when no seed is legal."""
        return Tilings(none=[])

    def neighbourhoods(self) -> list[Neighbourhood]:
        """What each pass of a search varies, in order."""
        return []

    def refinements(self) -> list[Neighbourhood]:
        """What the passes after the first vary too."""
        return []

    def conflict_remedies(self) -> dict[str, Neighbourhood]:
        """The neighbourhoods that change which cores read one line at once."""
        return {}

    def choices(self, t: Tilings, field: str, derived: ArrayLike, keep: Flags = True) -> Tilings:
        """Each row with each value that the space lists, or else with its derived ones, shaped (rows, choices)."""
        listed = self.space.values(field)
        return cross(t, keep, **{field: derived}) if listed is None else cross(t, True, **{field: listed})

    def within_space(self, t: Tilings) -> Tilings:
        """The rows whose every field the space lists."""
        keep = np.ones(len(t), bool)
        for field, column in t.columns.items():
            if (listed := self.space.values(field)) is not None:
                keep &= np.isin(column, listed)
        return t[keep]

    def prune(self, t: Tilings, new_fields: Iterable[str]) -> Tilings:
        """`t` less the rows that break a rule which `new_fields` made decidable."""
        new = set(new_fields)
        t = self._within(t, self.job.kernel.range_limits(t, new & self.space.fields.keys()))
        due = (rule for rule in self.rules if rule.reads & new and rule.reads <= t.columns.keys())
        return self._within(t, limits_of(due, self.job, t))

    def cautions(self, t: Tilings) -> Floats:
        """How many cautions each whole tiling carries that the space does not allow."""
        count = np.zeros(len(t))
        for limit in limits_of(self.rules, self.job, t):
            if limit.level == CAUTION and self._is_refused(limit):
                count += limit.broken(t)
        return count

    def _is_refused(self, limit: Limit) -> bool:
        return limit.level == ERROR or limit.id not in self.space.allow

    def _within(self, t: Tilings, limits: list[Limit]) -> Tilings:
        alive, left = np.ones(len(t), bool), len(t)
        errors_first = sorted(filter(self._is_refused, limits), key=lambda limit: limit.level == CAUTION)
        for limit in errors_first:
            broken = limit.broken(t) & alive
            count = int(np.count_nonzero(broken))
            if not count or (count == left and limit.level == CAUTION):
                continue  # a caution that nothing avoids is reported, not refused
            if count == left:
                excess = np.where(alive, np.subtract(limit.used, limit.allowed, dtype=float), np.inf)
                self.dead_end = limit.finding(t, int(excess.argmin()))
            self.rejected[limit.id] += count
            alive &= ~broken
            left -= count
        return t if left == len(t) else t[alive]
