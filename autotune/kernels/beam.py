"""A beam search on the model's closed forms: try the branches that promise most, then vary the best."""

from typing import NamedTuple

import numpy as np

from autotune.core.arrays import Floats, Ints, Mask, rounded_us
from autotune.core.errors import VerdictError
from autotune.core.tiling import Tilings
from autotune.kernels.builder import Builder
from autotune.kernels.enumeration import enumerated
from autotune.kernels.limits import Rule
from autotune.kernels.scored import KEPT_ROWS, NEAR, Scored

BRANCHES_PER_BLOCK = 16  # that the first pass tries, for each of the effort's blocks
FAR_BELOW = 0.8  # times the best time: the first pass looks beyond its branches only for such a bound
LEAST_RANKED = 32  # for each pass: of the roughly best, and again of the best that are unlike each other
FIRST_LOOK = 8  # times as many: the best rows among which one without cautions is sought first


class NoLegalTiling(VerdictError):
    pass


class Shortlist(NamedTuple):
    """The model's best candidates. The first is the model's choice."""

    tilings: Tilings
    estimates_us: Floats  # their ranked times
    candidates: int  # scored
    rejected: dict[str, int]  # rule id -> candidates
    rules: tuple[Rule, ...]  # that they all keep
    remarks: tuple[str, ...] = ()  # for the user, on tilings that were passed over
    is_complete: bool | None = None  # if the whole space was asked for: each tiling was scored or ruled out

    def only(self, rows: slice | Mask | Ints) -> "Shortlist":
        """In the same order, but for their best, which goes first."""
        kept = np.arange(len(self.tilings))[rows]
        best = rounded_us(self.estimates_us[kept]).argmin()
        kept = np.append(kept[best], np.delete(kept, best))
        return self._replace(tilings=self.tilings[kept], estimates_us=self.estimates_us[kept])


def _start(beam: Scored, builder: Builder) -> None:
    for candidates in (builder.seeds, builder.last_resort):
        if not beam.parts:
            beam.add(candidates())
    if not beam.parts:
        limit = builder.dead_end
        cause = f"{limit.rule} removed every candidate: {limit.message}" if limit else "the space holds no candidate"
        raise NoLegalTiling(cause)


def _searched(builder: Builder) -> Scored:
    """Each pass tries the next branches, if there is a tree, and then varies the best candidates."""
    beam, effort, tree = Scored(builder), builder.space.effort, builder.promising_tree()
    first_pass, refinements, tried = builder.neighbourhoods(), builder.refinements(), 0
    branch_fields = tree.branches.columns.keys() if tree else frozenset()

    def has_untried(margin: float) -> bool:
        return tree is not None and tried < beam.hopeful_branches(tree, margin)

    for number in range(effort.passes):
        best_before_us = beam.best_us
        if tree:
            last = min(tried + BRANCHES_PER_BLOCK * effort.blocks * (1 + number), beam.hopeful_branches(tree, NEAR))
            beam.add_all(tree.branches[tried:last], tree.steps)
            tried = max(tried, last)
        _start(beam, builder)
        # Other branches are sought near the best only while some that were not tried may still win.
        margin = 1 if number else FAR_BELOW
        for neighbourhood in (refinements if number else []) + first_pass:
            keeps_branch = branch_fields.isdisjoint(neighbourhood.varied)
            if keeps_branch or has_untried(margin):
                beam.vary(neighbourhood, branch_fields if number else frozenset())
        if number and beam.best_us >= best_before_us and not has_untried(1):
            break
    return beam


def _unlike_first(t: Tilings, fields: tuple[str, ...]) -> Ints:
    """The best of each way through memory goes first, since that is what a trial can tell apart."""
    unlike = t.first_of_each(fields)
    return np.append(unlike, np.setdiff1d(np.arange(len(t)), unlike, assume_unique=True))


def beam_search(builder: Builder) -> Shortlist:
    """Raises NoLegalTiling, with the limit that emptied the space."""
    kernel, length, beam = builder.job.kernel, builder.space.effort.shortlist, _searched(builder)
    is_complete = enumerated(beam, builder) if builder.space.effort.enumerated else None
    ranked = KEPT_ROWS if builder.space.effort.enumerated else max(length, LEAST_RANKED * builder.space.effort.passes)
    # Each step avoids what cautions it can; only the whole beam shows which ones no tiling avoids.
    for most in (FIRST_LOOK * ranked, beam.count):
        t = beam.best(most)
        if not (cautions := builder.cautions(t)).min():
            break
    t = t[cautions == cautions.min()]
    t = t[t.first_of_each(kernel.fields)]
    traversal = kernel.traversal_fields or kernel.fields
    t = t[np.union1d(_unlike_first(t, traversal)[:ranked], np.arange(min(ranked, len(t))))]
    t = t.replace(time_us=kernel.ranked_us(builder.job, t))
    t = t[kernel.ranking(t, t.time_us)]
    t = t[_unlike_first(t, traversal)[:length]]
    rejected = dict(builder.rejected.most_common())
    return Shortlist(t.in_order(kernel.fields), t.time_us, beam.count, rejected, builder.rules, (), is_complete)
