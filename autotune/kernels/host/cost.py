"""A small model of the host kernel. It only has to shortlist: the clock decides.

The rates are round figures for a core with two vector multiply-adds and two vector loads a cycle. loops.py says
what the held and the swept operand are.
"""

from typing import NamedTuple

import numpy as np

from autotune.backend import STEPS_PER_FETCH
from autotune.backend.products import Product
from autotune.core.arrays import Flags, Floats, Mask, Numbers, ceil_div, parts_of, remainder
from autotune.core.dtype import ACCUMULATOR_BYTES
from autotune.core.problem import Problem
from autotune.core.tiling import Tilings
from autotune.kernels.host.cpu import Cpu
from autotune.kernels.host.rules import lines_along_k, piece_counts, tile_vectors, vector_axes

CYCLES_PER_US = 3000
CALL_CYCLES, THREAD_CYCLES = 8000, 12000  # to enter the kernel; to start and join its threads
COPY_CYCLES, TRANSPOSE_CYCLES, REDUCE_CYCLES = 0.3, 0.45, 0.7  # per word
L2_BYTES_PER_CYCLE, MEMORY_BYTES_PER_CYCLE = 24, 10
SPILLED_BYTES_PER_CYCLE, MISSED_BYTES_PER_CYCLE = 36, 64  # what is left to wait for where the hardware prefetches
SWEPT_L1_SHARE = 0.75  # the most that a swept panel may take and still stay in L1


class _Operand(NamedTuple):
    """A or B within one piece. Sizes are in elements, along its own axis: M for A, N for B."""

    size: Numbers
    piece: Floats
    panel: Floats
    base: Floats
    packed: Mask
    along_k: Flags  # contiguous along K
    transposes: Mask  # packing it does

    @property
    def strips(self) -> Floats:
        return ceil_div(self.piece, self.base)

    @property
    def panels(self) -> Floats:
        return ceil_div(self.piece, self.panel)


