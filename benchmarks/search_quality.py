"""The default search against the best tiling known, over all kernels. All times are predicted.

`python benchmarks/search_quality.py [PROBLEMS [SEED]]`. The best known is the best that any of the searches finds.
"""

import sys
from concurrent.futures import ProcessPoolExecutor

import numpy as np
from evidence import print_table
from problems import varied_jobs

from autotune.core.errors import VerdictError
from autotune.kernels.spaces import load_space
from autotune.search.settings import Settings
from autotune.search.tune import search

SEARCHES = {"default": ("default", None), "--trials 0": ("default", 0), "exhaustive": ("exhaustive", None)}


def searched(job):
    """Each search's winner over the best of them, on the backend's counts; and whether `exhaustive` was complete."""
    try:
        results = [
            search(job, load_space(space), Settings(trials, advises=False)) for space, trials in SEARCHES.values()
        ]
    except VerdictError:
        return None
    times_us = np.array([job.kernel.predict(job, result.tiling).ranked_us for result in results])
    return *(times_us / times_us.min()), results[-1].study.is_complete


def main(count=200, seed=20270104):
    jobs = varied_jobs(count, seed)
    with ProcessPoolExecutor() as pool:
        found = {index: each for index, each in enumerate(pool.map(searched, jobs)) if each}
    jobs, (*columns, is_complete) = [jobs[index] for index in found], np.array(list(found.values())).T
    rows = []
    for name, ratios in zip(SEARCHES, columns, strict=True):
        worst = jobs[ratios.argmax()]
        farthest = f"{worst.kernel.name}, {worst.problem.shapes}" if ratios.max() > 1 else ""
        rows.append(
            [
                name,
                np.sum(ratios <= 1.01),
                np.sum(ratios <= 1.03),
                f"{ratios.mean():.4f}",
                f"{ratios.max():.3f}",
                farthest,
            ]
        )
    title = f"Over the best known, on {len(jobs)} problems; `exhaustive` was complete on {is_complete.sum():.0f}"
    print_table(title, ["search", "within 1%", "within 3%", "mean", "most", "farthest"], rows)
    for job, ratio in zip(jobs, columns[0], strict=True):
        if ratio > 1.01:
            print(f"{ratio:.3f}: {job.kernel.name} on {job.chip.name}, {job.problem.shapes}, {job.problem.dtype}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
