"""How the operator builds its Matmul for each kind of problem. A user's own kernel is taken to do the same."""

import numpy as np

from autotune.core.arrays import Mask
from autotune.core.problem import Problem
from autotune.core.tiling import Tilings
from autotune.kernels.cube import fields

OPERATOR = "GroupedMatmul"
VECTORS = "vectorsPerCube"  # the field that says how many vector cores dequantise a cube's tiles
FIELD_GROUPS = {**fields.FIELD_GROUPS, "vector": (VECTORS,)}

WINDOW = 8  # tasks along each side of a window
MOST_ROWS_WITHOUT_WINDOWS = 5  # of tasks in a group
RING_SLOTS = 4  # tiles of int32 between a cube and its vector cores
VECTOR_PIECE = 6144  # elements that a vector core takes at a time
_COMPILED_IN = {"baseM": 128, "baseN": 256, "baseK": 128, "stepKa": 4, "stepKb": 4, VECTORS: 1}


def is_mixed(p: Problem) -> bool:
    """Vector cores give every 16-bit C from int8, even where the fixpipe could."""
    return p.dtype == "int8" and p.out_dtype.bytes == 2


def is_compiled_in(p: Problem, t: Tilings) -> Mask:
    """The usual int8 tiling has a kernel of its own, in which it is a compile-time constant."""
    is_usual: Mask = np.all([t.columns[name] == value for name, value in _COMPILED_IN.items()], axis=0)
    return is_usual & (p.dtype == "int8" and p.k <= 8192 and not p.bias)


def has_unit_flag(p: Problem, t: Tilings) -> Mask:
    return is_compiled_in(p, t) | (not is_mixed(p) or p.b_format == "nz")


def staggers_k(p: Problem, t: Tilings) -> Mask:
    return ~is_compiled_in(p, t) & (not is_mixed(p) or p.b_format == "nz")
