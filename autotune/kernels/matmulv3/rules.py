"""MatMulV3's own rules. Its host checks none of them. Split-K is held inside the envelope that has run on a card."""

import numpy as np

from autotune.core.arrays import Mask, ceil_div, remainder, round_up
from autotune.core.tiling import Tilings
from autotune.kernels.cube.fields import Template
from autotune.kernels.cube.rules import accumulator_limit, mdl_steps, template_rules
from autotune.kernels.job import Job
from autotune.kernels.limits import Limit, multiple, require, rule
from autotune.kernels.matmulv3 import modes
from autotune.kernels.matmulv3.modes import MULTI_CORE_SPLIT, SLAB, SPLIT_BASE, SUM_BATCH, V3_FIELDS

PATTERN_FIELDS = ("stepM", "stepN", "stepKa", "depthA1", "depthB1")
SINGLE_CORE_PATTERNS = ((3, 1, 3, 9, 6), (2, 1, 4, 8, 8), (1, 1, 4, 8, 8), (1, 1, 3, 6, 6), (1, 2, 2, 4, 8))
MULTI_CORE_PATTERNS = ((1, 3, 3, 6, 9), (3, 1, 3, 9, 6))  # by iterateOrder
MAX_REGION_N = 24575  # a row of it must fit half the UB
MAX_BLOCKS_WITH_BIAS = 15  # of mode 2 in L1; with 16, it has no room for the bias
_ALL = " ".join(V3_FIELDS)


def _has_pattern(t: Tilings, pattern: tuple[int, ...]) -> Mask:
    matches = [t.columns[field] == value for field, value in zip(PATTERN_FIELDS, pattern, strict=True)]
    return np.asarray(np.all(matches, axis=0))


@rule("tilingEnable")
def mode(job: Job, t: Tilings) -> list[Limit]:
    says = "tilingEnable {tilingEnable} is not supported; 0 and 1 are the base kernel, 2 and 3 split K"
    is_modelled = modes.is_base(t) | modes.is_single_core_split(t) | (t.tilingEnable == MULTI_CORE_SPLIT)
    return [require("V3-MODE", is_modelled, says)]


@rule("baseM baseN dbL0C tilingEnable")
def accumulators(job: Job, t: Tilings) -> list[Limit]:
    return [accumulator_limit(job, t, np.where(modes.is_base(t), 1, t.dbL0C))]


@rule("singleCoreM singleCoreN singleCoreK baseM baseN tilingEnable")
def base_blocks(job: Job, t: Tilings) -> list[Limit]:
    p, base = job.problem, modes.is_base(t)
    unwritten = "singleCore{0} is {{used}} and base{0} {{allowed}}; the rest of each block would never be written"
    return [
        Limit("V3-BLOCK", t.singleCoreM, t.baseM, unwritten.format("M"), when=base),
        Limit("V3-BLOCK", t.singleCoreN, t.baseN, unwritten.format("N"), when=base),
        require("V3-K", t.singleCoreK == p.k, f"singleCoreK is {{singleCoreK}} and must be K, {p.k}", when=base),
    ]


@rule("singleCoreM singleCoreN baseK")
def converted_operands(job: Job, t: Tilings) -> list[Limit]:
    """The pre-pass pads the matrix itself, but pieces and blocks must still start on a fractal."""
    p, (a_converted, b_converted) = job.problem, modes.converted(job)
    why = " because the pre-pass makes an operand NZ"
    transposes_fp32 = p.dtype == "fp32" and (p.trans_a or not p.trans_b)
    return [
        multiple("NZ", "singleCoreM", t.singleCoreM, 16, why, when=a_converted and t.singleCoreM < p.m),
        multiple("NZ", "singleCoreN", t.singleCoreN, 16, why, when=b_converted and t.singleCoreN < p.n),
        multiple("NZ", "baseK", t.baseK, 16, why, when=transposes_fp32 and (a_converted or b_converted)),
    ]


@rule("singleCoreM singleCoreN l2MTileCnt l2NTileCnt l2MTileBlock l2NTileBlock l2IterateOrder tilingEnable")
def l2_tiles(job: Job, t: Tilings) -> list[Limit]:
    base, p = modes.is_base(t), job.problem
    order = "l2IterateOrder is {l2IterateOrder} and must be 0, 1 or 2"
    limits = [require("V3-L2", (t.l2IterateOrder >= 0) & (t.l2IterateOrder <= 2), order, when=base)]
    for axis, blocks, tile in zip("MN", modes.block_grid(p, t), modes.l2_tile(p, t), strict=True):
        count, given = t.columns[f"l2{axis}TileCnt"], t.columns[f"l2{axis}TileBlock"]
        empty = f"the last L2 tile along {axis} starts at block {{used}}, and the last block is {{allowed}}"
        limits += [
            Limit("V3-L2", 1, count, f"l2{axis}TileCnt is {{allowed}} and must be at least 1", when=base),
            Limit("V3-L2", 0, given, f"l2{axis}TileBlock is {{allowed}} and cannot be negative"),
            Limit("V3-L2", (count - 1) * tile, blocks - 1, empty, when=base),
        ]
    return limits


