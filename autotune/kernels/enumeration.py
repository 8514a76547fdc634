"""A pass over a whole space: branch and bound where a kernel has bounds, and else every tiling."""

from autotune.core.arrays import parts_of
from autotune.kernels.builder import Builder, Tree
from autotune.kernels.scored import Scored

BRANCHES_PER_BATCH = 256
SAMPLED_ROWS = 50
# A branch is ruled out if its bound is so many times the best time. The bound holds for the formulas on closed forms;
# the rest is room for the correction and the backend's counts.
SAFE = 1.15


def _estimated_size(tree: Tree) -> float:
    """From a few rows at each step."""
    t, size = tree.branches, float(len(tree.branches))
    for step in tree.steps:
        if len(t):
            t = step(sample := t[:: parts_of(len(t), SAMPLED_ROWS)])
            size *= len(t) / len(sample)
    return size


def enumerated(scored: Scored, builder: Builder) -> bool:
    """Scores the whole space, best branch first. Whether that was done within the effort."""
    builder.is_thorough = True
    if not (tree := builder.whole_tree()):
        return True
    if tree.least_us is None and _estimated_size(tree) > builder.space.effort.enumerated:
        return False  # without bounds, a part of it is no likelier to hold the best than the rest
    most, first = scored.count + builder.space.effort.enumerated, 0
    while first < (last := min(first + BRANCHES_PER_BATCH, scored.hopeful_branches(tree, SAFE))):
        if not scored.add_all(tree.branches[first:last], tree.steps, most):
            return False
        first = last
    return True
