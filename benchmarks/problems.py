"""Seeded, varied problems that nothing was tuned to."""

import numpy as np

from autotune.core.problem import Problem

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
