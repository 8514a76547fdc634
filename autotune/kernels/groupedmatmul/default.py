"""The tiling that the operator's host makes. The thresholds are the vendor's.

The group list is on the device, so the host sees only the sizes, the number of groups and `hint`: the first entry of
tuning_config, which stands for the rows of a group and is 0 by default.
"""

from autotune.core.arrays import parts_of
from autotune.core.dtype import ACCUMULATOR_BYTES
from autotune.core.problem import Problem
from autotune.core.tiling import Tiling
from autotune.kernels.cube.buffers import SCALE_BYTES
from autotune.kernels.default import KIB, USABLE_L1_BYTES, UnknownDefault, has_standard_buffers, padded
from autotune.kernels.groupedmatmul.config import OPERATOR, VECTORS, is_mixed
from autotune.kernels.groupedmatmul.rules import MOST_GROUPS
from autotune.kernels.job import Job

HALF_L1_BYTES = 256 * KIB
WIDE_TASK = 1024  # columns
FULL_ENOUGH = 0.95  # the share of the cores' turns that have a task


def _block(p: Problem, hint: int) -> tuple[int, int, int]:
    is_singled_out = p.out_dtype == "int32" and 0 < hint <= 128 and p.k in (7168, 7680) and p.n == 2048
    if p.dtype == "int8" and (128 < hint <= 256 or is_singled_out):
        return min(256, padded(p.m, 16)), 128, 128
    return min(128, padded(p.m, 16)), 256, 128 // p.dtype.bytes


def _steps(p: Problem, base_m: int, base_n: int, base_k: int) -> tuple[int, int]:
    """The operand with the longer side gets half of L1, and the other what is left."""
    extra_bytes = base_n * (SCALE_BYTES * (p.dtype == "int8") + ACCUMULATOR_BYTES * p.bias)
    shares_bytes = HALF_L1_BYTES, USABLE_L1_BYTES - extra_bytes - HALF_L1_BYTES
    a_bytes, b_bytes = shares_bytes if base_m > base_n else shares_bytes[::-1]
    a, b = (size // (2 * side * base_k * p.dtype.bytes) for size, side in ((a_bytes, base_m), (b_bytes, base_n)))
    return (a // b * b, b) if a > b else (a, b // a * a)


def _cores(p: Problem, cores: int, base_n: int, hint: int) -> int:
    """CANN 9.1 also leaves out cores that can have no task. The published times are of launches on all of them."""
    across = parts_of(p.n, base_n)
    is_uneven = across < cores or (across < 3 * cores and across % cores <= cores // 2)
    if p.dtype == "int8" and p.group_count == 1 and 1 <= hint <= 256 and is_uneven:
        return parts_of(across, parts_of(across, cores))
    return cores


def _decode_width(p: Problem, cores: int, base_n: int) -> int:
    """Wider tasks where the groups are short. The host takes it that every group has rows."""
    groups = p.group_count
    has_short_groups = p.m <= 32 * groups and groups * parts_of(p.n, base_n) > cores
    if not (is_mixed(p) and p.b_format == "nz" and (p.n >= 2048 or not p.trans_b) and has_short_groups):
        return base_n
    if p.n >= 2048:
        return WIDE_TASK

    def last_round(width: int) -> int:
        return groups * parts_of(p.n, width) % cores

    chosen = base_n
    for width in range(WIDE_TASK, base_n, -base_n):
        if last_round(width) == 0:
            return width
        if last_round(width) > last_round(chosen) or (last_round(width) == last_round(chosen) and p.n % width == 0):
            chosen = width
    return chosen


def _hinted_width(p: Problem, cores: int, base_m: int, base_n: int, hint: int) -> int:
    """The widest task that keeps the cores busy, if every group has `hint` rows."""
    strips = p.group_count * parts_of(hint, base_m)
    if p.b_format != "nz" or p.n < base_n or strips * parts_of(p.n, base_n) <= cores:
        return base_n
    for width in (parts_of(p.n, parts) for parts in range(1, cores + 1)):
        tasks = strips * parts_of(p.n, width)
        if (width == p.n or width % base_n == 0) and tasks / padded(tasks, cores) >= FULL_ENOUGH:
            return width
    return base_n


def host_fields(p: Problem, chip_cores: int, hint: int = 0) -> dict[str, int]:
    base_m, base_n, base_k = _block(p, hint)
    step_a, step_b = _steps(p, base_m, base_n, base_k)
    cores, depth_a = _cores(p, chip_cores, base_n, hint), 2 * step_a
    width = _decode_width(p, chip_cores, base_n)
    if (hinted := _hinted_width(p, chip_cores, base_m, base_n, hint)) != base_n:
        width = base_n if p.dtype == "int8" and not is_mixed(p) else hinted  # those kernels ignore it
        room_bytes = USABLE_L1_BYTES - 2 * step_b * base_n * base_k * p.dtype.bytes - 2 * KIB * p.bias
        for height in (base_m, min(padded(hint, 16) + 16, base_m)):
            if height * padded(p.k, base_k) * p.dtype.bytes < room_bytes:
                base_m, step_a, depth_a = height, parts_of(p.k, base_k), parts_of(p.k, base_k)
                break
    has_two_vectors = p.scale == "token" and hint >= 128 and not 1024 < p.k < 2048
    return {
        **{"usedCoreNum": cores, "singleCoreM": base_m, "singleCoreN": width, "singleCoreK": p.k},
        **{"baseM": base_m, "baseN": base_n, "baseK": base_k, "stepM": 1, "stepN": 1},
        **{"stepKa": step_a, "stepKb": step_b, "depthA1": depth_a, "depthB1": 2 * step_b},
        **{"iterateOrder": 0, "dbL0A": 2, "dbL0B": 2, "dbL0C": 1, VECTORS: 1 + has_two_vectors},
    }


def default_tiling(job: Job, hint: int = 0) -> Tiling | UnknownDefault:
    p, chip, is_16_bit = job.problem, job.chip, job.problem.dtype.bytes == 2
    cases = {
        f"{p.dtype} to {p.out_dtype}": p.dtype != "int8" and not (is_16_bit and p.out_dtype == p.dtype),
        f"more than {MOST_GROUPS:,} groups": p.group_count > MOST_GROUPS,
        "this K and N, which it singles out": is_16_bit and p.b_format == "nd" and p.n == 2560 and 320 <= p.k <= 384,
        "one int8 group on 24 cores, which it tiles again on the device": (
            p.dtype == "int8" and p.group_count == 1 and chip.cube_cores == 24
        ),
        "a chip with other buffers than Atlas A2's": not has_standard_buffers(chip),
    }
    if case := next((case for case, applies in cases.items() if applies), ""):
        return UnknownDefault(f"{OPERATOR}'s choice is not modelled for {case}")
    return job.kernel.tiling(host_fields(p, chip.cube_cores, hint))
