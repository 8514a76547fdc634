"""What verdicts 200 varied problems get. All of the times are predicted.

Usage: python benchmarks/verdicts.py [SEED]
"""

import sys
from collections import Counter
from itertools import cycle

import numpy as np
from evidence import print_table
from problems import varied_problems

from autotune.core.chip import load_chip
from autotune.kernels.job import checked_job
from autotune.kernels.spaces import load_space
from autotune.search.settings import Settings
from autotune.search.tune import search


def has_odd_block(result):
    sides = (result.tiling.baseM, result.problem.m), (result.tiling.baseN, result.problem.n)
    return any(side.bit_count() > 1 and side < size for side, size in sides)


def has_odd_piece(result):
    sides = (result.tiling.singleCoreM, result.problem.m), (result.tiling.singleCoreN, result.problem.n)
    return any(side % 16 and side < size for side, size in sides)


def survey_row(kernel, results):
    verdicts = Counter(result.verdict for result in results)
    ratios = [result.gain.ratio for result in results if result.gain]
    tuned = [result for result in results if not result.baseline or result.tiling != result.baseline.tiling]
    return [
        kernel,
        *(verdicts[word] for word in ("faster", "keep", "unknown")),
        len(results) - len(tuned),
        " / ".join(f"{ratio:.2f}" for ratio in np.percentile(ratios, [0, 25, 50, 75, 90, 100])),
        f"{np.median([result.gain.ratio / result.gain.low for result in tuned if result.gain]):.2f}",
        sum(map(has_odd_block, tuned)),
        sum(map(has_odd_piece, tuned)),
    ]


def survey(seed):
    rows, large_gains, space = [], [], load_space()
    for kernel, count, dtypes in (
        ("mdl", 80, ("fp16", "bf16", "fp32", "int8")),
        ("norm", 40, ("fp16", "bf16", "fp32", "int8")),
        ("matmulv3", 80, ("fp16", "bf16", "fp32")),
    ):
        chips = cycle(map(load_chip, ("910b3", "910b2", "910b4")))
        problems = varied_problems(count, seed + len(rows), dtypes)
        jobs = [checked_job(problem, next(chips), kernel) for problem in problems]
        results = [search(job, space, Settings(advises=False)) for job in jobs]
        rows.append(survey_row(kernel, results))
        large_gains += [result for result in results if result.gain and result.gain.ratio > 2]
    header = ["kernel", "faster", "keep", "unknown", "the default wins", "gain: least / quartiles / 90% / most"]
    print_table("Verdicts on varied problems", [*header, "median threshold", "odd blocks", "odd pieces"], rows)
    print_table(
        "Gains above 2",
        ["kernel", "problem", "gain", "why", "default"],
        [
            [
                each.kernel,
                f"{each.problem.shapes} {each.problem.dtype}{' trans_a' * each.problem.trans_a}"
                f"{' trans_b' * each.problem.trans_b}",
                each.gain.ratio,
                each.verdict_reason,
                each.baseline.tiling.changes_from(each.tiling),
            ]
            for each in large_gains
        ],
    )


if __name__ == "__main__":
    survey(int(sys.argv[1]) if len(sys.argv) > 1 else 2718)
