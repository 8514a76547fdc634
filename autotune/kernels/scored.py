"""The candidates that a search has scored by the model's closed forms, and the ways to add to them."""

import math
from collections.abc import Callable, Sequence, Set

import numpy as np

from autotune.core.arrays import first_of_each
from autotune.core.tiling import Tilings
from autotune.kernels.builder import Builder, Neighbourhood, Tree

# These bound the memory of a wide search.
STARTS_PER_BATCH = 16
FIRST_BATCH_ROWS, BATCH_ROWS = 8, 30_000  # that a step is given at first, and that it should make
KEPT_ROWS = 50_000
ROWS_PER_START = 128  # of the best, among which starts are sought first
NEAR = 1.02  # times the best time: a search passes over a branch with a higher bound


class Scored:
    """The legal candidates so far, each with the `time_us` by which it roughly ranks."""

    def __init__(self, builder: Builder) -> None:
        self.builder, self.job, self.count = builder, builder.job, 0
        self.parts: list[Tilings] = []
        self.best_us = math.inf
        self.started: dict[Neighbourhood, set[int]] = {}

    def add(self, t: Tilings) -> None:
        if len(t):
            self.count += len(t)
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
        for most in (ROWS_PER_START * wanted, self.count):
            t = self._fastest(most)
            order = t.time_us.astype(np.float32).argsort(kind="stable")
            order = order[neighbourhood.applies(t)[order]] if neighbourhood.applies else order
            kept = t.without([*neighbourhood.varied, "time_us"])
            hashes = kept.hashes()
            rows = order[first_of_each(hashes[order])]
            rows = rows[np.array([each not in earlier for each in hashes[rows].tolist()], bool)]
            if neighbourhood.family and wanted < len(rows):
                rows = rows[first_of_each(neighbourhood.family(kept)[rows])]
            if len(rows) >= wanted or not kept.columns:
                break
        earlier.update(hashes[rows := rows[:wanted]].tolist())
        return kept[rows]

    def vary(self, neighbourhood: Neighbourhood, branch_fields: Set[str]) -> None:
        """Starts that keep their branch are passed over if its bound is too high."""
        starts = self.starts(neighbourhood)
        if branch_fields and branch_fields <= starts.columns.keys():
            starts = starts[self.builder.least_us(starts) <= NEAR * self.best_us]
        batch = STARTS_PER_BATCH if neighbourhood.varied else 8 * STARTS_PER_BATCH  # whole rows make few others
        for first in range(0, len(starts), batch):
            self.add(neighbourhood.grow(starts[first : first + batch]))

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
            if self.count >= most or not self.add_all(grown := steps[0](t[first : first + rows]), steps[1:], most):
                return False
            first, rows = first + rows, min(2 * rows, max(rows * BATCH_ROWS // max(len(grown), 1), 1))
        return True
