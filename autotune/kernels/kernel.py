"""What a kernel must provide."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from autotune.arrays import Array
from autotune.cost.counts import Setup, Traffic
from autotune.job import Job
from autotune.kernels.growth import Grower
from autotune.kernels.limits import Rule
from autotune.kernels.plan import Plan
from autotune.tiling import Tiling, Tilings


class Move(NamedTuple):
    """One step of the search: vary some fields of the best candidates so far."""

    keep: Callable[[Grower], int]  # how many to start from
    varied: tuple[str, ...]  # the fields that are dropped from those
    grow: Callable[[Grower, Tilings], Tilings]  # puts them back in every way
    applies: Callable[[Tilings], Array] | None = None  # to which candidates, if not to all
    family: Callable[[Job, Tilings], Array] | None = None  # it starts from only the best of each, to look widely


class Kernel(NamedTuple):
    fields: tuple[str, ...]
    rules: tuple[Rule, ...]
    check_job: Callable[[Job], None]  # raises InputError for what the kernel cannot do
    needs: Callable[[Job, Tiling], list[str]]  # what the user's code must do for this tiling to hold
    complete: Callable[[Job, Mapping[str, int]], dict[str, int]]  # the plain choice for fields left out
    seeds: Callable[[Grower, bool], Tilings]  # the usual candidates; or, if those are all illegal, many more
    moves: tuple[Move, ...]
    refinements: tuple[Move, ...]  # further moves, for the passes after the first
    cures: dict[str, Move]  # moves that change which cores meet on a line
    setup: Callable[[Job, Tilings], Setup]
    estimate: Callable[[Job, Tilings], Traffic]  # by closed forms
    plan: Callable[[Job, Tiling], Plan]
    served_jobs: Callable[[Job], list[Job]] = lambda job: []  # the extremes of all that a deployed tiling is applied to
    deployment_rules: Callable[[Job], tuple[Rule, ...]] = lambda job: ()  # what a legal tiling needs to be put to use


def plain_l1_fields(given: Mapping[str, int]) -> dict[str, int]:
    """Steps of 1, two panels of each operand, order 0, L0 ping-pong and one accumulator, unless given."""
    steps = {step: given.get(step, 1) for step in ("stepM", "stepN", "stepKa", "stepKb")}
    depths = {"depthA1": 2 * steps["stepM"] * steps["stepKa"], "depthB1": 2 * steps["stepN"] * steps["stepKb"]}
    return {**steps, **depths, "iterateOrder": 0, "dbL0A": 2, "dbL0B": 2, "dbL0C": 1}
