"""A small model of the host kernel. It only has to shortlist: the clock decides.

The rates are round figures for a core with two vector multiply-adds and two vector loads a cycle.
"""

from functools import partial
from typing import NamedTuple

import numpy as np

from autotune.backend import STEPS_PER_FETCH
from autotune.core.arrays import Array, ceil_div, remainder
from autotune.core.dtype import ACCUMULATOR_BYTES
from autotune.core.problem import Problem
from autotune.core.tiling import Tilings
from autotune.kernels.host.cpu import Cpu
from autotune.kernels.host.rules import lines_along_k, piece_counts, tile_vectors, vector_axes

CYCLES_PER_US = 3000
L2_BYTES_PER_CYCLE, MEMORY_BYTES_PER_CYCLE = 24, 10
SPILLED_BYTES_PER_CYCLE, MISSED_BYTES_PER_CYCLE = 36, 64  # what is left to wait for where the hardware prefetches
FMA_LATENCY_CYCLES = 4
CALL_CYCLES, RUN_CYCLES, THREAD_CYCLES, BURST_CYCLES = 8000, 50, 12000, 120
COPY_CYCLES, TRANSPOSE_CYCLES, REDUCE_CYCLES = 0.3, 0.45, 0.7  # per element
STREAMS = 8  # that a core follows at once; also the ways of its L1


class _Operand(NamedTuple):
    """A or B within one piece."""

    size: Array
    piece: Array
    panel: Array
    base: Array
    packed: Array
    along_k: Array  # contiguous along K
    transposes: Array  # packing it does

    @property
    def strips(self) -> Array:
        return ceil_div(self.piece, self.base)

    @property
    def panels(self) -> Array:
        return ceil_div(self.piece, self.panel)


class _Piece(NamedTuple):
    held: _Operand
    swept: _Operand
    k: Array
    depth: Array  # of a panel


def _piece(cpu: Cpu, p: Problem, t: Tilings) -> _Piece:
    along_m, along_n, along_k = vector_axes(cpu, t)
    a_along_k, b_along_k = lines_along_k(p)
    m, n, k = np.minimum(t.singleCoreM, p.m), np.minimum(t.singleCoreN, p.n), np.minimum(t.singleCoreK, p.k)
    a = p.m, m, np.minimum(t.baseM * t.stepM, m), t.baseM, t.packA, a_along_k, along_m if a_along_k else along_k
    b = p.n, n, np.minimum(t.baseN * t.stepN, n), t.baseN, t.packB, b_along_k, along_n if b_along_k else along_k
    held, swept = (_Operand(*map(partial(np.where, t.iterateOrder == order), a, b)) for order in (1, 0))
    return _Piece(held, swept, k, np.minimum(t.baseK * t.stepKa, k))


def _step_cycles(cpu: Cpu, p: Problem, t: Tilings) -> Array:
    """One step along K of every tile in a piece, edge tiles included, with operands in L1."""

    def kinds(size: Array, base: Array) -> list[tuple[Array, Array]]:
        return [(np.floor(size / base), base), (remainder(size, base) > 0, remainder(size, base))]

    cycles: Array = 0
    for count_m, size_m in kinds(np.minimum(t.singleCoreM, p.m), t.baseM):
        for count_n, size_n in kinds(np.minimum(t.singleCoreN, p.n), t.baseN):
            rows, vectors = tile_vectors(cpu, t, size_m, size_n)
            issue = np.maximum(rows * vectors * (1.5 if p.dtype == "int8" else 1), rows + vectors) / 2
            cycles += count_m * count_n * (np.maximum(issue, FMA_LATENCY_CYCLES) + 0.1)
    return cycles


def _kernel_cycles(cpu: Cpu, p: Problem, t: Tilings, piece: _Piece) -> Array:
    """The multiplies, or the feed from L2 where that is slower, and then each tile's way in and out."""
    held, swept, k, depth = piece
    along_m, _, along_k = vector_axes(cpu, t)
    held_spills = np.minimum(held.base, held.piece) * depth * ACCUMULATOR_BYTES > cpu.l1_bytes / 2
    swept_spills = swept.panel * depth * ACCUMULATOR_BYTES > cpu.l1_bytes * 0.75
    fed = held_spills * held.piece * swept.strips + swept_spills * swept.piece * held.strips
    feed = fed * k * ACCUMULATOR_BYTES / L2_BYTES_PER_CYCLE
    sums = np.prod(tile_vectors(cpu, t, t.baseM, t.baseN), axis=0)
    store = 10 + sums * np.where(along_m, 1.5 * cpu.lanes, np.where(along_k, 3, 1.5))
    overhead = ceil_div(k, depth) * held.strips * (swept.strips * store + swept.panels * RUN_CYCLES)
    return np.maximum(_step_cycles(cpu, p, t) * ceil_div(k, t.baseK), feed) + 0.01 * feed + overhead


