"""Jobs and tilings for tests."""

from functools import cache

import numpy as np

from autotune.core.chip import load_chip
from autotune.core.options import Options
from autotune.core.problem import Problem
from autotune.files.samples import read_samples
from autotune.kernels import kernel_named
from autotune.kernels.job import Job
from autotune.kernels.limits import rule_ids
from autotune.kernels.spaces import parse_fields
from autotune.request import ProblemOptions, TargetOptions

CHIP = load_chip("ascend910b3")


def job(m, k, n, kernel="mdl", l2="cold", chip=CHIP, **given):
    options = {name: given.pop(name) for name in Options.__struct_fields__ if name in given}
    return Job(Problem.of(m, k, n, **given), chip, kernel_named(kernel), l2, Options(**options))


def completed(job, fields):
    return job.kernel.complete(job, fields)


def findings(job, tiling):
    return job.kernel.findings(job, tiling)


def predict(job, tiling, walked=True):
    return job.kernel.predict(job, tiling, walked)


def estimated_us(job, t):
    return job.kernel.estimate_us(job, t)


def shortlist(job, space):
    return job.kernel.shortlist(job, space)


def plan(job, tiling):
    return job.kernel.plan(job, tiling)


def tiling(job, base, fields=""):
    """`base` as in 128x256x64, and other fields as in --tiling."""
    block = dict(zip(("baseM", "baseN", "baseK"), map(int, base.split("x")), strict=True))
    return completed(job, {**block, **parse_fields([fields], "test")})


def errors(job, tiling):
    return rule_ids(findings(job, tiling), "error")


def cautions(job, tiling):
    return rule_ids(findings(job, tiling), "caution")


@cache
def samples(path):
    return read_samples(path, ProblemOptions(), TargetOptions())


def _random_api_fields(random, p, options):
    fields = {}
    for field, size, parts in (("M", p.m, 4), ("N", p.n, 4), ("K", p.k, 2 if options.get("split_k") else 1)):
        unit = 32 if "nz" in (p.a_format, p.b_format, p.c_format) else 1
        fields["singleCore" + field] = min(-(-size // (random.integers(1, parts + 1) * unit)) * unit, size)
    return fields


def _random_v3_fields(random, p, fields):
    mode, base_k = random.choice([0, 0, 2, 3]), 256 // p.dtype.bytes
    if mode == 0:
        counts = {f"l2{axis}TileCnt": random.integers(1, 4) for axis in "MN"}
        return {**fields, **counts, "usedCoreNum": random.integers(1, 21), "l2IterateOrder": random.integers(3)}
    patterns = {2: [(3, 1, 3, 9, 6), (2, 1, 4, 8, 8), (1, 2, 2, 4, 8)], 3: [(3, 1, 3, 9, 6), (1, 3, 3, 6, 9)]}[mode]
    step_m, step_n, step_k, depth_a, depth_b = patterns[random.integers(len(patterns))]
    sides = {"singleCoreM": 64 * random.integers(1, 9), "singleCoreN": 64 * random.integers(1, 9)}
    if mode == 3:
        sides["singleCoreM" if step_m == 3 else "singleCoreN"] = 384
    return {
        **dict(baseM=128, baseN=128, baseK=base_k, stepM=step_m, stepN=step_n, stepKa=step_k, stepKb=step_k),  # noqa: C408
        **sides,
        "depthA1": depth_a,
        "depthB1": depth_b,
        "singleCoreK": step_k * base_k,
        "iterateOrder": int(mode == 2 or step_m == 3),
        "l2IterateOrder": random.integers(2),
        "usedCoreNum": random.integers(2, 6),
        "dbL0C": random.integers(1, 3),
        "tilingEnable": mode,
    }


def random_legal(seed, kernel, largest=400):
    """A seeded job of any type and layout, and a legal tiling that no search would choose."""
    random = np.random.default_rng(seed)
    while True:
        v3, flips = (
            kernel == "matmulv3",
            random.random(12) < [0.5, 0.5, 0.3, 0.15, 0.15, 0.1, 0.2, 0.3, 0.2, 0.3, 0.3, 0.3],
        )
        dtype = str(random.choice(["fp16", "bf16", "fp32", "int8"][: 4 - v3]))
        given = dict(zip(("trans_a", "trans_b", "bias"), map(bool, flips), strict=False))
        given |= {
            f"{name}_format": "nz"
            for name, flip in zip("abc", flips[3:], strict=False)
            if flip and not (v3 and name == "c")
        }
        options = (
            {}
            if v3
            else {"split_k": bool(flips[6]), "k_stagger": bool(flips[7]) and kernel == "mdl", "mix": bool(flips[8])}
        )
        if options.get("mix"):
            places = zip("abc", ("vecout", "vecout", "vecin"), flips[9:], strict=True)
            given |= {f"{name}_position": place for name, place, flip in places if flip}
        unit = 32 if "nz" in given.values() else 1
        m, k, n = (int(-(-size // unit) * unit) for size in random.integers(1, largest * np.array([1, 4, 1])))
        each = job(m, k, n, kernel, dtype=dtype, **given, **options)
        fields = {
            "baseM": 16 * random.integers(1, 7),
            "baseN": 16 * random.integers(1, 7),
            "baseK": each.problem.dtype.c0 * random.integers(1, 7),
        }
        for step, step_k, depth in (("stepM", "stepKa", "depthA1"), ("stepN", "stepKb", "depthB1")):
            whole = random.random() < 0.3
            fields[step_k] = -(-k // fields["baseK"]) if whole else random.choice([1, 2, 3, 4, 6])
            fields[step] = random.integers(1, 4) if whole or kernel == "norm" else 1
            fields[depth] = (
                random.integers(1, 24) if kernel == "norm" else fields[step] * fields[step_k] * random.integers(1, 3)
            )
        fields |= {name: random.integers(1, 3) for name in ("dbL0A", "dbL0B", "dbL0C")} | {
            "iterateOrder": random.integers(2)
        }
        fields = (
            _random_v3_fields(random, each.problem, fields)
            if v3
            else fields | _random_api_fields(random, each.problem, options)
        )
        chosen = completed(each, {name: int(value) for name, value in fields.items()})
        if not errors(each, chosen):
            return each, chosen