class _Piece:
    """One thread's share of the work under each tiling, and the cycles that it takes."""

    def __init__(self, cpu: Cpu, p: Problem, t: Tilings) -> None:
        self.cpu, self.p, self.t = cpu, p, t
        self.m, self.n = np.minimum(t.singleCoreM, p.m), np.minimum(t.singleCoreN, p.n)
        self.product = cpu.product(p.dtype)
        # Along K, all is counted in words.
        self.whole_k, self.stored_bytes = parts_of(p.k, self.product.elements), self.product.elements * p.dtype.bytes
        self.k = ceil_div(np.minimum(t.singleCoreK, p.k), self.product.elements)
        self.depth = np.minimum(ceil_div(t.baseK * t.stepKa, self.product.elements), self.k)  # of a panel
        self.axes = vector_axes(cpu, t)
        a_along_k, b_along_k = lines_along_k(p)
        a = self._operand(p.m, self.m, t.baseM, t.stepM, t.packA, a_along_k, self.axes.along_m)
        b = self._operand(p.n, self.n, t.baseN, t.stepN, t.packB, b_along_k, self.axes.along_n)
        self.holds_a = t.iterateOrder == 1
        self.held = _Operand._make(np.where(self.holds_a, of_a, of_b) for of_a, of_b in zip(a, b, strict=True))
        self.swept = _Operand._make(np.where(self.holds_a, of_b, of_a) for of_a, of_b in zip(a, b, strict=True))

    def _operand(
        self, size: int, piece: Floats, base: Floats, steps: Floats, pack: Floats, along_k: bool, has_vectors: Mask
    ) -> _Operand:
        transposes = has_vectors if along_k else self.axes.along_k
        return _Operand(size, piece, np.minimum(base * steps, piece), base, pack == 1, along_k, transposes)

    def _is_beyond_l2(self, operand: _Operand) -> Flags:
        return operand.size * self.p.k * self.p.dtype.bytes > self.cpu.l2_bytes

    def _step_cycles(self) -> Numbers:
        """One step along K of every tile, edge tiles included, with operands in L1."""
        issues_per_cycle, latency_cycles, loop_cycles = 2, 4, 0.1
        issues_per_multiply = 1.5 if self.product is Product.MULTIPLY else 1

        def counts_and_sizes(size: Floats, base: Floats) -> list[tuple[Floats | Mask, Floats]]:
            edge = remainder(size, base)
            return [(np.floor(size / base), base), (edge > 0, edge)]

        cycles: Numbers = 0
        for count_m, size_m in counts_and_sizes(self.m, self.t.baseM):
            for count_n, size_n in counts_and_sizes(self.n, self.t.baseN):
                rows, vectors = tile_vectors(self.cpu, self.t, size_m, size_n)
                multiplies, loads = rows * vectors * issues_per_multiply, rows + vectors
                issue_cycles = np.maximum(multiplies, loads) / issues_per_cycle
                cycles += count_m * count_n * (np.maximum(issue_cycles, latency_cycles) + loop_cycles)
        return cycles

    def _kernel_cycles(self) -> Floats:
        """The multiplies, or the feed from L2 where that is slower, and then each tile's way in and out."""
        cpu, t, held, swept = self.cpu, self.t, self.held, self.swept
        tile_start_cycles, run_start_cycles, unhidden_feed_share = 10, 50, 0.01
        vector_store_cycles, lane_sum_cycles = 1.5, 3
        multiply_cycles = self._step_cycles() * ceil_div(self.k, t.baseK)

        held_spills = np.minimum(held.base, held.piece) * self.depth * ACCUMULATOR_BYTES > cpu.l1_bytes / 2
        swept_spills = swept.panel * self.depth * ACCUMULATOR_BYTES > cpu.l1_bytes * SWEPT_L1_SHARE
        fed_per_step = held_spills * held.piece * swept.strips + swept_spills * swept.piece * held.strips
        feed_cycles = fed_per_step * self.k * ACCUMULATOR_BYTES / L2_BYTES_PER_CYCLE

        store_cycles = np.where(self.axes.along_k, lane_sum_cycles, vector_store_cycles)
        store_cycles = np.where(self.axes.along_m, vector_store_cycles * cpu.lanes, store_cycles)  # lane by lane
        rows, vectors = tile_vectors(cpu, t, t.baseM, t.baseN)
        strip_cycles = swept.strips * (tile_start_cycles + rows * vectors * store_cycles)
        overhead_cycles = ceil_div(self.k, self.depth) * held.strips * (strip_cycles + swept.panels * run_start_cycles)
        return np.asarray(
            np.maximum(multiply_cycles, feed_cycles) + unhidden_feed_share * feed_cycles + overhead_cycles
        )

    def _l2_miss_cycles(self) -> Floats:
        """Panels, and the part of C under them, that take over half of L2 are read again from further away."""
        held, swept, k, depth = self.held, self.swept, self.k, self.depth
        l2_elements = self.cpu.l2_bytes / ACCUMULATOR_BYTES
        spilled_share = np.clip(swept.panel * depth / l2_elements - 1 / 2, 0, 1)
        spilled = spilled_share * (held.strips - 1) * swept.piece * k
        held_missed = (held.panel * depth > l2_elements / 2) * held.piece * k * swept.panels

        c_passes, c_waste_elements = 2, 32  # it is read and written; the waste is per contiguous run
        c_run = np.where(self.holds_a, swept.panel, held.base)
        c_updates = (held.panel * swept.piece > l2_elements / 2) * ceil_div(k, depth) * held.piece * swept.piece
        missed = held_missed + c_updates * (c_passes + c_waste_elements / c_run)
        return np.asarray((spilled / SPILLED_BYTES_PER_CYCLE + missed / MISSED_BYTES_PER_CYCLE) * ACCUMULATOR_BYTES)

    def _access_cycles(self, operand: _Operand, passes: Numbers) -> Floats:
        """Packing the operand, or else walking more of its lines at once than the core can follow."""
        followed_streams = 8  # also the ways of L1
        one_stream_bytes, same_sets_bytes = 256, 1024  # lines this close are one stream; this far apart, they conflict
        split_cycles_per_lane = 0.005
        along_k_crowding = 0.26  # the other operand and C take streams too
        base_stall_cycles, set_conflict_cycles, far_read_cycles = 0.3, 2, 3
        packing_cycles = passes * operand.piece * self.k * np.where(operand.transposes, TRANSPOSE_CYCLES, COPY_CYCLES)

        line_bytes = np.where(operand.along_k, self.p.k, operand.size) * self.p.dtype.bytes
        streams_across_k = self.depth * (line_bytes > one_stream_bytes)
        streams = np.where(operand.along_k, np.minimum(operand.base, operand.piece), streams_across_k)
        crowding = np.clip(streams / followed_streams - 1 + along_k_crowding * operand.along_k, 0, 1)
        conflict_cycles = set_conflict_cycles * (remainder(line_bytes, same_sets_bytes) == 0)
        stall_cycles = conflict_cycles + far_read_cycles * self._is_beyond_l2(operand) + base_stall_cycles
        steps = self.held.strips * self.swept.strips * ceil_div(self.k, self.t.baseK)
        # NumPy starts an array on 16 bytes, so a vector that is loaded in place may lie on two cache lines.
        split_cycles = self.axes.along_k * operand.base * self.cpu.lanes * split_cycles_per_lane
        return np.where(operand.packed, packing_cycles, steps * (crowding * stall_cycles + split_cycles))

    def _wait_cycles(self) -> Floats:
        """Waits for memory that overlap nothing: at each jump to a new address, and in packing what was not fetched."""
        p, held, swept = self.p, self.held, self.swept
        jump_cycles, fetch_saving, packing_wait_share = 120, 0.6, 0.4
        stream_start_jumps = 4  # side-by-side streams along K take a while to reach full speed, and overrun their ends
        is_beyond_l3 = p.footprint_bytes > self.cpu.l3_bytes / 2

        def jumps(operand: _Operand) -> Floats:
            run = np.where(operand.along_k, self.depth, np.where(operand.packed, operand.panel, operand.piece))
            is_cut = run < np.where(operand.along_k, self.whole_k, operand.size)
            weight = np.where(operand.along_k & ~operand.packed & is_beyond_l3, stream_start_jumps, 1)
            return np.asarray(weight * self._is_beyond_l2(operand) * is_cut * operand.piece * self.k / run)

        line_share = np.minimum(self.depth / STEPS_PER_FETCH * swept.base / swept.panel, 1)
        is_fetched = swept.packed & ~self.axes.along_k  # tiles along K fetch nothing ahead
        fetched_share = is_fetched * line_share * np.minimum(held.strips / STEPS_PER_FETCH, 1)
        unfetched = (held.packed * held.piece + (swept.packed - fetched_share) * swept.piece) * self.k
        packing_cycles = is_beyond_l3 * packing_wait_share * (unfetched * self.stored_bytes) / MEMORY_BYTES_PER_CYCLE
        all_jumps = jumps(held) + jumps(swept) * held.panels * (1 - fetch_saving * fetched_share)
        return np.asarray(packing_cycles + all_jumps * jump_cycles)

    def cycles(self) -> Floats:
        """The larger operand streams in from memory, which overlaps only the first of the passes over it in place."""
        p, held, swept = self.p, self.held, self.swept
        access_cycles = self._access_cycles(held, passes=1) + self._access_cycles(swept, passes=held.panels)
        busy_cycles = self._kernel_cycles() + self._l2_miss_cycles() + access_cycles
        input_bytes = (held.piece + swept.piece * held.panels) * self.k * self.stored_bytes
        memory_cycles = (p.footprint_bytes > self.cpu.l2_bytes) * input_bytes / MEMORY_BYTES_PER_CYCLE
        swept_passes = np.where(swept.packed, 1, held.strips)
        held_passes = np.where(held.packed, 1, ceil_div(swept.panel, swept.base))
        first_cycles = busy_cycles / np.where(swept.size > held.size, swept_passes, held_passes)
        return np.asarray(np.hypot(first_cycles, memory_cycles) + busy_cycles - first_cycles + self._wait_cycles())


def estimate_us(cpu: Cpu, p: Problem, t: Tilings) -> Floats:
    pieces_m, pieces_n, k_parts = piece_counts(p, t)
    waves = ceil_div(pieces_m * pieces_n * k_parts, t.usedCoreNum)
    thread_cycles = (t.usedCoreNum > 1) * THREAD_CYCLES + (k_parts > 1) * THREAD_CYCLES
    joining_cycles = thread_cycles + (k_parts - 1) * p.m * p.n * REDUCE_CYCLES
    cycles: Floats = CALL_CYCLES + waves * _Piece(cpu, p, t).cycles() + joining_cycles
    return cycles / CYCLES_PER_US
