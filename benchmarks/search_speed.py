"""Measured time and memory of `autotune search` and `autotune.tune`, beside a bare Optuna study."""

import os
import statistics
import sys
import tempfile
import time

from evidence import print_table
from problems import varied_problems
from processes import AUTOTUNE, in_turns, run_once

import autotune

BARE_TPE = """
import optuna
optuna.logging.set_verbosity(optuna.logging.ERROR)
study = optuna.create_study(sampler=optuna.samplers.TPESampler(seed=0))
study.optimize(lambda trial: sum(trial.suggest_int(f"p{i}", 1, 64) for i in range(9)), n_trials=300)
"""
SHAPES = ((4096, 4096, 4096), (16, 5120, 27648), (3000, 14336, 4096))


def processes():
    cases = [(kernel, shape) for kernel in ("mdl", "matmulv3") for shape in SHAPES]
    searches = [
        [AUTOTUNE, "search", *(str(size * scale) for size in shape), "--kernel", kernel]
        for kernel, shape in cases
        for scale in (1, 10)
    ]
    peer, *costs = in_turns([[sys.executable, "-c", BARE_TPE], *searches], rounds=3)
    rows = [
        [
            kernel,
            " x ".join(map(str, shape)),
            f"{usual.seconds:.2f}",
            f"{usual.seconds / peer.seconds:.2f}",
            f"{usual.megabytes:.0f}",
            f"{large.seconds / usual.seconds:.2f}",
            f"{large.megabytes:.0f}",
        ]
        for (kernel, shape), usual, large in zip(cases, costs[::2], costs[1::2], strict=True)
    ]
    header = ["kernel", "M x K x N", "seconds", "over bare TPE", "MB", "ten times the sizes: time", "MB"]
    print_table(f"A whole process; 300 bare TPE trials take {peer.seconds:.2f} s", header, rows)
    with tempfile.TemporaryDirectory() as empty:
        first = run_once(searches[0], environment={**os.environ, "NUMBA_CACHE_DIR": empty})
    print(f"\nThe first search, which compiles: {first.seconds:.1f} s and {first.megabytes:.0f} MB.")


def library():
    rows = []
    for kernel in ("mdl", "matmulv3"):
        for trials in (0, None):
            times_ms = []
            for p in varied_problems(41, seed=99, dtypes=("bf16", "fp32")):
                start = time.perf_counter()
                autotune.tune(p.m, p.k, p.n, dtype=p.dtype, trans_b=p.trans_b, kernel=kernel, trials=trials)
                times_ms.append((time.perf_counter() - start) * 1000)
            rows.append(
                [
                    kernel,
                    "default" if trials is None else trials,
                    *(f"{each(times_ms[1:]):.0f}" for each in (statistics.median, max)),
                ]
            )
    print_table("`tune` in a running process, 40 varied problems", ["kernel", "trials", "median ms", "most ms"], rows)


if __name__ == "__main__":
    processes()
    library()
