"""Computes with a tiling on real data, and compares with the reference."""

from itertools import product

import numpy as np

from autotune.backend.conversions import Scales, dequantised
from autotune.backend.execute import KernelFault, cell_type, execute, run_calls
from autotune.backend.layouts import Cells
from autotune.backend.nest import fold_k, fold_side
from autotune.backend.plan import Calls, Plan
from autotune.backend.reference import grouped_reference, scaled_reference
from autotune.core.dtype import FRACTAL_ROWS, DType
from autotune.core.groups import Routing
from autotune.core.parts import Verification

# A problem within all three limits is computed whole.
WHOLE_MACS = 2**28
WHOLE_ELEMENTS = 2**22
WHOLE_CALLS = 2048
UNFOLDED_K_MACS = 2**26  # a part up to this size keeps all of its K
MARGIN = 32  # other cores' data round a part, so that a read beyond it shows
SCALED_SIZE = 24  # of a usual output after its scales, so that an int8 one is neither 0 nor clipped
# What rounding to each type may change, relative and absolute: half a step, and a little for fp32's own rounding.
ROUNDING = {DType.fp16: (1.01 * 2**-11, 2**-24), DType.bf16: (1.01 * 2**-8, 0), DType.int8: (0, 0.501)}


def _data(plan: Plan, m: int, k: int, n: int) -> tuple[Cells, Cells, Cells | None]:
    """A, and each group's B and bias.

    Small whole numbers: every type holds them and every sum is exact, so results must be equal, not just close.
    """
    largest = 4 if k * 4**2 < 2**24 else 1  # a float32 holds whole numbers up to 2^24
    if plan.problem.dtype is DType.int8 and k * 128**2 < 2**31:
        largest = 127
    random, groups = np.random.default_rng(0), plan.problem.group_count or 1
    shapes = (m, k), (groups, n, k), (groups, n)
    a, b, bias = (random.integers(-largest, largest + 1, shape, np.int8).astype(cell_type(plan)) for shape in shapes)
    return a, b.transpose(0, 2, 1), bias if plan.problem.bias else None


def _padded_macs(m: int, n: int, k: int) -> int:
    return max(m, FRACTAL_ROWS) * max(n, FRACTAL_ROWS) * k


def _compare(computed: Cells, expected: Cells) -> None:
    if wrong := np.count_nonzero(computed != expected):
        raise KernelFault(f"{wrong:,} of {expected.size:,} outputs differ from the reference")


def _compare_scaled(plan: Plan, calls: Calls, sums: Cells, routing: Routing, box: tuple[slice, slice]) -> None:
    """`sums` are right within the box. Every scale differs, so that one taken from the wrong place shows."""
    p, random, (m, n) = plan.problem, np.random.default_rng(1), sums.shape
    unit = SCALED_SIZE / max(float(np.abs(sums[box], dtype=float).mean()), 1)
    channel = random.uniform(unit / 2, 3 * unit / 2, (len(routing), 1 if p.scale == "tensor" else n))
    token = np.asarray(random.uniform(0.5, 1.5, m), np.float32) if p.scale == "token" else None
    scales = Scales(np.asarray(channel, np.float32), token)
    computed, expected = dequantised(plan, calls, sums, scales)[box], scaled_reference(routing, sums, scales)[box]
    if p.out_dtype is DType.int8:
        expected = np.clip(expected, -128, 127)
    if wrong := np.count_nonzero(~np.isclose(computed, expected, *ROUNDING[p.out_dtype])):
        raise KernelFault(f"after their scales, {wrong:,} of {expected.size:,} outputs differ from the reference")


def _check_cover(plan: Plan) -> None:
    """The calls start at different places and fill M x N x K, so none is missing or made twice."""
    p, calls = plan.problem, plan.calls
    order = np.lexsort((calls.k0, calls.n0, calls.m0))
    repeated = not np.diff(np.array([calls.m0, calls.n0, calls.k0])[:, order]).any(axis=0).all()
    is_listed_whole = plan.tiles_in_step or plan.is_whole
    if repeated or (is_listed_whole and int((calls.m * calls.n * calls.k).sum()) != p.m * p.n * p.k):
        raise KernelFault("the cores' pieces do not cover C exactly once")
    if (plan.groups_at(calls.m0) != plan.groups_at(calls.m0 + calls.m - 1)).any():
        raise KernelFault("a piece has rows of two groups")


