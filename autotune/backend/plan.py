"""What a kernel asks of the backend: calls, each of which multiplies one box of M x N x K on one core."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from autotune.backend.nest import Nest
from autotune.core.arrays import Ints
from autotune.core.chip import Chip
from autotune.core.problem import Problem

MAX_CALLS = 16384  # a longer plan lists only its first rounds
# The counts that grow with each row of a call that is one block high. The others grow by fractals, or not at all.
BY_ROWS = ("c_bytes", "c_lines", "c_requests", "a_bytes", "a_lines", "a_requests")


class Calls(NamedTuple):
    """One entry per call; each core's calls are in order."""

    core: Ints
    round: Ints
    m0: Ints
    m: Ints
    n0: Ints
    n: Ints
    k0: Ints
    k: Ints
    part: Ints  # which partial sum of C it belongs to; the parts are added at the end
    adds: Ints  # 1 if it adds to its part, 0 if it stores
    target: Ints  # equal for calls that write the same memory

    @classmethod
    def of(cls, **columns: ArrayLike) -> "Calls":
        table = np.empty((len(cls._fields), np.broadcast(*columns.values()).size), np.int64)
        for row, name in enumerate(cls._fields):
            table[row] = columns[name]
        return cls(*table)


Cut = dict[int, int]  # length -> how many pieces of an axis have it


def cut(size: int, *units: int) -> Cut:
    """An axis cut at every multiple of the first unit, each piece cut by the next unit, and so on."""
    lengths = {size: 1}
    for unit in units:
        pieces: Cut = {}
        for length, count in lengths.items():
            for piece, times in ((unit, length // unit), (length % unit, 1)):
                if piece and times:
                    pieces[piece] = pieces.get(piece, 0) + times * count
        lengths = pieces
    return lengths


class Source(NamedTuple):
    """Where the cube finds A or B. Its side is M for A and N for B."""

    size: int  # of the side, in the whole matrix
    along_k: bool  # its rows run along K
    nz: bool
    staged: bool  # it comes from a vector core's UB, a piece at a time
    pitch: int  # in elements


class Plan(NamedTuple):
    problem: Problem  # as the cube sees it: after any pre-pass, an operand is NZ
    chip: Chip
    nest: Nest  # how each call loops
    sources: tuple[Source, Source]
    calls: Calls
    rounds: int  # of the whole run, of which `calls` may list only the first
    cuts: tuple[Cut, Cut, Cut]  # of M, N and K: there is one call for each combination
    c_pitch: int  # of what the cube writes, in elements
    c_element_bytes: int
    tiles_in_step: bool = False  # cores keep pace tile by tile within their calls, not call by call
    ub_reserved_bytes: int = 0
    vectors_write_c: bool = False  # the cubes' sums pass through a few slots, which stay in L2
    other_routings: tuple["Plan", ...] = ()  # of a grouped matmul, which is judged by the mean over all

    def groups_at(self, rows: Ints) -> Ints:
        """The group that owns each of these rows, and whose B a call that starts there takes."""
        if not self.problem.groups:
            return np.zeros_like(rows)
        return np.searchsorted(np.cumsum(self.problem.routings[0]), rows, "right")

    @property
    def is_whole(self) -> bool:
        return bool(len(self.calls.core) == np.prod([float(sum(lengths.values())) for lengths in self.cuts]))
