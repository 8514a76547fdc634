"""Runs a kernel's calls on real matrices, one thread per share of the cores."""

import os
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np

from autotune.arrays import Array
from autotune.backend import datapath
from autotune.backend.datapath import Core, Stored
from autotune.backend.layouts import from_nz, to_nz
from autotune.backend.nest import Side, first_k_block, nest_of
from autotune.errors import VerdictError
from autotune.job import Job
from autotune.kernels import KERNELS
from autotune.kernels.plan import Calls
from autotune.problem import ACCUMULATOR_BYTES
from autotune.tiling import Tiling

THREAD_MACS = 2**24  # below this, a thread costs more than it saves


class KernelFault(VerdictError):
    """The run overran a buffer, or did not give the right C."""


def cell_type(job: Job) -> Any:
    return np.int32 if job.problem.dtype == "int8" else np.float32


def _leftovers(size: int, job: Job) -> Array:
    """Memory as a kernel finds it: full of values that spoil any sum they enter."""
    return np.full(size, 0x5A5A5A5B if cell_type(job) is np.int32 else np.nan, cell_type(job))


def _new_core(job: Job) -> Core:
    chip, element_bytes = job.chip, job.problem.element_bytes
    inputs = (size_bytes // element_bytes for size_bytes in (chip.l1_bytes, chip.l0a_bytes, chip.l0b_bytes))
    sums = (size_bytes // ACCUMULATOR_BYTES for size_bytes in (chip.l0c_bytes, chip.bias_table_bytes))
    return Core(*(_leftovers(size, job) for size in (*inputs, *sums)))


class _Input:
    """A or B in GM, given as [side, K]."""

    def __init__(self, job: Job, matrix: Array, side: Side, position: str) -> None:
        self.job, self.matrix, self.side = job, matrix, side
        self.whole = None if position == "vecout" else self._stored(matrix)

    def _stored(self, matrix: Array) -> Stored:
        matrix = matrix if self.side.along_k else matrix.T
        if self.side.nz:
            return Stored(to_nz(matrix, 16, self.job.problem.c0), -(-len(matrix) // 16) * 16, 0, 0)
        return Stored(matrix.ravel(), matrix.shape[1], 0, 0)

    def box(self, start: int, length: int, k0: int, k: int) -> Stored:
        if self.whole is None:  # a vector core sends its own piece
            return self._stored(self.matrix[start : start + length, k0 : k0 + k])
        return (
            self.whole._replace(row=start, column=k0)
            if self.side.along_k
            else self.whole._replace(row=k0, column=start)
        )


def _check_ub(job: Job, tiling: Tiling, m: int, n: int, k: int) -> None:
    p = job.problem
    staged_bytes = (m * (p.a_position == "vecout") + n * (p.b_position == "vecout")) * k * p.element_bytes
    tile_bytes = min(m, tiling.baseM) * min(n, tiling.baseN) * p.out_bytes * (p.c_position == "vecin")
    if (
        staged_bytes + tile_bytes + job.options.veccalc_bytes > job.chip.ub_bytes
        or staged_bytes >= job.chip.staging_bytes
    ):
        raise KernelFault("the run overran the UB")


def run_calls(job: Job, tiling: Tiling, calls: Calls, a: Array, b: Array, bias: Array | None) -> tuple[Array, Array]:
    """Each part of C, and how often each of its elements was stored, by [part, row, column]."""
    p, nest, (rows, columns), parts = job.problem, nest_of(job, tiling), (len(a), b.shape[1]), calls.part.max() + 1
    inputs = _Input(job, a, nest.a, p.a_position), _Input(job, b.T, nest.b, p.b_position)
    strip = (32 if p.out_dtype == "int8" else 16) * (p.c_format == "nz")
    pitch, size = (
        (-(-rows // 16) * 16, -(-rows // 16) * 16 * -(-columns // strip) * strip)
        if strip
        else (columns, rows * columns)
    )
    c, stores = _leftovers(parts * size, job).reshape(parts, size), np.zeros((parts, size), np.uint8)
    no_bias = np.empty(0, cell_type(job))

    def run_share(share: Array) -> None:
        core_buffers = _new_core(job)
        for core, _, m0, m, n0, n, k0, k, part, adds, _ in np.array(calls).T[share].tolist():
            _check_ub(job, tiling, m, n, k)
            own_bias = no_bias if bias is None or k0 else bias[n0 : n0 + n]
            operands = inputs[0].box(m0, m, k0, k), inputs[1].box(n0, n, k0, k), own_bias
            output, first_q = Stored(c[part], pitch, m0, n0), first_k_block(nest, tiling, core)
            if fault := datapath.run_call(
                nest, core_buffers, *operands, output, stores[part], (m, n, k), first_q, bool(adds), strip
            ):
                raise KernelFault(f"the run overran {datapath.BUFFER_NAMES[fault]}")

    threads = min(os.cpu_count() or 1, len(np.unique(calls.core)), 1 + a.size * columns // THREAD_MACS)
    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(run_share, (calls.core % threads == thread for thread in range(threads))))
    if strip:
        c, stores = (np.array([from_nz(part, rows, columns, strip) for part in each]) for each in (c, stores))
    return c.reshape(parts, rows, columns), stores.reshape(parts, rows, columns)


def execute(job: Job, tiling: Tiling, a: Array, b: Array, bias: Array | None = None) -> Array:
    """a[M,K] @ b[K,N] + bias as the kernel computes it, in the accumulator's type. No rule is consulted."""
    plan = KERNELS[job.kernel].plan(job, tiling)
    a, b, bias = (None if each is None else np.asarray(each, cell_type(job)) for each in (a, b, bias))
    parts, stores = run_calls(plan.job, tiling, plan.calls, a, b, bias)
    if (stores != 1).any():
        raise KernelFault(f"{np.count_nonzero((stores != 1).any(axis=0)):,} outputs were not written exactly once")
    return parts.sum(axis=0, dtype=cell_type(job))
