"""Seeded, varied problems that nothing was tuned to."""

import numpy as np

from autotune.core.chip import load_chip
from autotune.core.problem import Problem
from autotune.kernels.job import checked_job

LLM_SIZES = (896, 1536, 2048, 2560, 3584, 4096, 5120, 7168, 8192, 11008, 13824, 14336, 18944, 28672)


def varied_problems(count, seed, dtypes=("fp16", "bf16", "fp32", "int8")):
    """In turn: decode, prefill, ragged, and small."""
    random, problems = np.random.default_rng(seed), []
    for index in range(count):
        k, n = random.choice(LLM_SIZES, 2)
        sizes = (
            (random.choice([1, 2, 4, 8, 16, 24, 48, 64, 128]), k, n),
            (random.choice([256, 512, 1024, 1500, 2048, 4096, 8192]), k, n),
            np.exp(random.uniform(np.log(30), np.log(9000), 3)),
            16 * np.exp(random.uniform(0, np.log(96), 3)).astype(int),
        )[index % 4]
        flags = random.random(3) < (0.15, 0.5, 0.2)
        problems.append(Problem.of(*map(int, sizes), str(random.choice(dtypes)), "", *map(bool, flags)))
    return problems


KERNELS = ("mdl", "norm", "matmulv3", "catlass", "mdl", "quantmatmul", "groupedmatmul")
CHIPS = ("ascend910b3", "ascend910b3", "ascend910b2", "ascend910b4", "ascend950pr")


def varied_jobs(count, seed):
    """The same over all kernels and several chips, in types that each takes."""
    random, jobs = np.random.default_rng(seed), []
    for index, p in enumerate(varied_problems(count, seed)):
        kernel = KERNELS[index % len(KERNELS)]
        chip = random.choice(CHIPS if kernel in ("mdl", "norm") else CHIPS[:-1])
        if kernel == "quantmatmul":
            p = Problem.of(
                p.m, p.k, p.n, "int8", "bf16", trans_b=p.trans_b, scale=str(random.choice(["token", "channel"]))
            )
        elif kernel == "groupedmatmul":
            p = Problem.of(p.m, p.k, p.n, "bf16", trans_b=p.trans_b, groups=int(random.choice([4, 8, 32])))
        elif kernel == "matmulv3" and p.dtype == "int8":
            p = Problem.of(p.m, p.k, p.n, "bf16", "", p.trans_a, p.trans_b, p.bias)
        jobs.append(checked_job(p, load_chip(str(chip)), kernel))
    return jobs
