"""The quantised and grouped operators against the vendor's measured times, and against its tilings.

    python benchmarks/operators.py [--rows]

No rate is fitted to an int8 or a grouped row, so all of them are held out. A row is predicted with the operator's
default where that is known, and else with the best tiling. Weight-only quantisation and batches are left out.
"""

import argparse
import time

import numpy as np
from evidence import print_table, records
from scipy.optimize import nnls

import autotune
from autotune.core.chip import load_chip
from autotune.core.groups import parse_groups
from autotune.core.problem import Problem
from autotune.core.tiling import Tiling
from autotune.kernels.job import checked_job
from autotune.kernels.quantmatmul.variants import is_basic
from autotune.kernels.spaces import load_space

CHIP = load_chip("ascend910b2")  # also for the grid's unnamed part with 24 cores
SPACE = load_space().with_one_pass()
SHORTEST_GRID_US = 40
FOLDS = 5


def best_tiling(job):
    return job.kernel.shortlist(job, SPACE).tilings.row(0)


def job_of(row, **stated):
    """What a row leaves empty is as vLLM-Ascend has it: a plain B, and weights that come from HBM."""
    keys = {name: row[name] == "1" for name in ("trans_b", "bias")}
    keys |= {name: row[name] for name in ("dtype", "out_dtype", "b_format")}
    keys |= {"scale": row.get("scale", ""), "groups": parse_groups(row.get("groups", ""))}
    problem = Problem.of(*(int(row[size]) for size in "MKN"), **keys | stated)
    return checked_job(problem, CHIP, "groupedmatmul" if problem.groups else "quantmatmul", row.get("l2") or "cold")


def predicted_us(job):
    default = job.kernel.baseline(job)
    return job.kernel.predict(job, default if isinstance(default, Tiling) else best_tiling(job)).time_us


def figures(name, ours_us, measured_us):
    ratios = np.divide(ours_us, measured_us)
    errors = np.abs(ratios - 1)
    spread = f"{ratios.min():.2f} to {ratios.max():.2f}"
    return [name, len(errors), f"{errors.mean():.1%}", f"{np.median(errors):.1%}", f"{np.median(ratios):.2f}", spread]


def operator_rows():
    """(set, job, measured time). A profile does not show the scales; those rows are taken as dynamic W8A8."""
    for row in records("vendor_latency_ops.csv"):
        if row["chip"] == CHIP.name and row["op"] in ("quant_matmul", "grouped_matmul") and not row["batch"]:
            yield "grouped" if row["groups"] else "W8A8, operator tests", job_of(row), float(row["time_us"])
    for row in records("vendor_latency_models.csv"):
        if row["dtype"] == "int8":
            yield f"W8A8, in models, {row['b_format'].upper()}", job_of(row, scale="token"), float(row["time_us"])


def with_quantising_us(jobs, ours_us, measured_us):
    """The grid's times include a kernel that quantises A, and the gap before it. Its time is fitted on other weights,
    as a start-up that grows with the cores at work, and a cost for each row and each element.
    """
    m, k, n = np.array([(job.problem.m, job.problem.k, job.problem.n) for job in jobs], float).T
    terms = np.column_stack([np.ones(len(m)), np.minimum(m, CHIP.vector_cores), np.log2(m), m, m * k])
    weights = np.unique(np.column_stack([k, n]), axis=0, return_inverse=True)[1].ravel()
    folds = np.random.RandomState(0).permutation(weights.max() + 1)[weights] % FOLDS
    extra_us = np.empty(len(m))
    for fold in range(FOLDS):
        seen = folds != fold
        costs, _ = nnls(terms[seen] / measured_us[seen, None], 1 - ours_us[seen] / measured_us[seen])
        extra_us[~seen] = terms[~seen] @ costs
    return ours_us + extra_us


