"""The form of a rule. One definition filters candidates, counts rejections and explains a verdict."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

import numpy as np

from autotune.core.arrays import Flags, Mask, Numbers
from autotune.core.parts import ERROR, Finding
from autotune.core.tiling import Tilings
from autotune.kernels.job import Job


class Limit(NamedTuple):
    """Broken where `when` holds and `used` exceeds `allowed`. `says` may name both, and any field of the tiling."""

    id: str
    used: Numbers | Flags
    allowed: Numbers
    says: str
    level: str = ERROR
    when: Flags = True

    def broken(self, t: Tilings) -> Mask:
        broken: Any = self.used > self.allowed
        if self.when is not True:
            broken = np.logical_and(broken, self.when)
        return broken if isinstance(broken, np.ndarray) and broken.shape == (len(t),) else np.full(len(t), broken)

    def finding(self, t: Tilings, row: int) -> Finding:
        columns = {**t.columns, "used": self.used, "allowed": self.allowed}
        numbers = {name: int(np.broadcast_to(column, len(t))[row]) for name, column in columns.items()}
        return Finding(rule=self.id, level=self.level, message=self.says.format(**numbers))


def multiple(
    id: str, name: str, value: Numbers, unit: int, why: str = "", level: str = ERROR, when: Flags = True
) -> Limit:
    """`value` must be a multiple of `unit`."""
    says = f"{name} is {{used}} and must be a multiple of {unit}{why}"
    return Limit(id, value, value if when is False else np.floor(value / unit) * unit, says, level, when)


def require(id: str, holds: Flags, says: str, level: str = ERROR, when: Flags = True) -> Limit:
    """A condition without a capacity."""
    return Limit(id, np.logical_not(holds), 0, says, level, when)


class Rule(NamedTuple):
    reads: frozenset[str]
    limits: Callable[[Job, Tilings], list[Limit]]


def rule(reads: str) -> Callable[[Callable[[Job, Tilings], list[Limit]]], Rule]:
    """Declares the fields that a rule reads, so that it can prune candidates as soon as they have them."""
    return lambda limits: Rule(frozenset(reads.split()), limits)


def renamed(each: Rule, ids: Mapping[str, str]) -> Rule:
    """For a kernel that knows some of a shared rule's limits by ids of its own."""

    def limits(job: Job, t: Tilings) -> list[Limit]:
        return [limit._replace(id=ids.get(limit.id, limit.id)) for limit in each.limits(job, t)]

    return Rule(each.reads, limits)


def limits_of(rules: Iterable[Rule], job: Job, t: Tilings) -> list[Limit]:
    return [limit for each in rules for limit in each.limits(job, t) if limit.when is not False]


def findings_of(limits: Iterable[Limit], one: Tilings) -> list[Finding]:
    """What a single tiling breaks."""
    return [limit.finding(one, 0) for limit in limits if limit.used > limit.allowed and limit.when]


def rule_ids(findings: Iterable[Finding], level: str) -> list[str]:
    return list(dict.fromkeys(finding.rule for finding in findings if finding.level == level))


def errors_in_words(findings: Iterable[Finding]) -> str:
    """On one line; empty if there are none."""
    return "; ".join(f"{finding.rule}: {finding.message}" for finding in findings if finding.level == ERROR)
