"""What a bank entry must meet beyond its own problem: the runtime applies it to every problem with its key."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

import msgspec
import numpy as np

from autotune.core.arrays import ceil_div
from autotune.core.parts import ERROR
from autotune.core.problem import Problem
from autotune.core.tiling import Tiling, Tilings
from autotune.kernels.cube.fields import PIECE_FIELDS
from autotune.kernels.job import Job
from autotune.kernels.limits import Limit, Rule, errors_in_words, findings_of, limits_of, multiple, require, rule
from autotune.kernels.matmulv3 import aclnn, modes
from autotune.kernels.matmulv3.bank_key import largest_served, served_sizes
from autotune.kernels.matmulv3.rules import RULES

Sizes = tuple[int, int, int]  # M, K and N
ALIGNED_ROW_BYTES = 256
HF32_ROW_BYTES = 512  # from here on, the pre-pass also rewrites unaligned fp32 rows under HF32


@rule("tilingEnable")
def bank_mode(job: Job, t: Tilings) -> list[Limit]:
    says = "a bank cannot choose tilingEnable {tilingEnable}; only the operator's own heuristic does"
    return [require("V3-MODE", t.tilingEnable <= modes.MULTI_CORE_SPLIT, says)]


@rule("tilingEnable")
def one_k(job: Job, t: Tilings) -> list[Limit]:
    k, unit = job.problem.k, job.problem.dtype.c0
    says = (
        f"K of {k} shares its key with {unit - 2} other lengths, and the base kernel would sum {k} terms for all; "
        f"pad K to a multiple of {unit}"
    )
    return [require("V3-K", k % unit == 0, says, when=modes.is_base(t))]


@rule("singleCoreM singleCoreN")
def one_grid(job: Job, t: Tilings) -> list[Limit]:
    """A piece that just spans this problem's side would leave a sliver, and a further round, at a larger one."""
    p, (largest_m, _, largest_n) = job.problem, largest_served(job.problem)
    return [
        Limit(
            "V3-KEY",
            ceil_div(largest, piece),
            ceil_div(size, piece),
            f"its key also serves {axis} = {largest}, which it cuts into {{used}} pieces, not {{allowed}}",
        )
        for axis, size, largest, piece in (("M", p.m, largest_m, t.singleCoreM), ("N", p.n, largest_n, t.singleCoreN))
    ]


@rule("singleCoreM singleCoreN tilingEnable")
def cast_operands(job: Job, t: Tilings) -> list[Limit]:
    if not aclnn.casts_to_nz(job.problem):
        return []
    largest_m, _, largest_n = largest_served(job.problem)
    why = " because aclnn makes both operands NZ"
    return [
        require("K1", modes.is_base(t), "split-K is known to be right only for ND operands; aclnn makes these NZ"),
        multiple("NZ", "singleCoreM", t.singleCoreM, 16, why, when=t.singleCoreM < largest_m),
        multiple("NZ", "singleCoreN", t.singleCoreN, 16, why, when=t.singleCoreN < largest_n),
    ]


@rule("singleCoreM singleCoreN baseK tilingEnable")
def hf32(job: Job, t: Tilings) -> list[Limit]:
    """The key omits HF32, under which the pre-pass also makes wide, unaligned fp32 operands NZ."""
    p, base, limits = job.problem, modes.is_base(t), []
    for axis, size, piece, width in (
        ("M", p.m, t.singleCoreM, p.a_shape[1]),
        ("N", p.n, t.singleCoreN, p.b_shape[1]),
    ):
        row_bytes = width * p.dtype.bytes
        if p.dtype == "fp32" and row_bytes >= HF32_ROW_BYTES and row_bytes % ALIGNED_ROW_BYTES:
            limits += [
                multiple("NZ", f"under HF32, singleCore{axis}", piece, 16, when=base & (piece < size)),
                multiple("NZ", "under HF32, baseK", t.baseK, 16, when=base & (p.trans_a or not p.trans_b)),
            ]
    return limits


