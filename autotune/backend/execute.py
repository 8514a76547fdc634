"""Runs a kernel's calls on real matrices, one thread per share of the cores."""

import os
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np

from autotune.backend import datapath
from autotune.backend.datapath import Core, Stored
from autotune.backend.layouts import from_nz, to_nz
from autotune.backend.nest import Side, first_k_block
from autotune.backend.plan import Calls, Plan
from autotune.core.arrays import Array
from autotune.core.dtype import ACCUMULATOR_BYTES
from autotune.core.errors import VerdictError

THREAD_MACS = 2**24  # below this, a thread costs more than it saves


class KernelFault(VerdictError):
    """The run overran a buffer, or did not give the right C."""


def cell_type(plan: Plan) -> Any:
    return np.int32 if plan.problem.dtype == "int8" else np.float32


def _leftovers(size: int, plan: Plan) -> Array:
    """Memory as a kernel finds it: full of values that spoil any sum they enter."""
    return np.full(size, 0x5A5A5A5B if cell_type(plan) is np.int32 else np.nan, cell_type(plan))


def _new_core(plan: Plan) -> Core:
    chip, element_bytes = plan.chip, plan.problem.dtype.bytes
    inputs = (size_bytes // element_bytes for size_bytes in (chip.l1_bytes, chip.l0a_bytes, chip.l0b_bytes))
    sums = (size_bytes // ACCUMULATOR_BYTES for size_bytes in (chip.l0c_bytes, chip.bias_table_bytes))
    return Core(*(_leftovers(size, plan) for size in (*inputs, *sums)))


class _Input:
    """A or B in GM, given as [side, K]."""

    def __init__(self, plan: Plan, matrix: Array, side: Side, position: str) -> None:
        self.plan, self.matrix, self.side = plan, matrix, side
        self.whole = None if position == "vecout" else self._stored(matrix)

    def _stored(self, matrix: Array) -> Stored:
        matrix = matrix if self.side.along_k else matrix.T
        if self.side.nz:
            return Stored(to_nz(matrix, 16, self.plan.problem.dtype.c0), -(-len(matrix) // 16) * 16, 0, 0)
        return Stored(matrix.ravel(), matrix.shape[1], 0, 0)

    def box(self, start: int, length: int, k0: int, k: int) -> Stored:
        if self.whole is None:  # a vector core sends its own piece
            return self._stored(self.matrix[start : start + length, k0 : k0 + k])
        return (
            self.whole._replace(row=start, column=k0)
            if self.side.along_k
            else self.whole._replace(row=k0, column=start)
        )


def _check_ub(plan: Plan, m: int, n: int, k: int) -> None:
    p = plan.problem
    staged_bytes = (m * (p.a_position == "vecout") + n * (p.b_position == "vecout")) * k * p.dtype.bytes
    tile_bytes = min(m, plan.nest.a.base) * min(n, plan.nest.b.base) * p.out_dtype.bytes * (p.c_position == "vecin")
    if (
        staged_bytes + tile_bytes + plan.ub_reserved_bytes > plan.chip.ub_bytes
        or staged_bytes >= plan.chip.staging_bytes
    ):
        raise KernelFault("the run overran the UB")


def run_calls(plan: Plan, calls: Calls, a: Array, b: Array, bias: Array | None) -> tuple[Array, Array]:
    """Each part of C, and how often each of its elements was stored, by [part, row, column]."""
    p, nest, (rows, columns), parts = plan.problem, plan.nest, (len(a), b.shape[1]), calls.part.max() + 1
    inputs = _Input(plan, a, nest.a, p.a_position), _Input(plan, b.T, nest.b, p.b_position)
    strip = (32 if p.out_dtype == "int8" else 16) * (p.c_format == "nz")
    pitch, size = (
        (-(-rows // 16) * 16, -(-rows // 16) * 16 * -(-columns // strip) * strip)
        if strip
        else (columns, rows * columns)
    )
    c, stores = _leftovers(parts * size, plan).reshape(parts, size), np.zeros((parts, size), np.uint8)
    no_bias = np.empty(0, cell_type(plan))

    def run_share(share: Array) -> None:
        core_buffers = _new_core(plan)
        for core, _, m0, m, n0, n, k0, k, part, adds, _ in np.array(calls).T[share].tolist():
            _check_ub(plan, m, n, k)
            own_bias = no_bias if bias is None or k0 else bias[n0 : n0 + n]
            operands = inputs[0].box(m0, m, k0, k), inputs[1].box(n0, n, k0, k), own_bias
            output, first_q = Stored(c[part], pitch, m0, n0), first_k_block(nest, core)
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


def execute(plan: Plan, a: Array, b: Array, bias: Array | None = None) -> Array:
    """a[M,K] @ b[K,N] + bias as the kernel computes it, in the accumulator's type. No rule is consulted."""
    a, b, bias = (None if each is None else np.asarray(each, cell_type(plan)) for each in (a, b, bias))
    parts, stores = run_calls(plan, plan.calls, a, b, bias)
    if (stores != 1).any():
        raise KernelFault(f"{np.count_nonzero((stores != 1).any(axis=0)):,} outputs were not written exactly once")
    return parts.sum(axis=0, dtype=cell_type(plan))