def _l2_miss_cycles(cpu: Cpu, t: Tilings, piece: _Piece) -> Array:
    """Panels, and the part of C under them, that are too large for L2 are read again from further away."""
    held, swept, k, depth = piece
    room = cpu.l2_bytes / ACCUMULATOR_BYTES  # in elements
    spilled = np.clip(swept.panel * depth / room - 0.5, 0, 1) * (held.strips - 1) * swept.piece * k
    missed = (held.panel * depth > room / 2) * held.piece * k * swept.panels
    c_run: Array = np.where(t.iterateOrder == 1, swept.panel, held.base)  # elements of C written side by side
    missed += (held.panel * swept.piece > room / 2) * ceil_div(k, depth) * held.piece * swept.piece * (2 + 32 / c_run)
    return (spilled / SPILLED_BYTES_PER_CYCLE + missed / MISSED_BYTES_PER_CYCLE) * ACCUMULATOR_BYTES


def _is_far(cpu: Cpu, p: Problem, x: _Operand) -> Array:
    return x.size * p.k * p.dtype.bytes > cpu.l2_bytes


def _access_cycles(cpu: Cpu, p: Problem, t: Tilings, piece: _Piece) -> Array:
    """Packing each operand, or else walking more of its lines at once than the core can follow."""
    held, swept, k, depth = piece
    steps, cycles = held.strips * swept.strips * ceil_div(k, t.baseK), 0
    for x, reads in ((held, 1), (swept, held.panels)):
        packing = reads * x.piece * k * np.where(x.transposes, TRANSPOSE_CYCLES, COPY_CYCLES)
        line_bytes = np.where(x.along_k, p.k, x.size) * ACCUMULATOR_BYTES
        streams = np.where(x.along_k, np.minimum(x.base, x.piece), depth * (line_bytes > 256))
        crowding = np.clip(streams / STREAMS - 1 + 0.26 * x.along_k, 0, 1)
        shares_sets = remainder(line_bytes, 1024) == 0
        cycles += np.where(x.packed, packing, steps * crowding * (2 * shares_sets + 3 * _is_far(cpu, p, x) + 0.3))
    return cycles


def _wait_cycles(cpu: Cpu, p: Problem, piece: _Piece) -> Array:
    """Waits for memory that overlap nothing: at each jump to a new address, and while packing what was not fetched."""
    held, swept, k, depth = piece

    def jumps(x: _Operand) -> Array:
        length = np.where(x.along_k, depth, np.where(x.packed, x.panel, x.piece))
        # Side-by-side streams along K each take a while to reach full speed, and run on past their ends.
        weight = np.where(x.along_k & (x.packed == 0) & (p.footprint_bytes > cpu.l3_bytes / 2), 4, 1)
        return weight * _is_far(cpu, p, x) * (length < np.where(x.along_k, p.k, x.size)) * x.piece * k / length

    covered = np.minimum(depth / STEPS_PER_FETCH * swept.base / swept.panel, 1)
    fetched = swept.packed * covered * np.minimum(held.strips / STEPS_PER_FETCH, 1)
    unfetched_bytes = (held.packed * held.piece + (swept.packed - fetched) * swept.piece) * k * p.dtype.bytes
    packing = (p.footprint_bytes > cpu.l3_bytes / 2) * 0.4 * unfetched_bytes / MEMORY_BYTES_PER_CYCLE
    return packing + (jumps(held) + jumps(swept) * held.panels * (1 - 0.6 * fetched)) * BURST_CYCLES


def _with_streaming(cpu: Cpu, p: Problem, piece: _Piece, busy: Array) -> Array:
    """The larger operand streams in from memory only during the first of the passes over it in place."""
    held, swept, k, _ = piece
    input_bytes = (held.piece + swept.piece * held.panels) * k * p.dtype.bytes
    memory = (p.footprint_bytes > cpu.l2_bytes) * input_bytes / MEMORY_BYTES_PER_CYCLE
    over_swept = np.where(swept.packed, 1, held.strips)
    over_held = np.where(held.packed, 1, ceil_div(swept.panel, swept.base))
    first = busy / np.where(swept.size > held.size, over_swept, over_held)
    return np.hypot(first, memory) + busy - first


def estimate_us(cpu: Cpu, p: Problem, t: Tilings) -> Array:
    piece = _piece(cpu, p, t)
    busy = _kernel_cycles(cpu, p, t, piece) + _l2_miss_cycles(cpu, t, piece) + _access_cycles(cpu, p, t, piece)
    piece_cycles = _with_streaming(cpu, p, piece, busy) + _wait_cycles(cpu, p, piece)
    pieces_m, pieces_n, parts = piece_counts(p, t)
    waves = ceil_div(pieces_m * pieces_n * parts, t.usedCoreNum)
    joining = (
        (t.usedCoreNum > 1) * THREAD_CYCLES + (parts > 1) * THREAD_CYCLES + (parts - 1) * p.m * p.n * REDUCE_CYCLES
    )
    return (CALL_CYCLES + waves * piece_cycles + joining) / CYCLES_PER_US
