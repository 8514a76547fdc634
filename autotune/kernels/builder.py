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
    arrays = {name: np.asarray(values, float) for name, values in choices.items()}
    shape: tuple[int, ...] = np.broadcast(np.empty((len(t), 1), bool), keep, *arrays.values()).shape
    kept = np.empty(shape, bool)
    kept[:] = keep
    if np.count_nonzero(kept) > MAX_CANDIDATES:
        raise InputError(
            f"the space makes over {MAX_CANDIDATES:,} candidates at once; list fewer values for {' and '.join(choices)}"
        )
    if kept.shape == (len(t), 1) and kept.all():
        return t.replace(**{name: np.full(kept.shape, values)[:, 0] for name, values in arrays.items()})
    rows, columns = kept.nonzero()

    def chosen(values: Floats) -> Floats:
        is_shared = values.shape == kept.shape[1:]
        return values[columns] if is_shared else np.broadcast_to(values, kept.shape)[rows, columns]

    return t[rows].replace(**{name: chosen(values) for name, values in arrays.items()})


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


class Tree(NamedTuple):
    """A whole space: branches that have some of their fields, and the steps that give them the others in every way."""

    branches: Tilings  # the most promising first
    steps: tuple[Callable[[Tilings], Tilings], ...]
    least_us: Floats | None = None  # ascending; no tiling of a branch ranks lower, roughly


class Builder(ABC):
    """Makes the legal candidates of one search, and counts what each rule rejects."""

    def __init__(self, job: Job, space: Space, rules: tuple[Rule, ...]) -> None:
        self.job, self.space, self.rules = job, space, rules
        self.is_thorough = False  # it also makes the tilings that hardly ever win
        self.rejected: Counter[str] = Counter()
        self.dead_end: Finding | None = None  # the last limit that left no candidate, at its nearest miss

    @abstractmethod
    def seeds(self) -> Tilings:
        """The usual candidates, whole and legal. For a small space, all of them."""

    def last_resort(self) -> Tilings:
        """Many more, for when no seed is legal."""
        return Tilings(none=[])

    def promising_tree(self) -> Tree | None:
        """If branches have bounds: those that a search should try, with steps that give only their usual tilings."""
        return None

    def whole_tree(self) -> Tree | None:
        """None if the seeds are all there is."""
        return None

    def least_us(self, t: Tilings) -> Floats:
        """The bound of each row's branch; 0 if none is known."""
        return np.zeros(len(t))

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
            if not np.count_nonzero(broken := limit.broken(t)):
                continue
            broken = broken & alive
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