def _heights(plan: Plan) -> list[int]:
    """Of the calls. Groups may leave a tail of any height, so the least, the most and a ragged one stand for all."""
    heights = list(plan.cuts[0])
    if not plan.problem.groups:
        return heights
    ragged = [height for height in heights if height % FRACTAL_ROWS]
    return sorted({min(heights), max(heights), max(ragged or heights)})


def _verify_part(plan: Plan, m: int, n: int, k: int) -> int:
    """One kind of call, without the repeats in the middle of each axis. Returns the outputs compared."""
    nest = plan.nest
    m, n = fold_side(nest.a, m, kept=1, head=0).length, fold_side(nest.b, n, kept=1, head=0).length
    if m * n > WHOLE_ELEMENTS:
        # Large groups along both sides: each is tried against one block, and the tail, of the other.
        few_m, few_n = (min(size, base + (size - 1) % base + 1) for size, base in ((m, nest.a.base), (n, nest.b.base)))
        if few_m < m and few_n < n:
            return _verify_part(plan, m, few_n, k) + _verify_part(plan, few_m, n, k)
    if _padded_macs(m, n, k) > UNFOLDED_K_MACS:
        k = fold_k(nest, k, kept=1).length
    routing: Routing = (m + 2 * MARGIN,)
    if plan.problem.groups:  # the rows above the call are another group's
        routing = MARGIN, m + MARGIN
        plan = plan._replace(problem=plan.problem.changed(m=sum(routing), groups=routing))
    a, b, bias = _data(plan, m + 2 * MARGIN, k + MARGIN, n + 2 * MARGIN)
    # Where the plan adds chunks, the call under test adds to a short one.
    depths = [MARGIN, k] if plan.calls.adds.any() else [k]
    follows = np.arange(len(depths))
    core, k0 = min(plan.calls.core.max(), 1), follows * MARGIN  # core 0 would not show a staggered start
    calls = Calls.of(
        core=core, round=follows, m0=MARGIN, m=m, n0=MARGIN, n=n, k0=k0, k=depths, part=0, adds=follows, target=0
    )
    (c,), (stores,) = run_calls(plan, calls, a, b, bias)
    rows, columns = slice(MARGIN, MARGIN + m), slice(MARGIN, MARGIN + n)
    if (stores[rows, columns] != 1).any() or stores.sum() != m * n:
        raise KernelFault("a core did not write exactly its own outputs, once each")
    own_bias, own_b = None if bias is None else bias[-1:, columns], b[-1:, : sum(depths), columns]
    _compare(c[rows, columns], grouped_reference((m,), a[rows, : sum(depths)], own_b, own_bias))
    if plan.problem.is_scaled:
        _compare_scaled(plan, calls, c, routing, (rows, columns))
    return m * n


def verify(plan: Plan) -> Verification:
    """The whole problem where that is quick; otherwise each distinct kind of piece, with its tiles and tails."""
    p = plan.problem
    elements = (p.m + p.n * (p.group_count or 1)) * p.k + p.m * p.n * (plan.calls.part.max() + 1)
    is_quick = _padded_macs(p.m, p.n, p.k) <= WHOLE_MACS and len(plan.calls.core) <= WHOLE_CALLS
    if is_quick and elements <= WHOLE_ELEMENTS:
        data = _data(plan, p.m, p.k, p.n)
        sums, routing = execute(plan, *data), p.routings[0]
        _compare(sums, grouped_reference(routing, *data))
        if p.is_scaled:
            _compare_scaled(plan, plan.calls, sums, routing, np.s_[:, :])
        return Verification(scope="whole", outputs=p.m * p.n)
    for each in (plan, *plan.other_routings):
        _check_cover(each)
    outputs = [_verify_part(plan, *kind) for kind in product(_heights(plan), *plan.cuts[1:])]
    return Verification(scope="parts", outputs=sum(outputs), parts=len(outputs))
