"""Operands whose product is known, to check and time tilings on."""

import os
from collections.abc import Callable
from functools import partial
from weakref import WeakValueDictionary

import numpy as np

from autotune.core.arrays import Array
from autotune.core.dtype import ACCUMULATOR_BYTES
from autotune.core.errors import InputError, VerdictError
from autotune.core.problem import Problem
from autotune.core.tiling import Tiling
from autotune.kernels.host.matmul import DTYPES, accumulator_type, matmul

_LARGEST_VALUE = 4


class Workload:
    """Operands of small whole numbers: every sum is exact in any order, so a result must equal NumPy's."""

    def __init__(self, p: Problem) -> None:
        needed_bytes = 3 * ACCUMULATOR_BYTES * (p.m * p.k + p.k * p.n + 2 * p.m * p.n)
        if needed_bytes > os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES"):
            raise InputError(f"timing {p.shapes} needs {needed_bytes / 2**30:,.0f} GiB, more than this machine has")
        random = np.random.default_rng(0)

        def values(*shape: int) -> Array:
            return random.integers(-_LARGEST_VALUE, _LARGEST_VALUE + 1, shape, np.int8).astype(np.float32)

        # NumPy has a quick matmul for fp32 only, so it gets fp32 whatever the problem's type.
        self._a32 = values(p.k, p.m).T if p.trans_a else values(p.m, p.k)
        self._b32 = values(p.n, p.k).T if p.trans_b else values(p.k, p.n)
        self._bias32 = values(p.n) if p.bias else None
        self.a, self.b = (each.astype(DTYPES[p.dtype], copy=False) for each in (self._a32, self._b32))
        self.bias = None if self._bias32 is None else self._bias32.astype(accumulator_type(p.dtype))
        self._out32 = np.empty((p.m, p.n), np.float32)
        self._out = self._out32 if p.out_dtype == "fp32" else np.empty((p.m, p.n), DTYPES[p.out_dtype])
        self.run_numpy()
        self._expected = self._out32.astype(self._out.dtype)

    def run_numpy(self) -> None:
        np.matmul(self._a32, self._b32, out=self._out32)
        if self._bias32 is not None:
            self._out32 += self._bias32

    def runner(self, tiling: Tiling) -> Callable[[], object]:
        return partial(matmul, self.a, self.b, self.bias, tiling, self._out)

    def check(self, tiling: Tiling) -> None:
        """Runs the tiling once, which also compiles it and warms it up."""
        self._out.view(np.uint8).fill(0x7F)  # no right answer, in any type
        self.runner(tiling)()
        if wrong := np.count_nonzero(self._out != self._expected):
            raise VerdictError(f"{wrong:,} of {self._out.size:,} outputs differ from NumPy's with {tiling.fields()}")


_IN_USE: WeakValueDictionary[Problem, Workload] = WeakValueDictionary()


def workload_of(problem: Problem) -> Workload:
    """The one that the problem's clock holds, if it does: making one takes as long as several runs."""
    return _IN_USE.get(problem) or _IN_USE.setdefault(problem, Workload(problem))
