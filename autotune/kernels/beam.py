"""A beam search on the model's closed forms: vary one group of fields of the best candidates, then the next."""

import math
from collections.abc import Callable, Sequence, Set
from typing import NamedTuple

import numpy as np

from autotune.core.arrays import Floats, Ints, Mask, first_of_each, parts_of, rounded_us
from autotune.core.errors import VerdictError
from autotune.core.tiling import Tilings
from autotune.kernels.builder import Builder, Neighbourhood, Tree
from autotune.kernels.limits import Rule

# These bound the memory of a wide search.
STARTS_PER_BATCH, BRANCHES_PER_BATCH = 16, 256
FIRST_BATCH_ROWS, BATCH_ROWS = 8, 30_000  # that a step is given at first, and that it should make
KEPT_ROWS = 50_000
SAMPLED_ROWS = 50
ROWS_PER_START = 128  # of the best, among which starts are sought first
BRANCHES_PER_BLOCK = 16  # that the first pass tries, for each of the effort's blocks
# A branch is passed over if its bound is so many times the best time. The correction and the backend's counts are
# not bounded, so they need room: a little in a search, and more where the whole space is asked for.
NEAR, SAFE = 1.02, 1.15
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
    is_complete: bool = False  # every tiling of the space was scored, or ruled out by a bound

    def only(self, rows: slice | Mask | Ints) -> "Shortlist":
        """In the same order, but for their best, which goes first."""
        kept = np.arange(len(self.tilings))[rows]
        best = rounded_us(self.estimates_us[kept]).argmin()
        kept = np.append(kept[best], np.delete(kept, best))
        return self._replace(tilings=self.tilings[kept], estimates_us=self.estimates_us[kept])


