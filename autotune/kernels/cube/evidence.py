"""How far a prediction can be trusted: what nothing measured resembles, and the error to expect then."""

import math

from autotune.core.problem import Problem
from autotune.core.tiling import Tiling
from autotune.cost.lines import LINE_BYTES
from autotune.kernels.job import Job

EXTRAPOLATION_ERROR = 0.08  # a judgement, added in quadrature for each step outside the evidence
SHORTEST_MEASURED_US = 20
SHORT_K = 512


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
        "few blocks with sides other than powers of two were measured": any(s.bit_count() > 1 for s in inner_sides),
        f"few runs under {SHORTEST_MEASURED_US} us were measured": predicted_us < SHORTEST_MEASURED_US,
        "A, B and C together exceed the chip's memory": p.footprint_bytes > job.chip.memory_bytes,
    }
    return tuple(gap for gap, applies in gaps.items() if applies)


def expected_error(seen_error: float, gaps: tuple[str, ...]) -> float:
    return round(math.sqrt(seen_error**2 + len(gaps) * EXTRAPOLATION_ERROR**2), 2)