_OWN_SIZE_RULES = (one_k, one_grid, cast_operands)
EVERY_SIZE_RULES = (*RULES, hf32)
# Only a rule that reads a piece of the problem reads its sizes. The others need be checked at just one size.
SIZED_RULES = tuple(each for each in EVERY_SIZE_RULES if each.reads.intersection(PIECE_FIELDS))


def _problems_at(problem: Problem, sizes: Iterable[Sizes]) -> Iterator[Problem]:
    asked = aclnn.looked_up_as(problem)
    problem = problem.changed(trans_a=asked.trans_a, trans_b=asked.trans_b)
    for m, k, n in dict.fromkeys(sizes):
        yield msgspec.structs.replace(problem, m=m, k=k, n=n)


def _sizes_to_check(p: Problem) -> Iterator[Sizes]:
    """Each size of each axis, with the other two as given, and at their largest.

    That is as good as all combinations, which may be 3,375: a rule that reads a second size asks either whether the
    tiling's piece equals it, or whether it exceeds something.
    """
    served_m, served_k, served_n = served_sizes(p)
    for m, k, n in ((p.m, p.k, p.n), largest_served(p)):
        yield from ((other, k, n) for other in served_m)
        yield from ((m, other, n) for other in served_k)
        yield from ((m, k, other) for other in served_n)


@lru_cache(maxsize=256)
def corners(problem: Problem) -> tuple[Problem, ...]:
    """The smallest and the largest problem that an entry would serve, as MatMulV3 gets them."""
    served_m, served_k, served_n = served_sizes(problem)
    return tuple(_problems_at(problem, [(served_m[0], served_k[0], served_n[0]), largest_served(problem)]))


def _at_the_corners(each: Rule) -> Rule:
    """For pruning: the rule's errors at the key's smallest and largest sizes, where nearly all of them show."""

    checked = 2 if each in SIZED_RULES else 1

    def limits(job: Job, t: Tilings) -> list[Limit]:
        jobs = map(job.with_problem, corners(job.problem)[:checked])
        return [limit for corner in jobs for limit in each.limits(corner, t) if limit.level == ERROR]

    return Rule(each.reads, limits)


PRUNING_RULES = (*_OWN_SIZE_RULES, *map(_at_the_corners, EVERY_SIZE_RULES))


def _errors(rules: Iterable[Rule], job: Job, t: Tilings) -> str:
    with np.errstate(all="ignore"):
        return errors_in_words(findings_of(limits_of(rules, job, t), t))


def fault_under_key(job: Job, tiling: Tiling) -> str:
    """Why an entry with this legal tiling would not act, or would harm a problem of its key; empty if it is sound."""
    if reason := aclnn.bypass(job.problem):
        return f"{reason}, and no bank is read"
    t = Tilings.alone(tiling)
    if fault := _errors([bank_mode, one_k], job, t):
        return fault
    for index, served in enumerate(_problems_at(job.problem, _sizes_to_check(job.problem))):
        if fault := _errors(SIZED_RULES if index else EVERY_SIZE_RULES, job.with_problem(served), t):
            return f"its key also serves {served.shapes}, where it breaks {fault}"
    if job.problem.hf32 and (fault := fault_under_key(job.with_problem(job.problem.changed(hf32=False)), tiling)):
        return f"its key also serves calls without HF32: {fault}"
    return _errors(_OWN_SIZE_RULES, job, t)


def needs(job: Job, tiling: Tiling) -> list[str]:
    if job.is_untuned:
        return ["Install nothing: this is the tiling that the operator chooses by itself"]
    if fault := fault_under_key(job, tiling):
        return [f"Keep the operator's own tiling. No bank entry can bring this one into use: {fault}"]
    said = [
        "Install it as a knowledge bank entry, if the verdict is faster; it acts only where aclnnMatmul sends this "
        "shape to MatMulV3"
    ]
    if job.problem.hf32:
        said.append("Allow HF32 in the program. A bank's key leaves it out, so the entry also acts on full fp32 calls")
    if names := [name for name, done in zip("AB", modes.converted(job), strict=True) if done]:
        said.append(
            f"Vector cores first rewrite {' and '.join(names)} as NZ; the shape decides this, and no tiling can"
        )
    return said
