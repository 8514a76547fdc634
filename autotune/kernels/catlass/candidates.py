"""Candidates grow from the tile's sides to its depths, the policy and the swizzle."""

import numpy as np

from autotune.core.arrays import Floats, ceil_div, power_of_two_below, round_up
from autotune.core.tiling import Tilings
from autotune.kernels.builder import Builder, Neighbourhood, Tree, cross
from autotune.kernels.catlass import config
from autotune.kernels.catlass.config import DEPTH_FIELDS, POLICY_FIELDS, SIDE_FIELDS, STAGES, SWIZZLE_FIELDS

# What a search tries where the space lists nothing.
SIDES = np.arange(16.0, 1025, 16)
DEPTHS = np.array([16.0, 32, 48, 64, 96, 128, 192, 256, 384, 512, 768, 1024, 2048])
OFFSETS = np.array([1.0, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16])
SWIZZLED_PER_SPLIT = 8  # tiles that are tried with every swizzle, for each of the effort's splits


class CatlassBuilder(Builder):
    def seeds(self) -> Tilings:
        """Every pair of sides, with the examples' swizzle."""
        usual = config.examples_tiling(self.job.problem)
        t = self._policies(Tilings(preload=0))
        for field in SWIZZLE_FIELDS:
            listed = self.space.values(field)
            nearest = usual[field] if listed is None else listed[np.abs(listed - usual[field]).argmin()]
            t = t.replace(**{field: nearest})
        return self._tiles(self.prune(t, SWIZZLE_FIELDS))

    def whole_tree(self) -> Tree:
        return Tree(self._sides(Tilings(preload=0)), (self._depths_and_policies, self._swizzles))

    def neighbourhoods(self) -> list[Neighbourhood]:
        effort = self.space.effort
        return [
            Neighbourhood((*SIDE_FIELDS, *DEPTH_FIELDS), self._tiles, 1),
            Neighbourhood(SWIZZLE_FIELDS, self._swizzles, SWIZZLED_PER_SPLIT * effort.splits, family=_sides_key),
            Neighbourhood((*DEPTH_FIELDS, *POLICY_FIELDS), self._depths_and_policies, effort.blocks, family=_sides_key),
        ]

    def conflict_remedies(self) -> dict[str, Neighbourhood]:
        return {
            "another swizzle": Neighbourhood(SWIZZLE_FIELDS, self._swizzles, 1),
            "another policy": Neighbourhood(POLICY_FIELDS, self._policies, 1),
        }

    def _sizes(self, field: str, derived: Floats, extent: float) -> Floats:
        """Those that the space lists, or else the aligned ones of `derived`; up to the first that spans `extent`."""
        unit, listed = config.size_unit(self.job.problem), self.space.values(field)
        if listed is not None:
            spanning: float = listed[(listed >= extent) & (listed % unit == 0)].min(initial=np.inf)
            return listed[listed <= spanning]
        return np.unique(np.minimum(derived[derived % unit == 0], round_up(extent, unit)))

    def _policies(self, t: Tilings) -> Tilings:
        t = self.choices(t, "preload", [0, 1])
        return self.prune(self.choices(t, "shuffleK", [0, 1], t.preload[:, None] >= [0, 1]), POLICY_FIELDS)

    def _swizzles(self, t: Tilings) -> Tilings:
        """A band of all lanes is the widest, but the examples' offset is always among them."""
        p, t = self.job.problem, self.choices(t, "swizzleDirection", [0, 1])
        lanes = np.where(t.swizzleDirection, ceil_div(p.n, t.l1N), ceil_div(p.m, t.l1M))
        is_new = np.append(0, OFFSETS[:-1]) < np.maximum(lanes, config.USUAL_OFFSET)[:, None]
        return self.prune(self.choices(t, "swizzleOffset", OFFSETS, is_new), SWIZZLE_FIELDS)

    def _sides(self, t: Tilings) -> Tilings:
        p = self.job.problem
        t = self.prune(cross(t, l1M=self._sizes("l1M", SIDES, p.m)), ["l1M"])
        return self.prune(cross(t, l1N=self._sizes("l1N", SIDES, p.n)), ["l1N"])

    def _tiles(self, t: Tilings) -> Tilings:
        return self._plain_depths(self._sides(t))

    def _least_l1_depth(self) -> float:
        listed, unit = self.space.values("l0K"), config.size_unit(self.job.problem)
        return unit if listed is None else max(float(round_up(listed[0], unit)), unit)

    def _plain_depths(self, t: Tilings) -> Tilings:
        """In L1 all of K or the deepest power of two that fits, and half of that; two multiplies or more to each."""
        p, unit = self.job.problem, config.size_unit(self.job.problem)
        fitting, all_of_k = self.job.chip.l1_bytes / (STAGES * (t.l1M + t.l1N) * p.dtype.bytes), round_up(p.k, unit)
        deepest = np.where(all_of_k <= fitting, all_of_k, power_of_two_below(fitting))
        l1_depths = np.column_stack([deepest, power_of_two_below(deepest / 2)])
        t = self.prune(self.choices(t, "l1K", np.maximum(l1_depths, self._least_l1_depth())), ["l1K"])
        l0_depth = power_of_two_below(np.minimum(config.deepest_l0(self.job, t.l1M, t.l1N), t.l1K - 1))
        return self.prune(self.choices(t, "l0K", np.maximum(l0_depth, unit)[:, None]), ["l0K"]).distinct()

    def _depths_and_policies(self, t: Tilings) -> Tilings:
        k = max(self.job.problem.k, self._least_l1_depth())
        t = self.prune(cross(self._policies(t), l1K=self._sizes("l1K", DEPTHS, k)), ["l1K"])
        return self.prune(cross(t, l0K=self._sizes("l0K", DEPTHS, k)), ["l0K"])


def _sides_key(t: Tilings) -> Floats:
    return t.l1M * (float(t.l1N.max()) + 1) + t.l1N