@rule(_ALL)
def split_k(job: Job, t: Tilings) -> list[Limit]:
    p, split = job.problem, modes.is_single_core_split(t) | (t.tilingEnable == MULTI_CORE_SPLIT)
    if not split.any():
        return []
    base_k = modes.SPLIT_BASE_K_BYTES // p.dtype.bytes
    usual_block = (t.baseM == SPLIT_BASE) & (t.baseN == SPLIT_BASE) & (t.baseK == base_k) & (t.dbL0A + t.dbL0B == 4)
    one_panel = (t.stepKa == t.stepKb) & (t.singleCoreK == t.stepKa * t.baseK)
    block = f"split-K needs the base block {SPLIT_BASE} x {SPLIT_BASE} x {base_k}, and dbL0A and dbL0B 2"
    both_nd = p.a_format == p.b_format == "nd"
    return [
        require("K1", usual_block, block, when=split),
        require("K1", both_nd, "split-K is known to be right only for ND operands", when=split),
        require("K2", one_panel, "split-K needs stepKa = stepKb and singleCoreK = stepKa x baseK", when=split),
        require("K2", t.singleCoreK < p.k, f"a chunk of {{singleCoreK}} does not split K of {p.k}", when=split),
    ]


@rule(_ALL)
def single_core_split(job: Job, t: Tilings) -> list[Limit]:
    p, on = job.problem, modes.is_single_core_split(t)
    if not on.any():
        return []
    known = np.any([_has_pattern(t, pattern) for pattern in SINGLE_CORE_PATTERNS], axis=0) & (t.iterateOrder == 1)
    patterns = f"mode 2 needs iterateOrder 1, and ({', '.join(PATTERN_FIELDS)}) among {SINGLE_CORE_PATTERNS}"
    ordered = (t.l2IterateOrder == 1) | ((t.l2IterateOrder == 0) & (t.stepN != 2))
    takes_bias = (t.l2IterateOrder == 0) & (t.depthA1 + t.depthB1 <= MAX_BLOCKS_WITH_BIAS)
    bias = f"with a bias, mode 2 needs l2IterateOrder 0 and at most {MAX_BLOCKS_WITH_BIAS} blocks in L1"
    widens = p.out_dtype.bytes > p.dtype.bytes
    return [
        require("S1", known, patterns, when=on),
        Limit("S2", t.usedCoreNum, job.cores, "mode 2 has {used} cores of {allowed}", when=on),
        multiple("S3", "singleCoreM", t.singleCoreM, p.dtype.c0, " or span M", when=on & (t.singleCoreM < p.m)),
        multiple("S3", "singleCoreN", t.singleCoreN, 16, " or span N", when=on & (t.singleCoreN < p.n)),
        Limit("S3", t.singleCoreN, MAX_REGION_N, "singleCoreN is {used}; the cast takes {allowed}", when=on),
        require("S4", ordered, "mode 2 needs l2IterateOrder 0 or 1, and 1 with stepN 2", when=on),
        require("S5", takes_bias, bias, when=on & p.bias),
        multiple("S6", "N", p.n, modes.WORKSPACE_ROW_UNIT, " for an fp32 C from 16-bit inputs", when=on & widens),
    ]


@rule(_ALL)
def multi_core_split(job: Job, t: Tilings) -> list[Limit]:
    p, on = job.problem, t.tilingEnable == MULTI_CORE_SPLIT
    if not on.any():
        return []
    keeps_a, keeps_b = on & (t.iterateOrder == 1), on & (t.iterateOrder == 0)
    cuts_n, spans_m = keeps_a & (t.singleCoreN != p.n), keeps_b & (t.singleCoreM == p.m)
    most_cores = np.minimum(job.cores, ceil_div(p.k, t.singleCoreK))
    last_width = p.n - (ceil_div(p.n, t.singleCoreN) - 1) * t.singleCoreN
    last_values = min(p.m, SLAB) * round_up(last_width, modes.WORKSPACE_ROW_UNIT)
    last_row_bytes = last_width * p.out_dtype.bytes

    def pattern(order: int, kept: str, when: Mask) -> Limit:
        values = MULTI_CORE_PATTERNS[order]
        says = f"mode 3 with iterateOrder {order} needs ({', '.join(PATTERN_FIELDS)}) = {values} and {kept} {SLAB}"
        return require("D1", _has_pattern(t, values) & (t.columns[kept] == SLAB), says, when=when)

    too_few = "mode 3 needs at least 2 cores; with one, the sum does not wait for its data"
    too_many = "mode 3 has {used} cores, and cores and chunks of K for {allowed}"
    too_wide = "singleCoreN is {used}; unless it equals N, the most is {allowed}"
    overrun = "the last slab, padded, has {used:,} values and its buffer {allowed:,}"
    ragged = "the last slab's rows have {used} bytes and must be a multiple of 32"
    return [
        pattern(0, "singleCoreN", keeps_b),
        pattern(1, "singleCoreM", keeps_a),
        Limit("D2", 2, t.usedCoreNum, too_few, when=on),
        Limit("D2", t.usedCoreNum, most_cores, too_many, when=on),
        multiple("D3", "singleCoreN", t.singleCoreN, 16, " or equal N", when=cuts_n),
        Limit("D3", t.singleCoreN, SUM_BATCH, too_wide, when=cuts_n),
        Limit("D3", last_values, SLAB * t.singleCoreN, overrun, when=cuts_n),
        Limit("D4", last_row_bytes, last_row_bytes - remainder(last_row_bytes, 32), ragged, when=spans_m),
        multiple("D4", "singleCoreM", t.singleCoreM, 16, " or equal M", when=keeps_b & (t.singleCoreM != p.m)),
    ]


# These keep a tuned tiling to what has run on a card. The operator's own choice needs no such evidence.
ENVELOPE_RULES = converted_operands, split_k, single_core_split, multi_core_split
RULES = (
    mode,
    accumulators,
    base_blocks,
    converted_operands,
    l2_tiles,
    split_k,
    single_core_split,
    multi_core_split,
    *template_rules(Template.MDL),
    mdl_steps,
)
