"""How far a prediction can be trusted: the error seen on like cases, and what nothing measured resembles."""

import math

from autotune.cost.lines import LINE_BYTES
from autotune.job import Job
from autotune.tiling import Tiling

# Mean errors on rows left out of the fit; docs/model.md gives the method.
MATMULV3_ERROR = 0.05
API_ERROR = 0.10
EXTRAPOLATION_ERROR = 0.08  # a judgement, added in quadrature for each step outside the evidence
SHORTEST_MEASURED_US = 20
SHORT_K = 512


def outside_evidence(job: Job, tiling: Tiling, predicted_us: float) -> tuple[str, ...]:
    p, v3 = job.problem, job.kernel == "matmulv3"
    odd_sides = [side for side, size in ((tiling.baseM, p.m), (tiling.baseN, p.n)) if side & (side - 1) and side < size]
    ragged = p.k <= SHORT_K and p.m > SHORT_K and p.n * p.out_bytes % LINE_BYTES > 0
    row_bytes = (size * p.element_bytes for size in (p.m if p.trans_a else p.k, p.k if p.trans_b else p.n))
    gaps = {
        f"{job.chip.name} has no measurements behind it; its rates follow from other parts": not job.chip.measurements,
        "no int8 tiling was measured": p.dtype == "int8",
        "no tiling with a bias was measured": p.bias,
        "no NZ input or output was measured": "nz" in (p.a_format, p.b_format, p.c_format),
        "mixed kernels rest on one vendor sample": job.options.mix,
        "split-K by atomic add was not measured": not v3 and tiling.singleCoreK < p.k,
        "MatMulV3 was measured only with a warm L2": v3 and job.l2 == "cold",
        "this pattern of mode 2 was not measured": tiling.tilingEnable == 2 and tiling.stepM == 1 and tiling.stepKa < 4,
        "with a short K and rows off the 512-byte lines, the vendor's own times are up to 2.5 times longer": ragged,
        "input rows off the 512-byte lines were measured once with this API": not v3
        and any(row % 128 for row in row_bytes),
        "few blocks with sides other than powers of two were measured": bool(odd_sides),
        f"few runs under {SHORTEST_MEASURED_US} us were measured": predicted_us < SHORTEST_MEASURED_US,
        "A, B and C together exceed the chip's memory": p.footprint_bytes > job.chip.memory_bytes,
    }
    return tuple(gap for gap, applies in gaps.items() if applies)


def expected_error(job: Job, gaps: tuple[str, ...]) -> float:
    seen = MATMULV3_ERROR if job.kernel == "matmulv3" else API_ERROR
    return round(math.sqrt(seen**2 + len(gaps) * EXTRAPOLATION_ERROR**2), 2)
