"""Runs the winners of seeded searches through `--measure card`, on the stand-ins for CANN in tests/standins.

    python benchmarks/generated_project.py [WINNERS]

The project's own checker judges each run. It exits 1 if any run fails. No time here says anything about a card.
"""

import os
import sys
import tempfile
from collections import Counter
from pathlib import Path

import autotune
from autotune.card.bench import Bench
from autotune.core.objective import Estimate
from autotune.core.tiling import Tiling
from autotune.files.documents import job_of

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
import standin_card

PROBLEMS_PER_KERNEL = 4


def features(result):
    p, t = result.problem, result.tiling
    return {
        result.kernel: True,
        f"{p.dtype} to {p.out_dtype}": True,
        "tails": p.m % t.singleCoreM or p.n % t.singleCoreN or p.k % t.singleCoreK,
        "trans_a": p.trans_a,
        "trans_b": p.trans_b,
        "bias": p.bias,
        **{f"NZ {name.upper()}": getattr(p, name).format == "nz" for name in "abc"},
        **result.options.in_use(),
    }


def main(winners):
    bench, covered, faults = Bench(), Counter(), []
    for seed in range(winners):
        kernel = standin_card.seeded_kernel(seed // PROBLEMS_PER_KERNEL)
        sizes, options = standin_card.seeded_problem(seed, kernel)
        l2 = ("cold", "warm")[seed % 2]
        result = autotune.tune(*sizes, **kernel, **options, l2=l2, space="quick", measure="card", trials=1, top=0)
        covered.update(name for name, is_there in features(result).items() if is_there)
        faults += [(seed, failure) for failure in result.measurement.failures]
        # No search chooses spare cores, so they are added.
        if (used := result.tiling.usedCoreNum) < bench.chip().cube_cores:
            covered["spare cores"] += 1
            answer = bench(job_of(result), Tiling(result.tiling, usedCoreNum=used + 1))
            faults += [] if isinstance(answer, Estimate) else [(seed, answer)]
    builds = len(list(Path(os.environ["XDG_CACHE_HOME"]).glob("autotune/builds/*")))
    print(f"{winners} winners, {len(standin_card.journal())} checked runs, {builds} builds, {len(faults)} failures")
    print(", ".join(f"{name} {count}" for name, count in sorted(covered.items())), *faults, sep="\n")
    return bool(faults)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        cann = standin_card.install_cann(Path(scratch, "cann"), "-O2")
        os.environ.pop("ASCEND_RT_VISIBLE_DEVICES", None)
        os.environ.update(standin_card.variables(cann, Path(scratch, "cache"), Path(scratch, "journal")))
        sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 200))
