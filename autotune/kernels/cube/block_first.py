"""Candidates for an operator whose pieces follow from its base block: a block, then pieces, then a plan for L1."""

from abc import abstractmethod
from collections.abc import Mapping

import msgspec
import numpy as np

from autotune.core.space import Space
from autotune.core.tiling import Tilings
from autotune.kernels.builder import Neighbourhood, Tree
from autotune.kernels.cube.builder import CubeBuilder
from autotune.kernels.cube.fields import BLOCK_FIELDS, INNER_FIELDS
from autotune.kernels.job import Job
from autotune.kernels.limits import Rule
from autotune.kernels.spaces import asked_values

LAST_RESORT_ROWS = 64  # blocks that are tried with every plan for L1


class BlockFirstBuilder(CubeBuilder):
    def __init__(self, job: Job, space: Space, rules: tuple[Rule, ...], usual: Mapping[str, int]) -> None:
        """`usual` holds fields that have one useful value. The user's own values win, so that a rule can judge them."""
        self.asked = asked_values(space)
        narrowed = {field: (value,) for field, value in usual.items() if field not in self.asked}
        super().__init__(job, msgspec.structs.replace(space, fields=space.fields | narrowed), rules)
        self.tallest_piece, self.widest_piece = job.problem.m, job.problem.n

    @abstractmethod
    def with_pieces(self, t: Tilings, every: bool) -> Tilings:
        """Each block with its pieces and cores: in every useful way, or only in the usual ones."""

    def finished(self, t: Tilings) -> Tilings:
        """Rows that lack only their order."""
        return self.prune(self.choices(t, "iterateOrder", 0), ["iterateOrder"])

    def seeds(self) -> Tilings:
        return self._every_piece(self._blocks(every=False))

    def last_resort(self) -> Tilings:
        t = self.with_pieces(self._blocks(every=True), every=True)
        return self._every_l1(t[:: len(t) // LAST_RESORT_ROWS + 1])

    def whole_tree(self) -> Tree:
        return Tree(self.with_pieces(self._blocks(every=True), every=True), (*self.all_l1_steps(), self.finished))

    def neighbourhoods(self) -> list[Neighbourhood]:
        blocks, fields = self.space.effort.blocks, self.job.kernel.fields
        all_but_k = tuple(field for field in fields if field != "singleCoreK")
        all_but_block = tuple(field for field in all_but_k if field not in BLOCK_FIELDS)
        return [
            Neighbourhood(all_but_k, self._every_block, 1),
            Neighbourhood(all_but_block, self._every_piece, self.space.effort.splits),
            Neighbourhood(INNER_FIELDS, self._every_l1, blocks),
        ]

    def refinements(self) -> list[Neighbourhood]:
        return [self.other_panels(self.finished)]

    def _blocks(self, every: bool) -> Tilings:
        p = self.job.problem
        t = self.prune(self.choices(Tilings(singleCoreK=p.k), "singleCoreK", p.k), ["singleCoreK"])
        sizes = np.full(len(t), self.tallest_piece), np.full(len(t), self.widest_piece)
        return self.all_blocks(t, *sizes) if every else self.usual_blocks(t, *sizes)

    def _every_block(self, t: Tilings) -> Tilings:
        return self.finished(self.plain_l1(self.with_pieces(self._blocks(every=True), every=False)))

    def _every_piece(self, t: Tilings) -> Tilings:
        return self.finished(self.plain_l1(self.with_pieces(t, every=True)))

    def _every_l1(self, t: Tilings) -> Tilings:
        return self.finished(self.all_l1(t))
