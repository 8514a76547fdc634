"""The form of a rule. One definition serves filtering, rejection counts and messages."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np

from autotune.arrays import Array, remainder
from autotune.job import Job
from autotune.result import Finding
from autotune.tiling import Tilings

ERROR, CAUTION = "error", "caution"


class Limit(NamedTuple):
    """Broken where `used` exceeds `allowed`. `says` may name both, and any tiling field."""

    id: str
    used: Array
    allowed: Array
    says: str
    level: str = ERROR
    when: Array = True

    def broken(self, t: Tilings) -> Array:
        return np.broadcast_to(np.logical_and(self.used > self.allowed, self.when), len(t))

    def finding(self, t: Tilings, row: int) -> Finding:
        columns = {**t.columns, "used": self.used, "allowed": self.allowed}
        numbers = {name: int(np.broadcast_to(column, len(t))[row]) for name, column in columns.items()}
        return Finding(rule=self.id, level=self.level, message=self.says.format(**numbers))


def multiple(
    id: str, name: str, value: Array, unit: int, why: str = "", level: str = ERROR, when: Array = True
) -> Limit:
    """`value` must be a multiple of `unit`."""
    says = f"{name} is {{used}} and must be a multiple of {unit}{why}"
    return Limit(id, value, value - remainder(value, unit), says, level, when)


def require(id: str, holds: Array, says: str, level: str = ERROR, when: Array = True) -> Limit:
    """A condition without a capacity."""
    return Limit(id, np.logical_not(holds), 0, says, level, when)


class Rule(NamedTuple):
    reads: frozenset[str]
    limits: Callable[[Job, Tilings], list[Limit]]


def rule(reads: str) -> Callable[[Callable[[Job, Tilings], list[Limit]]], Rule]:
    """Declares the fields that a rule reads, so that it can prune candidates as soon as they have them."""
    return lambda limits: Rule(frozenset(reads.split()), limits)


def limits_of(rules: Iterable[Rule], job: Job, t: Tilings) -> list[Limit]:
    return [limit for each in rules for limit in each.limits(job, t) if limit.when is not False]
