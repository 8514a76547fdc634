"""The exhaustive search against a brute force: every combination of a small space's values, run on the backend.

It shares the rules and the model with the search, and nothing of how candidates are made. All times are predicted.
For QuantBatchMatmulV3's grid family it cuts N alone, so there the search may do better.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import product

import msgspec
import numpy as np
from evidence import print_table
from problems import varied_jobs

from autotune.core.arrays import ceil_div
from autotune.core.parts import CAUTION
from autotune.core.tiling import Tilings
from autotune.kernels.cube import buffers
from autotune.kernels.limits import limits_of
from autotune.kernels.spaces import load_space
from autotune.search.settings import Settings
from autotune.search.tune import search

ROWS_AT_ONCE = 1024
AGREEMENT = 1e-3  # times are rounded to four digits


def small_space(job, random):
    """A few values of each field, drawn at random. Pieces of the Matmul API cut an axis into a few parts."""
    p = job.problem

    def some(values, count):
        return sorted(int(value) for value in random.choice(values, count, replace=False))

    if job.kernel.name == "catlass":
        sides = {field: some([32, 64, 96, 128, 192, 256], 4) for field in ("l1M", "l1N")}
        depths = {"l1K": some([64, 128, 256, 512], 3), "l0K": [32, 64]}
        switches = dict.fromkeys(("swizzleDirection", "preload", "shuffleK"), (0, 1))
        return {**sides, **depths, "swizzleOffset": some([1, 2, 3, 4, 8], 3), **switches}
    fields = {field: some([32, 48, 64, 96, 128, 192], 3) for field in ("baseM", "baseN")}
    fields |= {"baseK": some([32, 64, 96, 128], 2), "stepKa": some([1, 2, 4, 8], 3), "stepKb": some([1, 2, 4, 8], 3)}
    fields |= {"stepM": [1], "stepN": [1], "iterateOrder": [0]}
    if job.kernel.name in ("mdl", "norm"):
        fields |= {"stepM": [1, 2], "stepN": [1, 2], "iterateOrder": [0, 1]}
        for field, size in (("singleCoreM", p.m), ("singleCoreN", p.n)):
            fields[field] = sorted({-(-size // parts) for parts in (1, *some([2, 3, 4, 5], 1))})
    elif job.kernel.name == "matmulv3":
        fields |= {"tilingEnable": [0], "l2IterateOrder": [0, 1, 2], "l2MTileCnt": [1], "l2NTileCnt": [1]}
    elif job.kernel.name == "groupedmatmul":
        fields["singleCoreN"] = [192, 384]
    if job.kernel.name in ("matmulv3", "groupedmatmul"):
        fields["usedCoreNum"] = [job.cores // 2, job.cores]
    return fields


def combinations(job, fields):
    """The listed values, one or two panels of each operand, and every number of buffers."""
    if job.kernel.name == "catlass":
        return Tilings(**dict(zip(fields, np.array(list(product(*fields.values()))).T, strict=True)))
    tilings = []
    for *values, a_panels, b_panels, accumulators in product(*fields.values(), (1, 2), (1, 2), (1, 2)):
        given = dict(zip(fields, values, strict=True))
        given["depthA1"] = a_panels * given["stepM"] * given["stepKa"]
        given["depthB1"] = b_panels * given["stepN"] * given["stepKb"]
        tilings.append(job.kernel.complete(job, given | {"dbL0C": accumulators}))
    t, p, chip = Tilings.of(*tilings), job.problem, job.chip
    if job.kernel.name == "matmulv3":  # one L2 tile of all blocks
        t = t.replace(l2MTileBlock=ceil_div(p.m, t.baseM), l2NTileBlock=ceil_div(p.n, t.baseN))
    a_twice, b_twice = (
        2 * buffers.a_block_bytes(p, t) <= chip.l0a_bytes,
        2 * buffers.b_block_bytes(p, t) <= chip.l0b_bytes,
    )
    return t.replace(dbL0A=1 + a_twice, dbL0B=1 + b_twice)


def brute_force_us(job, fields):
    """The least ranked time of the legal combinations with the fewest cautions, and how many those are."""
    t = combinations(job, fields)
    with np.errstate(all="ignore"):
        limits = limits_of(job.kernel.rules, job, t)
    errors, cautions = (sum(each.broken(t) for each in limits if (each.level == CAUTION) == kind) for kind in (0, 1))
    if not len(legal := np.flatnonzero(errors == 0)):
        return None, 0
    cautions = np.broadcast_to(cautions, len(t))[legal]
    requests = [(job, t.row(row)) for row in legal[cautions == cautions.min()]]
    batches = (requests[first : first + ROWS_AT_ONCE] for first in range(0, len(requests), ROWS_AT_ONCE))
    return min(each.ranked_us for batch in batches for each in job.kernel.predict_all(batch)), len(requests)


def compared(job, seed):
    fields = small_space(job, np.random.default_rng(seed))
    least_us, count = brute_force_us(job, fields)
    if not count:
        return None
    space = load_space("exhaustive")
    space = msgspec.structs.replace(space, name="small", fields=space.fields | {k: tuple(v) for k, v in fields.items()})
    found = search(job, space, Settings(advises=False))
    return count, found.ranked_us / least_us, found.study.is_complete


def main(count=70, seed=4242):
    jobs = varied_jobs(count, seed)
    with ProcessPoolExecutor() as pool:
        found = list(pool.map(compared, jobs, range(count)))
    rows = []
    for kernel in dict.fromkeys(job.kernel for job in jobs):
        own = [(job, *each) for job, each in zip(jobs, found, strict=True) if each and job.kernel is kernel]
        _, counts, ratios, complete = zip(*own, strict=True)
        agreeing, farthest = sum(ratio <= 1 + AGREEMENT for ratio in ratios), own[np.argmax(ratios)][0].problem.shapes
        figures = f"{sum(counts):,}", sum(complete), agreeing, f"{min(ratios):.3f}", f"{max(ratios):.3f}"
        rows.append([kernel.name, len(own), *figures, farthest if agreeing < len(own) else ""])
    header = ["kernel", "problems", "tilings run", "complete", "as good", "least ratio", "most", "farthest"]
    print_table("`exhaustive` over brute force", header, rows)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
