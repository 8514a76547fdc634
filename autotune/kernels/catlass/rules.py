"""What CATLASS asserts when it compiles, and what it takes for granted."""

from autotune.core.arrays import Floats
from autotune.core.dtype import ACCUMULATOR_BYTES, FRACTAL_ROWS
from autotune.core.parts import CAUTION
from autotune.core.tiling import Tilings
from autotune.kernels.catlass import config
from autotune.kernels.catlass.config import LONG_PITCH, STAGES, SWIZZLE_FIELDS, TILE_FIELDS
from autotune.kernels.cube.rules import NEEDS_BYTES
from autotune.kernels.job import Job
from autotune.kernels.limits import Limit, Rule, multiple, require, rule

# The rule under which a field outside its range is reported.
RANGE_IDS = {**dict.fromkeys(TILE_FIELDS, "CT-16"), **dict.fromkeys(SWIZZLE_FIELDS, "CT-SWZ")}


def used_bytes(job: Job, t: Tilings, buffer: str) -> Floats:
    p = job.problem
    bias_bytes = t.l1N * ACCUMULATOR_BYTES * p.bias
    if buffer == "L1":
        return STAGES * (t.l1M + t.l1N) * t.l1K * p.dtype.bytes + bias_bytes
    if buffer in ("L0A", "L0B"):
        return STAGES * (t.l1M if buffer == "L0A" else t.l1N) * t.l0K * p.dtype.bytes
    return t.l1M * t.l1N * ACCUMULATOR_BYTES if buffer == "L0C" else bias_bytes


def capacities_bytes(job: Job) -> dict[str, int]:
    chip = job.chip
    always = {"L1": chip.l1_bytes, "L0A": chip.l0a_bytes, "L0B": chip.l0b_bytes, "L0C": chip.l0c_bytes}
    return always | {"BT": chip.bias_table_bytes} if job.problem.bias else always


def _fits(buffer: str, reads: str) -> Rule:
    def limits(job: Job, t: Tilings) -> list[Limit]:
        return [Limit(f"CT-{buffer}", used_bytes(job, t, buffer), capacities_bytes(job)[buffer], buffer + NEEDS_BYTES)]

    return rule(reads)(limits)


def _aligned(field: str) -> Rule:
    def limits(job: Job, t: Tilings) -> list[Limit]:
        dtype, size = job.problem.dtype, t.columns[field]
        return [
            multiple("CT-ALIGN", field, size, dtype.c0, f" for {dtype}"),
            multiple("CT-16", field, size, FRACTAL_ROWS, ", to which L1's layout rounds it"),
        ]

    return rule(field)(limits)


@rule("l1K l0K")
def depths(job: Job, t: Tilings) -> list[Limit]:
    return [Limit("CT-K", t.l0K, t.l1K, "l0K is {used}, more than l1K of {allowed}")]


@rule("l1N")
def bias_table(job: Job, t: Tilings) -> list[Limit]:
    says = "with a bias, the bias table" + NEEDS_BYTES
    return [Limit("CT-BIAS", used_bytes(job, t, "BT"), job.chip.bias_table_bytes, says, when=job.problem.bias)]


@rule("preload shuffleK")
def policy(job: Job, t: Tilings) -> list[Limit]:
    p = job.problem
    int8_flag = "CATLASS advises against the unit flag for int8"
    return [
        Limit("CT-PAIR", t.shuffleK, t.preload, "shuffleK is 1, which only the Preload policy has: it needs preload=1"),
        require("CT-PAIR", t.preload == 0, "preload is 1, and only the Pingpong policy adds a bias", when=p.bias),
        require("CT-I8", not config.has_unit_flag(job), int8_flag, CAUTION, when=p.dtype == "int8"),
    ]


@rule("preload")
def pitches(job: Job, t: Tilings) -> list[Limit]:
    """Preload's kernel pads such an operand."""
    p = job.problem
    says = "a stored row of {} has {{used:,}} elements; beyond {{allowed:,}}, each is a copy of its own"
    return [
        Limit("CT-PITCH", pitch, LONG_PITCH - 1, says.format(name), CAUTION, when=t.preload == 0)
        for name, tensor, (_, pitch) in (("A", p.a, p.a_shape), ("B", p.b, p.b_shape))
        if tensor.format == "nd"
    ]


RULES = (
    *map(_aligned, TILE_FIELDS),
    depths,
    _fits("L0C", "l1M l1N"),
    _fits("L1", "l1M l1N l1K"),
    _fits("L0A", "l1M l0K"),
    _fits("L0B", "l1N l0K"),
    bias_table,
    policy,
    pitches,
)
