"""The third decision: the panels of A and B that L1 holds."""

from typing import NamedTuple

from autotune.core.arrays import parts_of
from autotune.core.dtype import FRACTAL_ROWS
from autotune.core.problem import MAX_SIZE, Problem
from autotune.kernels.ascendc.gettiling.block import load_instructions
from autotune.kernels.ascendc.gettiling.sizes import (
    FRACTAL_BYTES,
    Fractals,
    bias_element_bytes,
    k_unit_of_a,
    k_unit_of_b,
)
from autotune.kernels.default import USABLE_L1_BYTES, padded

DOUBLE_FRACTAL_BYTES = 2 * FRACTAL_BYTES  # in both buffers
# A streamed panel need not grow beyond the larger of these.
ENOUGH_INSTRUCTIONS = 32
ENOUGH_FRACTALS = 32


class Panel(NamedTuple):
    """Of one operand, in base blocks."""

    k_step: int
    side_step: int  # along M for A, along N for B
    buffers: int

    @property
    def depth(self) -> int:
        return self.k_step * self.side_step * self.buffers


class L1Plan(NamedTuple):
    a: Panel
    b: Panel
    loads: int  # fractals for each fractal of K, as the tiler estimates them


def l1_plan(problem: Problem, share: Fractals, block: Fractals) -> L1Plan:
    l1 = _Planner(problem, share, block)
    if plan := l1.both_resident():
        return plan
    plans = [plan for plan in (l1.b_resident(), l1.a_resident(), l1.streaming()) if plan]  # the first wins a tie
    return min(plans, key=lambda plan: (plan.loads, -plan.a.side_step - plan.b.side_step))


def spans_k(k_step: int, share: Fractals, block: Fractals) -> bool:
    return k_step * block.k >= share.k


def _largest_divisor(number: int, limit: int) -> int:
    """1 for a limit below that. Every limit here is a count of what fits in L1, so the loop is short."""
    return next((divisor for divisor in range(min(number, limit), 1, -1) if number % divisor == 0), 1)


