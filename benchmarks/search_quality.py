"""The default search against the exhaustive one, and the closed forms against the backend. All times are predicted."""

import sys

import numpy as np
from evidence import print_table
from problems import varied_problems

from autotune.core.chip import load_chip
from autotune.kernels.job import checked_job
from autotune.kernels.spaces import load_space
from autotune.search.settings import Settings
from autotune.search.tune import search

SEED = int(sys.argv[1]) if len(sys.argv) > 1 else 777


def ratios(job):
    default, alone, exhaustive = (
        search(job, load_space(space), Settings(trials))
        for space, trials in (("default", None), ("default", 0), ("exhaustive", None))
    )
    return (
        default.ranked_us / exhaustive.ranked_us,
        job.kernel.predict(job, alone.tiling).ranked_us / exhaustive.ranked_us,
        job.kernel.predict(job, default.tiling, exact=False).time_us / default.predicted_us,
    )


def main():
    names = {
        "default over exhaustive": 0.01,
        "--trials 0 over exhaustive": 0.01,
        "winner's closed form over backend": 0.03,
    }
    rows = []
    for kernel, count, dtypes in (
        ("mdl", 50, ("fp16", "bf16", "fp32", "int8")),
        ("matmulv3", 25, ("fp16", "bf16", "fp32")),
    ):
        problems = varied_problems(count, SEED, dtypes)
        found = np.array([ratios(checked_job(problem, load_chip("ascend910b3"), kernel)) for problem in problems])
        for (name, tolerance), column in zip(names.items(), found.T, strict=True):
            within = np.sum(column <= 1 + tolerance) - np.sum(column < 1 - tolerance) * ("closed" in name)
            spread = (f"{each:.3f}" for each in (column.min(), column.mean(), column.max()))
            rows.append(
                [
                    kernel,
                    name,
                    *spread,
                    f"{within} of {count} within {tolerance:.0%}",
                    problems[np.abs(column - 1).argmax()].shapes,
                ]
            )
    print_table("Search quality", ["kernel", "ratio", "least", "mean", "most", "", "farthest"], rows)


if __name__ == "__main__":
    main()
