"""A small model of the host kernel. It only has to shortlist: the clock decides.

The rates are round figures for a core with two vector multiply-adds and two vector loads a cycle.
"""

from typing import NamedTuple

import numpy as np

from autotune.arrays import Array, ceil_div, remainder
from autotune.backend.microkernel import STEPS_PER_FETCH
from autotune.host.cpu import Cpu
from autotune.host.rules import lines_along_k, piece_counts, tile_vectors, vector_axes
from autotune.problem import ACCUMULATOR_BYTES, Problem
from autotune.tiling import Tilings

CYCLES_PER_US = 3000
L2_BYTES_PER_CYCLE, L3_BYTES_PER_CYCLE, MEMORY_BYTES_PER_CYCLE = 24, 12, 10
MISSED_BYTES_PER_CYCLE = 64  # what is left to wait for where the hardware prefetches
FMA_LATENCY_CYCLES = 4
CALL_CYCLES, RUN_CYCLES, THREAD_CYCLES, BURST_CYCLES = 8000, 50, 12000, 120
COPY_CYCLES, TRANSPOSE_CYCLES = 0.3, 0.45  # per element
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


def _operands(cpu: Cpu, p: Problem, t: Tilings) -> tuple[_Operand, _Operand]:
    """The held operand and the swept one."""
    along_m, along_n, along_k = vector_axes(cpu, t)
    sides = []
    for size, piece, base, steps, packed, own, contiguous in zip(
        (p.m, p.n), (t.singleCoreM, t.singleCoreN), (t.baseM, t.baseN), (t.stepM, t.stepN), (t.packA, t.packB),
        (along_m, along_n), lines_along_k(p), strict=True,
    ):  # fmt: skip
        piece = np.minimum(piece, size)
        sides.append(
            (size, piece, np.minimum(base * steps, piece), base, packed, contiguous, own if contiguous else along_k)
        )
    held, swept = (
        _Operand(*(np.where(t.iterateOrder == order, a, b) for a, b in zip(*sides, strict=True))) for order in (1, 0)
    )
    return held, swept


def _step_cycles(cpu: Cpu, p: Problem, t: Tilings) -> Array:
    """One step along K of every tile in a piece, edge tiles included, with operands in L1."""
    along_m, _, along_k = vector_axes(cpu, t)
    m, n = np.minimum(t.singleCoreM, p.m), np.minimum(t.singleCoreN, p.n)
    cycles = 0
    for count_m, size_m in ((np.floor(m / t.baseM), t.baseM), (remainder(m, t.baseM) > 0, remainder(m, t.baseM))):
        for count_n, size_n in ((np.floor(n / t.baseN), t.baseN), (remainder(n, t.baseN) > 0, remainder(n, t.baseN))):
            rows, width = np.where(along_m, size_n, size_m), np.where(along_m, size_m, size_n)
            vectors = np.where(along_k, width, ceil_div(width, cpu.lanes))
            issue = rows * vectors / 2 * (1.5 if p.dtype == "int8" else 1)
            cycles += (
                count_m * count_n * (np.maximum(np.maximum(issue, (rows + vectors) / 2), FMA_LATENCY_CYCLES) + 0.1)
            )
    return cycles


def _access_cycles(cpu: Cpu, p: Problem, x: _Operand, reads: Array, k: Array, depth: Array, steps: Array) -> Array:
    """What an operand costs beyond streaming: packing it, or else walking it against the grain."""
    is_far = x.size * p.k * p.element_bytes > cpu.l2_bytes
    packing = x.piece * k * np.where(x.transposes, TRANSPOSE_CYCLES, COPY_CYCLES)
    line_bytes = np.where(x.along_k, p.k, x.size) * ACCUMULATOR_BYTES
    streams = np.where(x.along_k, np.minimum(x.base, x.piece), depth * (line_bytes > 256))
    shares_sets = remainder(line_bytes, 1024) == 0
    crowding = np.clip(streams / STREAMS - 1 + 0.25 * x.along_k, 0, 1) * (2 * shares_sets + 3 * is_far + 0.3)
    return reads * x.packed * packing + (1 - x.packed) * steps * crowding


def _bursts(cpu: Cpu, p: Problem, x: _Operand, k: Array, depth: Array) -> Array:
    """How often reading an operand once jumps to an address that the hardware cannot foresee."""
    length = np.where(x.along_k, depth, np.where(x.packed, x.panel, x.piece))
    is_one_stream = length >= np.where(x.along_k, p.k, x.size)
    return (x.size * p.k * p.element_bytes > cpu.l2_bytes) * ~is_one_stream * x.piece * k / length


