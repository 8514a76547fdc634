"""The three decisions as a tiling's fields, with the tiler's last corrections."""

from autotune.core.arrays import parts_of
from autotune.core.dtype import FRACTAL_ROWS
from autotune.core.problem import Problem
from autotune.kernels.ascendc.gettiling.l1 import L1Plan, spans_k
from autotune.kernels.ascendc.gettiling.sizes import Fractals, bias_element_bytes, in_fractals, wrapped_int32
from autotune.kernels.default import USABLE_L1_BYTES, padded

NZ_PIECE_BYTES = 256  # with an NZ B, a piece's side may grow to a multiple of this


def fields_of(problem: Problem, share: Fractals, block: Fractals, plan: L1Plan) -> dict[str, int]:
    whole = in_fractals(problem)
    m_parts, n_parts = parts_of(whole.m, share.m), parts_of(whole.n, share.n)
    is_nz = problem.b.format == "nz"
    aligns_m = is_nz and problem.trans_a
    aligns_n = is_nz and (not problem.trans_b or _writes_outweigh_reads(problem, m_parts, n_parts))
    unit = NZ_PIECE_BYTES // problem.dtype.bytes
    fields = {
        "usedCoreNum": m_parts * n_parts,
        "singleCoreM": _piece_side(FRACTAL_ROWS * whole.m, m_parts, unit if aligns_m else 1),
        "singleCoreN": _piece_side(FRACTAL_ROWS * whole.n, n_parts, unit if aligns_n else 1),
        "singleCoreK": problem.k,
        "baseM": FRACTAL_ROWS * block.m,
        "baseN": FRACTAL_ROWS * block.n,
        "baseK": problem.dtype.c0 * block.k,
        "stepM": plan.a.side_step,
        "stepN": plan.b.side_step,
        "stepKa": plan.a.k_step,
        "stepKb": plan.b.k_step,
        "depthA1": plan.a.depth,
        "depthB1": plan.b.depth,
        "dbL0A": 2,
        "dbL0B": 2,
        "dbL0C": 1,
    }
    a_spans_k, b_spans_k = spans_k(plan.a.k_step, share, block), spans_k(plan.b.k_step, share, block)
    fields["iterateOrder"] = int(a_spans_k and (not b_spans_k or _keeping_a_loads_less(fields)))
    if problem.dtype == "fp32":
        _correct_for_fp32(problem, fields, plan.b.buffers)
    return fields


def share_l1_bytes(problem: Problem, fields: dict[str, int]) -> int:
    """The tiler's shareL1Size, which leaves padding out."""
    rows = fields["depthA1"] * fields["baseM"] + fields["depthB1"] * fields["baseN"]
    return rows * fields["baseK"] * problem.dtype.bytes + fields["baseN"] * bias_element_bytes(problem)


def _piece_side(length: int, parts: int, unit: int) -> int:
    """Rounded up to the unit, unless that would leave the last part empty."""
    side = parts_of(length, parts)
    aligned = padded(side, unit)
    return aligned if parts > 1 and aligned < parts_of(length, parts - 1) else side


def _writes_outweigh_reads(problem: Problem, m_parts: int, n_parts: int) -> bool:
    """For one core. A bit that is written counts as two that are read."""
    rows, columns = parts_of(problem.m, m_parts), parts_of(problem.n, n_parts)
    k_bits = 8 * problem.dtype.bytes * problem.k
    written_bits = 8 * problem.out_dtype.bytes * wrapped_int32(rows * columns)
    return 2 * written_bits > wrapped_int32(k_bits * rows) + wrapped_int32(k_bits * columns)


def _keeping_a_loads_less(fields: dict[str, int]) -> bool:
    rows, columns = fields["singleCoreM"], fields["singleCoreN"]
    a_panels = parts_of(rows, fields["stepM"] * fields["baseM"])
    b_panels = parts_of(columns, fields["stepN"] * fields["baseN"])
    return rows + columns * a_panels < columns + rows * b_panels


def _correct_for_fp32(problem: Problem, fields: dict[str, int], b_buffers: int) -> None:
    """The kernel pads an fp32 block to 16 along K, for which the plan may have left no room."""
    base_k = fields["baseK"]
    b_k = padded(base_k, FRACTAL_ROWS)
    a_k = b_k if problem.trans_a else base_k
    elements = fields["depthA1"] * fields["baseM"] * a_k + fields["depthB1"] * fields["baseN"] * b_k
    if elements * problem.dtype.bytes > USABLE_L1_BYTES:
        fields["depthB1"] = max(1, fields["depthB1"] * base_k // b_k)
        fields["stepN"] = min(fields["stepN"], fields["depthB1"])
    if base_k == problem.dtype.c0:
        fields["stepKb"] = 1
        fields["depthB1"] = fields["stepN"] * b_buffers