def accuracy(shows_rows):
    sets, jobs, measured_us = map(np.array, zip(*operator_rows(), strict=True))
    ours_us = np.array([predicted_us(job) for job in jobs])
    chosen = {name: sets == name for name in dict.fromkeys(sets)} | {"W8A8, all of those": sets != "grouped"}
    table = [figures(name, ours_us[rows], measured_us[rows]) for name, rows in sorted(chosen.items())]
    if shows_rows:
        rows = zip(
            sets, (f"{job.problem.shapes} {job.problem.scale}" for job in jobs), measured_us, ours_us, strict=True
        )
        print_table("Rows", ["set", "problem", "measured us", "predicted us"], rows)

    grid = [row for row in records("vendor_latency_grid.csv") if row["dtype"] == "int8"]
    jobs, measured_us = [job_of(row) for row in grid], np.array([float(row["time_us"]) for row in grid])
    ours_us = with_quantising_us(jobs, np.array([predicted_us(job) for job in jobs]), measured_us)
    long, basic = measured_us > SHORTEST_GRID_US, np.array([is_basic(job) for job in jobs])
    for name, rows in (("", long), (": basic family", long & basic), (": grid family", long & ~basic)):
        table.append(figures(f"W8A8 grid over {SHORTEST_GRID_US} us{name}", ours_us[rows], measured_us[rows]))
    header = ["set", "rows", "mean error", "median error", "median ratio", "ratios"]
    print_table("Predicted over the vendor's measured time, on a 910B2", header, table)


def against_grid_defaults():
    """The grid family's default is known only for these weights, from a rebuilt tiler. All times are predicted."""
    gains = {}
    for row in records("quant_matmul_default.csv"):
        if row["variant"] == "basic":
            continue
        scheme = {"scale": "token"} if row["scheme"] == "dynamic" else {"scale": "channel", "bias": True}
        problem = Problem.of(*(int(row[size]) for size in "MKN"), "int8", "bf16", b_format="nz", **scheme)
        job = checked_job(problem, CHIP if row["cores"] == "24" else load_chip("ascend910b3"), "quantmatmul")
        given = {field: int(row[field]) for field in job.kernel.fields if field in row}
        given |= {"singleCoreM": int(row["pieceM"]), "singleCoreN": int(row["pieceN"])}
        tilings = job.kernel.complete(job, given), best_tiling(job)
        theirs_us, ours_us = (job.kernel.predict(job, tiling).time_us for tiling in tilings)
        gains.setdefault((row["scheme"], row["cores"]), []).append(theirs_us / ours_us)
    table = [
        [*key, len(each), *(f"{gain:.2f}" for gain in np.percentile(each, [0, 50, 90, 100]))]
        for key, each in gains.items()
    ]
    header = ["scheme", "cores", "rows", "least", "median", "90th percentile", "most"]
    print_table("The grid family's default over our winner, both predicted", header, table)


def search_times():
    """CPU time of a whole search in a warm process, the least of three, over that of a plain bf16 search."""
    w8a8 = {"dtype": "int8", "out_dtype": "bf16", "scale": "token", "b_format": "nz"}
    kinds = {
        "plain": {"dtype": "bf16"},
        "W8A8, mdl": w8a8,
        "W8A8, quantmatmul": w8a8 | {"kernel": "quantmatmul"},
        "8 experts, bf16": {"dtype": "bf16", "groups": 8},
        "256 experts, bf16": {"dtype": "bf16", "groups": 256},
        "256 experts, W8A8": w8a8 | {"groups": 256},
    }

    def cpu_s(sizes, options):
        start = time.process_time()
        autotune.tune(*sizes, **options)
        return time.process_time() - start

    shapes = (128, 7168, 4096), (4096, 2048, 7168), (32768, 7168, 4096)
    times_s = {kind: [min(cpu_s(sizes, kinds[kind]) for _ in range(3)) for sizes in shapes] for kind in kinds}
    table = [
        [kind, *(f"{own:.2f} s, {own / plain:.2f}x" for own, plain in zip(each, times_s["plain"], strict=True))]
        for kind, each in times_s.items()
    ]
    print_table("CPU time of a search", ["kind", *("x".join(map(str, sizes)) for sizes in shapes)], table)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", action="store_true", help="also print each row of the operators' sets")
    shows_rows = parser.parse_args().rows
    search_times()
    accuracy(shows_rows)
    against_grid_defaults()
