"""Operands whose product is known, to check and time tilings on."""

import os
from functools import partial
from weakref import WeakValueDictionary

import numpy as np

from autotune.core.arrays import Floats
from autotune.core.dtype import ACCUMULATOR_BYTES
from autotune.core.errors import InputError, VerdictError
from autotune.core.problem import Problem
from autotune.core.tiling import Tiling
from autotune.kernels.host.matmul import DTYPES, matmul
from autotune.kernels.host.stopwatch import Run

_LARGEST_VALUE = 4
_COPIES = 3  # of each matrix, at most, in one type or another
_CHECKED_BY: "WeakValueDictionary[tuple[Problem, Tiling], Workload]" = WeakValueDictionary()


class Workload:
    """Operands of small whole numbers: every sum is exact in any order, so a result must equal NumPy's."""

    def __init__(self, p: Problem) -> None:
        needed_bytes = _COPIES * ACCUMULATOR_BYTES * (p.m * p.k + p.k * p.n + 2 * p.m * p.n)
        if needed_bytes > os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES"):
            raise InputError(f"timing {p.shapes} needs {needed_bytes / 2**30:,.0f} GiB, more than this machine has")
        self._problem = p
        random = np.random.default_rng(0)

        def values(*shape: int) -> Floats:
            return random.integers(-_LARGEST_VALUE, _LARGEST_VALUE + 1, shape, np.int8).astype(np.float32)

        # NumPy has a quick matmul for fp32 only, so it gets fp32 whatever the problem's type.
        self._a32 = values(*p.a_shape).T if p.trans_a else values(*p.a_shape)
        self._b32 = values(*p.b_shape).T if p.trans_b else values(*p.b_shape)
        self._bias32 = values(p.n) if p.bias else None
        self.a, self.b = (each.astype(DTYPES[p.dtype], copy=False) for each in (self._a32, self._b32))
        self.bias = None if self._bias32 is None else self._bias32.astype(DTYPES[p.dtype.accumulator])
        self._out32 = np.empty((p.m, p.n), np.float32)
        self._out = self._out32 if p.out_dtype == "fp32" else np.empty((p.m, p.n), DTYPES[p.out_dtype])
        self.run_numpy()
        self._expected = self._out32.astype(self._out.dtype)

    def run_numpy(self) -> None:
        np.matmul(self._a32, self._b32, out=self._out32)
        if self._bias32 is not None:
            self._out32 += self._bias32

    def runner(self, tiling: Tiling) -> Run:
        return partial(matmul, self.a, self.b, self.bias, tiling, self._out)

    def check(self, tiling: Tiling) -> None:
        """Runs a new tiling once, which also compiles it and warms it up."""
        if _CHECKED_BY.get((self._problem, tiling)) is self:
            return
        self._out.view(np.uint8).fill(0x7F)  # no right answer, in any type
        self.runner(tiling)()
        if wrong := np.count_nonzero(self._out != self._expected):
            raise VerdictError(f"{wrong:,} of {self._out.size:,} outputs differ from NumPy's with {tiling.fields()}")
        _CHECKED_BY[self._problem, tiling] = self


def verify(problem: Problem, tiling: Tiling) -> None:
    """Takes the word of a workload that is still in use: making a new one takes as long as several runs."""
    if (problem, tiling) not in _CHECKED_BY:
        Workload(problem).check(tiling)