class _Beam:
    """The legal candidates so far, each with the `time_us` by which it roughly ranks."""

    def __init__(self, builder: Builder) -> None:
        self.builder, self.job, self.scored = builder, builder.job, 0
        self.parts: list[Tilings] = []
        self.best_us = math.inf
        self.started: dict[Neighbourhood, set[int]] = {}

    def add(self, t: Tilings) -> None:
        if len(t):
            self.scored += len(t)
            self.parts.append(t.replace(time_us=self.job.kernel.roughly_ranked_us(self.job, t)))
            self.best_us = min(self.best_us, self.parts[-1].time_us.min())
        if sum(map(len, self.parts)) > 2 * KEPT_ROWS:
            self.parts = [self.best(KEPT_ROWS)[:KEPT_ROWS]]

    def _fastest(self, most: int) -> Tilings:
        """With all that tie with the last of them, in no order."""
        times_us = np.concatenate([part.time_us for part in self.parts])
        last_us = np.partition(times_us, most)[most] if most < len(times_us) else math.inf
        return Tilings.join([part[part.time_us <= last_us] for part in self.parts])

    def best(self, most: int) -> Tilings:
        t = self._fastest(most)
        return t[self.job.kernel.ranking(t, t.time_us)]

    def starts(self, neighbourhood: Neighbourhood) -> Tilings:
        """The best candidates that differ in the fields which are not varied and are new to it, reduced to those."""
        earlier, wanted = self.started.setdefault(neighbourhood, set()), neighbourhood.starts
        for most in (ROWS_PER_START * wanted, self.scored):
            t = self._fastest(most)
            order = t.time_us.astype(np.float32).argsort(kind="stable")
            order = order[neighbourhood.applies(t)[order]] if neighbourhood.applies else order
            kept = t.without([*neighbourhood.varied, "time_us"])
            hashes = kept.hashes()
            rows = order[first_of_each(hashes[order])]
            rows = rows[np.array([each not in earlier for each in hashes[rows].tolist()], bool)]
            if neighbourhood.family and wanted < len(rows):
                rows = rows[first_of_each(neighbourhood.family(kept)[rows])]
            if len(rows) >= wanted or not len(kept.columns):
                break
        earlier.update(hashes[rows := rows[:wanted]].tolist())
        return t[rows].without([*neighbourhood.varied, "time_us"])

    def vary(self, neighbourhood: Neighbourhood, branch_fields: Set[str]) -> None:
        starts = self.starts(neighbourhood)
        if branch_fields and branch_fields <= starts.columns.keys():
            starts = starts[self.builder.least_us(starts) <= NEAR * self.best_us]
        for first in range(0, len(starts), STARTS_PER_BATCH):
            self.add(neighbourhood.grow(starts[first : first + STARTS_PER_BATCH]))

    def hopeful_branches(self, tree: Tree, margin: float) -> int:
        """How many may hold a tiling within this margin of the best so far."""
        if tree.least_us is None:
            return len(tree.branches)
        return int(np.count_nonzero(tree.least_us <= margin * self.best_us))

    def add_all(self, t: Tilings, steps: Sequence[Callable[[Tilings], Tilings]], most: float = math.inf) -> bool:
        """Every tiling that the steps make of the rows. False if it stopped, since `most` in all were scored."""
        if not steps:
            self.add(t)
            return True
        first, rows = 0, FIRST_BATCH_ROWS if most < math.inf else len(t)
        while first < len(t):
            if self.scored >= most or not self.add_all(grown := steps[0](t[first : first + rows]), steps[1:], most):
                return False
            first, rows = first + rows, min(2 * rows, max(rows * BATCH_ROWS // max(len(grown), 1), 1))
        return True


def _start(beam: _Beam, builder: Builder) -> None:
    for candidates in (builder.seeds, builder.last_resort):
        if not beam.parts:
            beam.add(candidates())
    if not beam.parts:
        limit = builder.dead_end
        cause = f"{limit.rule} removed every candidate: {limit.message}" if limit else "the space holds no candidate"
        raise NoLegalTiling(cause)


def _searched(builder: Builder) -> _Beam:
    """Each pass tries the next branches, if there is a tree, and then varies the best candidates."""
    beam, effort, tree = _Beam(builder), builder.space.effort, builder.promising_tree()
    first_pass, tried = builder.neighbourhoods(), 0
    branch_fields = tree.branches.columns.keys() if tree else frozenset()
    for number in range(effort.passes):
        best_before_us = beam.best_us
        if tree:
            last = min(tried + BRANCHES_PER_BLOCK * effort.blocks * (1 + number), beam.hopeful_branches(tree, NEAR))
            beam.add_all(tree.branches[tried:last], tree.steps)
            tried = max(tried, last)
        _start(beam, builder)
        # Other branches are sought near the best only while some that were not tried may still win.
        margin = 1 if number else FAR_BELOW
        for neighbourhood in (builder.refinements() if number else []) + first_pass:
            if (
                not tree
                or branch_fields.isdisjoint(neighbourhood.varied)
                or tried < beam.hopeful_branches(tree, margin)
            ):
                beam.vary(neighbourhood, branch_fields if number else frozenset())
        if number and beam.best_us >= best_before_us and not (tree and tried < beam.hopeful_branches(tree, 1)):
            break
    return beam


def _estimated_size(tree: Tree) -> float:
    """From a few rows at each step."""
    t, size = tree.branches, float(len(tree.branches))
    for step in tree.steps:
        if len(t):
            t = step(sample := t[:: parts_of(len(t), SAMPLED_ROWS)])
            size *= len(t) / len(sample)
    return size


def _enumerated(beam: _Beam, builder: Builder) -> bool:
    """Scores the whole space, best branch first. Whether that was done within the effort."""
    builder.is_thorough = True
    if not (tree := builder.whole_tree()):
        return True
    if tree.least_us is None and _estimated_size(tree) > builder.space.effort.enumerated:
        return False  # without bounds, a part of it is no likelier to hold the best than the rest
    most, first = beam.scored + builder.space.effort.enumerated, 0
    while first < (last := min(first + BRANCHES_PER_BATCH, beam.hopeful_branches(tree, SAFE))):
        if not beam.add_all(tree.branches[first:last], tree.steps, most):
            return False
        first = last
    return True


def _unlike_first(t: Tilings, fields: tuple[str, ...]) -> Ints:
    """The best of each way through memory goes first, since that is what a trial can tell apart."""
    unlike = t.first_of_each(fields)
    return np.append(unlike, np.setdiff1d(np.arange(len(t)), unlike, assume_unique=True))


def beam_search(builder: Builder) -> Shortlist:
    """Raises NoLegalTiling, with the limit that emptied the space."""
    kernel, length, beam = builder.job.kernel, builder.space.effort.shortlist, _searched(builder)
    is_complete = bool(builder.space.effort.enumerated) and _enumerated(beam, builder)
    ranked = KEPT_ROWS if builder.space.effort.enumerated else max(length, LEAST_RANKED * builder.space.effort.passes)
    # Each step avoids what cautions it can; only the whole beam shows which ones no tiling avoids.
    for most in (FIRST_LOOK * ranked, beam.scored):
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
    return Shortlist(t.in_order(kernel.fields), t.time_us, beam.scored, rejected, builder.rules, (), is_complete)