def estimate_us(cpu: Cpu, p: Problem, t: Tilings) -> Array:
    held, swept = _operands(cpu, p, t)
    along_m, _, along_k = vector_axes(cpu, t)
    rows, vectors = tile_vectors(cpu, t)
    k = np.minimum(t.singleCoreK, p.k)
    depth = np.minimum(t.baseK * t.stepKa, k)
    k_panels, k_steps = ceil_div(k, depth), ceil_div(k, t.baseK)
    strips, sweeps, rereads = (
        ceil_div(held.piece, held.base),
        ceil_div(swept.piece, swept.panel),
        ceil_div(held.piece, held.panel),
    )
    tiles = strips * ceil_div(swept.piece, swept.base)
    depth_bytes, k_bytes = depth * ACCUMULATOR_BYTES, k * ACCUMULATOR_BYTES

    strip_spills = np.minimum(held.base, held.piece) * depth_bytes > cpu.l1_bytes / 2
    swept_bytes = swept.panel * depth_bytes
    feed = (swept_bytes > cpu.l1_bytes * 0.75) * strips * swept.piece * k_bytes / L2_BYTES_PER_CYCLE
    feed += strip_spills * held.piece * ceil_div(swept.piece, swept.base) * k_bytes / L2_BYTES_PER_CYCLE
    leaves_l2 = np.clip(swept_bytes / cpu.l2_bytes - 0.5, 0, 1) * (strips - 1) * swept.piece * k_bytes
    multiplying = np.maximum(_step_cycles(cpu, p, t) * k_steps, feed) + 0.03 * feed + leaves_l2 / L3_BYTES_PER_CYCLE / 3

    store_cycles = 10 + rows * vectors * np.where(along_m, 1.5 * cpu.lanes, np.where(along_k, 3, 1.5))
    overhead = k_panels * (tiles * store_cycles + strips * sweeps * RUN_CYCLES)
    misses = (held.panel * depth_bytes > cpu.l2_bytes / 2) * held.piece * k_bytes * sweeps
    c_is_far = held.panel * swept.piece * ACCUMULATOR_BYTES > cpu.l2_bytes / 2
    c_row = np.where(t.iterateOrder == 1, swept.panel, held.base)  # elements of C that are written side by side
    misses += c_is_far * k_panels * held.piece * swept.piece * ACCUMULATOR_BYTES * (1 + 64 / c_row)
    access = _access_cycles(cpu, p, held, 1, k, depth, tiles * k_steps)
    access += _access_cycles(cpu, p, swept, rereads, k, depth, tiles * k_steps)
    busy = multiplying + overhead + misses / MISSED_BYTES_PER_CYCLE + access

    input_bytes = (held.piece + swept.piece * rereads) * k * p.element_bytes
    memory = (p.footprint_bytes > cpu.l2_bytes) * input_bytes / MEMORY_BYTES_PER_CYCLE
    fetched = (
        swept.packed
        * np.minimum(depth / STEPS_PER_FETCH * swept.base / swept.panel, 1)
        * np.minimum(strips / STEPS_PER_FETCH, 1)
    )
    waits = (
        _bursts(cpu, p, held, k, depth) + _bursts(cpu, p, swept, k, depth) * rereads * (1 - 0.6 * fetched)
    ) * BURST_CYCLES
    # Packing stops the multiplies, so memory that it waits for overlaps with nothing.
    waits += (
        (held.packed * held.piece + (swept.packed - fetched) * swept.piece)
        * k
        * p.element_bytes
        / MEMORY_BYTES_PER_CYCLE
        * 0.4
        * (p.footprint_bytes > cpu.l3_bytes / 2)
    )
    # The larger operand streams from memory only during the first pass over it in place.
    passes = np.where(
        swept.size > held.size, strips ** (1 - swept.packed), ceil_div(swept.panel, swept.base) ** (1 - held.packed)
    )
    streaming = np.hypot(busy / passes, memory) + busy * (1 - 1 / passes)
    pieces_m, pieces_n, parts = piece_counts(p, t)
    waves = ceil_div(pieces_m * pieces_n * parts, t.usedCoreNum)
    joining = (t.usedCoreNum > 1) * THREAD_CYCLES + (parts > 1) * THREAD_CYCLES + (parts - 1) * p.m * p.n * 0.7
    return (CALL_CYCLES + waves * (streaming + waits) + joining) / CYCLES_PER_US