class _Planner:
    """The plans for one share and block. A `k` is a length in fractals, and a step counts base blocks."""

    def __init__(self, problem: Problem, share: Fractals, block: Fractals) -> None:
        self.problem, self.share, self.block = problem, share, block
        self.m_blocks = parts_of(share.m, block.m)
        self.n_blocks = parts_of(share.n, block.n)
        self.k_blocks = parts_of(share.k, block.k)
        self.padded_k = self.k_blocks * block.k
        self.bias_bytes = FRACTAL_ROWS * block.n * bias_element_bytes(problem)  # of one block
        self.streaming_room_bytes = USABLE_L1_BYTES - 2 * self.bias_bytes
        enough_steps = ENOUGH_INSTRUCTIONS // load_instructions(block)
        self.a_step_limit = max(enough_steps, parts_of(ENOUGH_FRACTALS, block.m * block.k))
        self.b_step_limit = max(enough_steps, parts_of(ENOUGH_FRACTALS, block.n * block.k))

    def a_bytes(self, k: int) -> int:
        """Of a strip that is one block high."""
        return FRACTAL_BYTES * self.block.m * padded(k, k_unit_of_a(self.problem))

    def b_bytes(self, k: int) -> int:
        return FRACTAL_BYTES * self.block.n * padded(k, k_unit_of_b(self.problem))

    def fits(self, *, a_k: int, b_k: int, a_strips: int, b_strips: int) -> bool:
        """An operand that might be padded counts twice, to be safe."""
        p = self.problem
        a_margin = 2 if p.dtype == "fp32" or (p.dtype == "int8" and p.trans_a) else 1
        b_margin = 2 if p.dtype == "fp32" or (p.dtype == "int8" and not p.trans_b) else 1
        a_bytes = a_strips * a_margin * self.a_bytes(a_k)
        b_bytes = b_strips * (b_margin * self.b_bytes(b_k) + self.bias_bytes)
        return a_bytes + b_bytes <= USABLE_L1_BYTES

    def k_step(self, room_bytes: int, bytes_per_k: int, limit: int = MAX_SIZE) -> int:
        steps_that_fit = room_bytes // (bytes_per_k * self.block.k)
        return _largest_divisor(self.k_blocks, min(steps_that_fit, self.share.k // self.block.k, limit))

    def both_resident(self) -> L1Plan | None:
        if not self.fits(a_k=self.padded_k, b_k=self.padded_k, a_strips=self.m_blocks, b_strips=self.n_blocks):
            return None
        a, b = Panel(self.k_blocks, self.m_blocks, buffers=1), Panel(self.k_blocks, self.n_blocks, buffers=1)
        return L1Plan(a, b, loads=self.share.m + self.share.n)

    def a_resident(self) -> L1Plan | None:
        share, block = self.share, self.block
        if not self.fits(a_k=self.padded_k, b_k=block.k, a_strips=self.m_blocks, b_strips=1):
            return None
        buffers = 2 if self.fits(a_k=self.padded_k, b_k=block.k, a_strips=self.m_blocks, b_strips=2) else 1
        a = Panel(self.k_blocks, self.m_blocks, buffers=1)
        free_bytes = USABLE_L1_BYTES - self.m_blocks * self.a_bytes(self.padded_k)
        room_bytes = free_bytes - buffers * self.bias_bytes
        k_step = self.k_step(room_bytes, FRACTAL_BYTES * block.n * buffers, self.b_step_limit)
        if not spans_k(k_step, share, block):
            return L1Plan(a, Panel(k_step, 1, buffers), loads=share.m + share.n * self.m_blocks)
        bias_bytes = FRACTAL_BYTES * block.n if self.problem.bias else 0
        strips_that_fit = free_bytes // (buffers * self.b_bytes(share.k) + bias_bytes)
        if strips_that_fit < 1:
            return None
        n_step = _largest_divisor(self.n_blocks, strips_that_fit)
        return L1Plan(a, Panel(k_step, n_step, 1 if n_step * block.n == share.n else buffers), loads=share.m + share.n)

    def b_resident(self) -> L1Plan | None:
        share, block = self.share, self.block
        if not self.fits(a_k=block.k, b_k=self.padded_k, a_strips=1, b_strips=self.n_blocks):
            return None
        buffers = 2 if self.fits(a_k=block.k, b_k=self.padded_k, a_strips=2, b_strips=self.n_blocks) else 1
        b = Panel(self.k_blocks, self.n_blocks, buffers=1)
        free_bytes = USABLE_L1_BYTES - self.n_blocks * (self.b_bytes(self.padded_k) + self.bias_bytes)
        k_step = self.k_step(free_bytes, FRACTAL_BYTES * block.m * buffers, self.a_step_limit)
        if not spans_k(k_step, share, block):
            return L1Plan(Panel(k_step, 1, buffers), b, loads=share.n + share.m * self.n_blocks)
        strips_that_fit = free_bytes // (buffers * self.a_bytes(share.k))
        if strips_that_fit < 1:
            return None
        m_step = _largest_divisor(self.m_blocks, strips_that_fit)
        return L1Plan(Panel(k_step, m_step, 1 if m_step == self.m_blocks else buffers), b, loads=share.m + share.n)

    def streaming(self) -> L1Plan:
        """Both operands are double-buffered. Only a panel that spans K may grow along its other side."""
        share, block, room_bytes = self.share, self.block, self.streaming_room_bytes
        a_step, b_step = self.streaming_k_steps()
        a_step, b_step = self.nested(a_step, b_step), self.nested(b_step, a_step)
        a_bytes, b_bytes = 2 * self.a_bytes(a_step * block.k), 2 * self.b_bytes(b_step * block.k)
        b_and_bias_bytes = b_bytes + FRACTAL_ROWS * self.bias_bytes

        # L1 is filled along M first, and then again along N first.
        m_first = _largest_divisor(self.m_blocks, (room_bytes - b_bytes) // a_bytes)
        n_second = _largest_divisor(self.n_blocks, (room_bytes - a_bytes * m_first) // b_and_bias_bytes)
        n_first = _largest_divisor(self.n_blocks, (room_bytes - a_bytes) // b_and_bias_bytes)
        left_for_a_bytes = USABLE_L1_BYTES - n_first * (b_bytes + 2 * self.bias_bytes)
        m_second = _largest_divisor(self.m_blocks, left_for_a_bytes // a_bytes)
        m_first_loads = share.m + share.n * self.m_blocks // m_first
        n_first_loads = share.n + share.m * self.n_blocks // n_first

        a_spans_k, b_spans_k = spans_k(a_step, share, block), spans_k(b_step, share, block)
        if a_spans_k and (not b_spans_k or m_first_loads < n_first_loads):
            m_step, n_step, loads = m_first, n_second if b_spans_k else 1, m_first_loads
        elif b_spans_k:
            m_step, n_step, loads = m_second if a_spans_k else 1, n_first, n_first_loads
        else:
            m_step = n_step = 1
            loads = share.m * self.n_blocks // n_second + share.n * self.m_blocks // m_first
        return L1Plan(Panel(a_step, m_step, buffers=2), Panel(b_step, n_step, buffers=2), loads)

    def streaming_k_steps(self) -> tuple[int, int]:
        """Of A and of B. An operand whose stored rows run along K is served first."""
        p, share, block, room_bytes = self.problem, self.share, self.block, self.streaming_room_bytes
        a_bytes_per_k, b_bytes_per_k = DOUBLE_FRACTAL_BYTES * block.m, DOUBLE_FRACTAL_BYTES * block.n
        if not p.trans_a and (not p.trans_b or block.m > block.n):
            b_bytes_per_k *= self.margin_of_b_as_second()
            a_step = self.k_step(room_bytes - b_bytes_per_k * block.k, a_bytes_per_k)
            b_step = self.k_step(room_bytes - a_bytes_per_k * block.k * a_step, b_bytes_per_k, self.b_step_limit)
        elif p.trans_b:
            a_bytes_per_k *= self.margin_of_a_as_second()
            b_step = self.k_step(room_bytes - a_bytes_per_k * block.k, b_bytes_per_k)
            a_step = self.k_step(room_bytes - b_bytes_per_k * block.k * b_step, a_bytes_per_k, self.a_step_limit)
        elif self.fits(a_k=block.k, b_k=share.k, a_strips=2, b_strips=2):
            a_step = self.k_step(room_bytes - 2 * self.b_bytes(share.k), a_bytes_per_k, self.a_step_limit)
            b_step = self.k_blocks if share.k % block.k == 0 else a_step
        else:
            limit = max(self.a_step_limit, self.b_step_limit)
            a_step = b_step = self.k_step(room_bytes, a_bytes_per_k + b_bytes_per_k, limit)
        return a_step, b_step

    def margin_of_a_as_second(self) -> int:
        """A factor on its bytes. The vendor's allowance for padding counts the block's depth once too often."""
        p = self.problem
        if p.dtype == "int8":
            return 2 * self.block.k if p.trans_a else self.block.k
        return padded(self.block.k, 2) if p.dtype == "fp32" and p.trans_a else 1

    def margin_of_b_as_second(self) -> int:
        p = self.problem
        if p.dtype == "fp32":
            return padded(self.block.k, 2)
        return 2 * self.block.k if p.dtype == "int8" and not p.trans_b else 1

    def nested(self, k_step: int, other_step: int) -> int:
        """The larger of two steps is lowered, if need be, to a multiple of the smaller."""
        if k_step < other_step or k_step % other_step == 0:
            return k_step
        multiples = range(other_step, k_step, other_step)
        return max((step for step in multiples if self.share.k % (step * self.block.k) == 0), default=other_step)
