"""Runs a kernel's calls on real matrices, one thread per share of the cores."""

import os
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from numpy.typing import ArrayLike, NDArray

from autotune.backend import datapath
from autotune.backend.conversions import Scales, dequantised, rounded_to_hf32
from autotune.backend.datapath import Core, Stored
from autotune.backend.layouts import Cells, from_nz, to_nz
from autotune.backend.microkernel import FLAT_TILE, multiply_add
from autotune.backend.nest import Side, first_k_block
from autotune.backend.plan import Calls, Plan
from autotune.backend.products import Product
from autotune.backend.schedule import new_call
from autotune.core.arrays import Mask, parts_of
from autotune.core.dtype import ACCUMULATOR_BYTES, FRACTAL_ROWS, DType
from autotune.core.errors import VerdictError

THREAD_MACS = 2**24  # below this, a thread costs more than it saves
_INTEGER_LEFTOVER = 0x5A5A5A5B  # odd, so that no product with it wraps round to zero


class KernelFault(VerdictError):
    """The run overran a buffer, or did not give the right C."""


def cell_type(plan: Plan) -> type[np.float32 | np.int32]:
    return np.int32 if plan.problem.dtype.accumulator is DType.int32 else np.float32


def _leftovers(size: int, plan: Plan) -> Cells:
    """Memory as a kernel finds it: full of values that spoil any sum they enter."""
    return np.full(size, _INTEGER_LEFTOVER if cell_type(plan) is np.int32 else np.nan, cell_type(plan))


def _new_core(plan: Plan) -> Core:
    chip, element_bytes = plan.chip, plan.problem.dtype.bytes
    inputs = (size_bytes // element_bytes for size_bytes in (chip.l1_bytes, chip.l0a_bytes, chip.l0b_bytes))
    sums = (size_bytes // ACCUMULATOR_BYTES for size_bytes in (chip.l0c_bytes, chip.bias_table_bytes))
    l1, l0a, l0b, l0c, bias_table = (_leftovers(size, plan) for size in (*inputs, *sums))
    tile = FLAT_TILE._replace(product=Product.MULTIPLY if cell_type(plan) is np.int32 else Product.FMA)
    return Core(l1, l0a, l0b, l0c, bias_table, multiply_add(tile))


class _Input:
    """A or B in GM, given as [side, K]."""

    def __init__(self, plan: Plan, matrix: Cells, side: Side, position: str) -> None:
        self.plan, self.matrix, self.side = plan, matrix, side
        self.whole = None if position == "vecout" else self._stored(matrix)

    def _stored(self, matrix: Cells) -> Stored:
        matrix = matrix if self.side.along_k else matrix.T
        if self.side.nz:
            height = parts_of(len(matrix), FRACTAL_ROWS) * FRACTAL_ROWS
            return Stored(to_nz(matrix, FRACTAL_ROWS, self.plan.problem.dtype.c0), height, row=0, column=0)
        return Stored(matrix.ravel(), matrix.shape[1], row=0, column=0)

    def box(self, start: int, length: int, k0: int, k: int) -> Stored:
        if self.whole is None:  # a vector core sends its own piece
            return self._stored(self.matrix[start : start + length, k0 : k0 + k])
        row, column = (start, k0) if self.side.along_k else (k0, start)
        return self.whole._replace(row=row, column=column)


def _check_ub(plan: Plan, m: int, n: int, k: int) -> None:
    p, chip = plan.problem, plan.chip
    staged_bytes = sum(side * k * p.dtype.bytes for side, each in ((m, p.a), (n, p.b)) if each.position == "vecout")
    used_bytes = plan.ub_reserved_bytes + staged_bytes
    if p.c.position == "vecin":
        used_bytes += min(m, plan.nest.a.base) * min(n, plan.nest.b.base) * plan.c_element_bytes
    if used_bytes > chip.ub_bytes or staged_bytes >= max(chip.staging_bytes, 1):
        raise KernelFault("the run overran the UB")


def run_calls(plan: Plan, calls: Calls, a: Cells, b: Cells, bias: Cells | None) -> tuple[Cells, NDArray[np.uint8]]:
    """Each part of C, and how often each of its elements was stored, by [part, row, column].

    In a grouped matmul, `b` and `bias` have the group as their first axis.
    """
    p, nest, groups = plan.problem, plan.nest, plan.groups_at(calls.m0)
    rows, columns, parts = len(a), b.shape[-1], int(calls.part.max()) + 1
    if p.hf32:
        a, b = rounded_to_hf32(a), rounded_to_hf32(b)
    weights, biases = b if b.ndim > 2 else b[None], None if bias is None else np.atleast_2d(np.ascontiguousarray(bias))
    a_input = _Input(plan, a, nest.a, p.a.position)
    b_inputs = {group: _Input(plan, weights[group].T, nest.b, p.b.position) for group in set(groups.tolist())}
    strip, pitch, size = 0, columns, rows * columns
    if p.c.format == "nz":
        strip = max(p.c.dtype.c0, FRACTAL_ROWS)
        pitch = parts_of(rows, FRACTAL_ROWS) * FRACTAL_ROWS
        size = pitch * parts_of(columns, strip) * strip
    c, stores = _leftovers(parts * size, plan).reshape(parts, size), np.zeros((parts, size), np.uint8)
    no_bias = np.empty(0, cell_type(plan))

    def run_share(share: Mask) -> None:
        buffers = _new_core(plan)
        for core, _, m0, m, n0, n, k0, k, part, adds, _, group in np.array([*calls, groups]).T[share].tolist():
            _check_ub(plan, m, n, k)
            b_input, own_bias = b_inputs[group], no_bias if biases is None or k0 else biases[group, n0 : n0 + n]
            matrices = a_input.box(m0, m, k0, k), b_input.box(n0, n, k0, k), own_bias, Stored(c[part], pitch, m0, n0)
            state, panels, first_q = new_call(nest, k), datapath.new_panels(nest), first_k_block(nest, core)
            if fault := datapath.run_call(
                nest, buffers, state, panels, *matrices, stores[part], (m, n, k), first_q, adds, strip
            ):
                raise KernelFault(f"the run overran {datapath.BUFFER_NAMES[fault]}")

    threads = min(os.cpu_count() or 1, len(set(calls.core.tolist())), 1 + a.size * columns // THREAD_MACS)
    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(run_share, (calls.core % threads == thread for thread in range(threads))))
    if strip:
        c, stores = (np.array([from_nz(part, rows, columns, strip) for part in each]) for each in (c, stores))
    return c.reshape(parts, rows, columns), stores.reshape(parts, rows, columns)


def execute(
    plan: Plan, a: ArrayLike, b: ArrayLike, bias: ArrayLike | None = None, scales: Scales | None = None
) -> Cells:
    """a[M,K] @ b[K,N] + bias as the kernel computes it. No rule is consulted.

    Without `scales` it gives the sums, in the accumulator's type; with them, fp32 values that C's type holds.
    """
    kind = cell_type(plan)
    bias_cells = None if bias is None else np.asarray(bias, kind)
    parts, stores = run_calls(plan, plan.calls, np.asarray(a, kind), np.asarray(b, kind), bias_cells)
    if (stores != 1).any():
        raise KernelFault(f"{np.count_nonzero((stores != 1).any(axis=0)):,} outputs were not written exactly once")
    sums = np.asarray(parts.sum(axis=0, dtype=kind))
    return sums if scales is None else dequantised(plan, plan.calls, sums, scales)
