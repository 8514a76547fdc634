"""What a kernel asks of the Matmul template: calls, each of which multiplies one box of M x N x K on one core."""

from typing import NamedTuple

import numpy as np

from autotune.arrays import Array
from autotune.job import Job

MAX_CALLS = 16384  # a longer plan lists only its first rounds


class Calls(NamedTuple):
    """Integer arrays with one entry per call; each core's calls are in order."""

    core: Array
    round: Array
    m0: Array
    m: Array
    n0: Array
    n: Array
    k0: Array
    k: Array
    part: Array  # which partial sum of C it belongs to; the parts are added at the end
    adds: Array  # 1 if it adds to its part, 0 if it stores
    target: Array  # equal for calls that write the same memory

    @classmethod
    def of(cls, **columns: Array) -> "Calls":
        return cls(
            *(column.astype(np.int64) for column in np.broadcast_arrays(*(columns[name] for name in cls._fields)))
        )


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


class Plan(NamedTuple):
    job: Job  # as the cube sees it: after any pre-pass, an operand is NZ
    calls: Calls
    rounds: int  # of the whole run, of which `calls` may list only the first
    cuts: tuple[Cut, Cut, Cut]  # of M, N and K: there is one call for each combination
    c_pitch: int  # of what the cube writes, in elements
    c_element_bytes: int
    tiles_in_step: bool = False  # cores keep pace tile by tile within their calls, not call by call

    @property
    def is_whole(self) -> bool:
        return len(self.calls.core) == np.prod([float(sum(lengths.values())) for lengths in self.cuts])
