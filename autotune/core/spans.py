"""A range of M, as in 1..256: a server sees every number of rows up to its limit."""

import re
from typing import NamedTuple

from autotune.core.dtype import FRACTAL_ROWS
from autotune.core.errors import InputError
from autotune.core.problem import MAX_SIZE, Problem

MAX_SPAN = 16384  # values of M; the rules are checked at each
STEPS_PER_DOUBLING = 32  # of a large M, so that a step adds at most 3% to the work


class Span(NamedTuple):
    """Both ends are in it."""

    low: int
    high: int

    def __str__(self) -> str:
        return f"{self.low}..{self.high}"

    @property
    def sizes(self) -> range:
        return range(self.low, self.high + 1)

    def checked(self) -> "Span":
        if self.low > self.high:
            raise InputError(f"the range {self} runs backwards; write {self.high}..{self.low}")
        if self.low < 1 or self.high > MAX_SIZE:
            raise InputError(f"the range {self} must lie within 1..{MAX_SIZE}")
        if (count := len(self.sizes)) > MAX_SPAN:
            raise InputError(f"the range {self} has {count:,} values, and the limit is {MAX_SPAN:,}; split it")
        return self

    def check_holds(self, problem: Problem) -> None:
        if problem.m not in self.checked().sizes:
            raise InputError(f"M is {problem.m}, which is not in serves_m, {self}")
        check_any_m(problem.groups)
        problem.changed(m=self.high)

    def steps(self) -> list["Span"]:
        """Within one, M is padded to the same number of rows or nearly so, and times hardly change."""
        steps, low = [], self.low
        while low <= self.high:
            width = max(FRACTAL_ROWS, 2 ** (low.bit_length() - 1) // STEPS_PER_DOUBLING)
            steps.append(Span(low, min(low + -low % width, self.high)))
            low = steps[-1].high + 1
        return steps


def parse_span(text: str) -> Span | None:
    """None for a text that is not meant as one."""
    if ".." not in text:
        return None
    if not (ends := re.fullmatch(r"\s*(-?\d{1,18})\s*\.\.\s*(-?\d{1,18})\s*", text)):
        raise InputError(f"{text[:40]!r} is not a range; give its first and last M, as in 1..256")
    return Span(int(ends[1]), int(ends[2])).checked()


def check_any_m(groups: int | tuple[int, ...]) -> None:
    if not isinstance(groups, int):
        raise InputError("each group's rows fix M, so they do not go with a range; give the number of groups, as in 32")
