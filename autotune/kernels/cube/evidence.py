"""How far a prediction can be trusted: what nothing measured resembles, the error to expect, and the margin to keep."""

import math

import numpy as np

from autotune.core.arrays import Floats, Mask, Numbers, remainder
from autotune.core.dtype import FRACTAL_ROWS
from autotune.core.problem import Problem
from autotune.core.tiling import Tiling, Tilings
from autotune.cost.lines import LINE_BYTES
from autotune.kernels.job import Job

EXTRAPOLATION_ERROR = 0.08  # a judgement, added in quadrature for each step outside the evidence
SHORTEST_MEASURED_US = 20
SHORT_K = 512
ODD_BLOCKS = "few blocks with sides other than powers of two were measured"

# Judgements too: the shares of its time by which a tiling must win to be worth each departure from the measured kind.
ODD_BLOCK_MARGIN = 0.04  # per side
ODD_PIECE_MARGIN = 0.04  # per side
ODD_K_MARGIN = 0.02
ODD_PANEL_MARGIN = 0.005  # per operand
NO_PING_PONG_MARGIN = 0.02


def short_k_gap(p: Problem) -> dict[str, bool]:
    ragged = p.k <= SHORT_K and p.m > SHORT_K and p.n * p.out_dtype.bytes % LINE_BYTES > 0
    return {"with a short K and rows off the 512-byte lines, the vendor's own times are up to 2.5 times longer": ragged}


def outside_evidence(job: Job, tiling: Tiling, predicted_us: float, kernel_gaps: dict[str, bool]) -> tuple[str, ...]:
    p = job.problem
    inner_sides = [side for side, size in ((tiling.baseM, p.m), (tiling.baseN, p.n)) if side < size]
    gaps = {
        f"{job.chip.name} has no measurements behind it; its rates follow from other parts": not job.chip.measurements,
        "no int8 tiling was measured": p.dtype == "int8",
        "no tiling with a bias was measured": p.bias,
        "no NZ input or output was measured": "nz" in (p.a.format, p.b.format, p.c.format),
        "mixed kernels rest on one vendor sample": job.options.mix,
        **kernel_gaps,
        ODD_BLOCKS: any(s.bit_count() > 1 for s in inner_sides),
        f"few runs under {SHORTEST_MEASURED_US} us were measured": predicted_us < SHORTEST_MEASURED_US,
        "A, B and C together exceed the chip's memory": p.footprint_bytes > job.chip.memory_bytes,
    }
    return tuple(gap for gap, applies in gaps.items() if applies)


def expected_error(seen_error: float, gaps: tuple[str, ...]) -> float:
    return round(math.sqrt(seen_error**2 + len(gaps) * EXTRAPOLATION_ERROR**2), 2)


def _is_odd(value: Floats, extent: Numbers) -> Mask:
    """No power of two, and not the whole extent either."""
    is_uneven: Mask = np.frexp(value)[0] != 0.5
    return is_uneven & (value < extent)


def margins(p: Problem, t: Tilings) -> Floats:
    """Tilings that did well on a card have L0 ping-pong, blocks and panels that are powers of two, panels at least a
    line long along K, and pieces of whole fractals.
    """
    total: Floats = NO_PING_PONG_MARGIN * (t.dbL0A + t.dbL0B < 4) + ODD_K_MARGIN * _is_odd(t.baseK, p.k)
    for block, piece, size in ((t.baseM, t.singleCoreM, p.m), (t.baseN, t.singleCoreN, p.n)):
        total += ODD_BLOCK_MARGIN * _is_odd(block, size)
        total += ODD_PIECE_MARGIN * ((remainder(piece, FRACTAL_ROWS) > 0) & (piece < size))
    shortest_panel = np.minimum(LINE_BYTES / p.dtype.bytes, t.singleCoreK)
    for step in (t.stepKa, t.stepKb):
        panel = step * t.baseK
        total += ODD_PANEL_MARGIN * (_is_odd(panel, t.singleCoreK) | (panel < shortest_panel))
    return total
