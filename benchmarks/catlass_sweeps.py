"""The model against CATLASS's published times. No CATLASS row is in the shipped fit.

The sweeps do not say whether L2 was warm, so they are predicted both ways.
Parts, to name as arguments: shipped, refitted, guide, verdicts, dynamic, search_quality.
"""

import sys
from collections import defaultdict

import numpy as np
from evidence import print_table, problem_of, records

from autotune.core.chip import load_chip
from autotune.core.problem import Problem
from autotune.kernels.catlass.config import deepest_l0
from autotune.kernels.job import L2_STATES, checked_job
from autotune.kernels.spaces import load_space
from autotune.search.accuracy import Measured, Sample
from autotune.search.calibration import Evidence
from autotune.search.gain import of_predictions
from autotune.search.judge import by_the_rules

SWEEP_SOURCES = ("catlass-autotune", "mskl-guide")
CHIPS = {"": "910b3", "20core": "910b3", "24core": "910b2"}  # where a source gives only the cores, or nothing
PRELOAD_NOTES = ("preload", "06_optimized")
PADDED_SWEEP = "catlass-autotune-b4-optimized-256x512x1024"  # its script padded inputs that example 06 would not


def sample_of(record, notes, l2):
    """`notes` are those of its whole group. What a source leaves out is as in the examples."""
    problem = problem_of(record).changed(b_format="nz" if "NZ layout" in notes else "nd")
    job = checked_job(problem, load_chip(CHIPS.get(record["chip"], record["chip"])), "catlass", l2)
    m, n, depth, steps = (int(record[field]) for field in ("baseM", "baseN", "baseK", "stepKa"))
    fields = {"l1M": m, "l1N": n, "l1K": depth * steps, "l0K": depth}
    fields["preload"] = int(any(word in notes for word in PRELOAD_NOTES))
    if record["swizzle"]:
        fields["swizzleOffset"], fields["swizzleDirection"] = map(int, record["swizzle"].split(","))
    return Sample(job, job.kernel.complete(job, fields), float(record["time_us"]), source=record["group"])


def groups(*sources, l2="cold"):
    """Their rows whose tile is known, by group."""
    found = defaultdict(list)
    for record in records("measured_other_kernels.csv") + records("measured_other_kernels_more.csv"):
        if record["source"] in sources and record["stepKa"]:
            found[record["group"]].append(record)
    return {name: [sample_of(each, rows[0]["notes"], l2) for each in rows] for name, rows in found.items()}


def is_legal(sample):
    return not by_the_rules(sample.job, sample.tiling).errors


def sweeps(l2):
    swept = [each for group in groups(*SWEEP_SOURCES, l2=l2).values() for each in group]
    assert all(map(is_legal, swept)), "they all ran"
    return swept


def predicted_us(samples):
    return np.array([each.job.kernel.predict(each.job, each.tiling).time_us for each in samples])


def rank_of_the_best(measured_us, times_us):
    """A tie counts against us."""
    return int((times_us <= times_us[measured_us.argmin()]).sum())


def print_figures(title, swept, times_us):
    measured, sources, rows = Measured.of(swept), np.array([each.source for each in swept]), []
    ranks = {
        name: rank_of_the_best(measured.times_us[sources == name], times_us[sources == name])
        for name in dict.fromkeys(sources)
    }
    sets = {**{name: [name] for name in ranks}, "all": list(ranks)}
    sets["all but the padded one"] = [name for name in ranks if name != PADDED_SWEEP]
    for name, names in sets.items():
        chosen, rank = np.isin(sources, names), max(map(ranks.get, names))
        figures, level = measured.accuracy(times_us, chosen), np.median((times_us / measured.times_us)[chosen])
        rows.append([name, figures.rows, f"{figures.pairs:.1%}", f"{figures.pick:.3f}", rank, f"{level:.2f}"])
    print_table(title, ["sweep", "rows", "pairs", "pick", "rank of the measured best", "predicted over measured"], rows)


def shipped():
    for l2 in L2_STATES:
        swept = sweeps(l2)
        print_figures(f"Sweeps with a {l2} L2, by the shipped model", swept, predicted_us(swept))


def refitted():
    """As `calibrate` would do it, on all the other sweeps."""
    for l2 in L2_STATES:
        swept = sweeps(l2)
        evidence, sources, times_us = Evidence(swept), np.array([each.source for each in swept]), np.empty(len(swept))
        for name in dict.fromkeys(sources):
            left_out = sources == name
            chip = swept[left_out.argmax()].job.chip
            times_us[left_out] = evidence.outlook(evidence.calibrated(chip, ~left_out).applied_to(chip)).time_us[
                left_out
            ]
        print_figures(f"Sweeps with a {l2} L2, each by a model calibrated on the others", swept, times_us)


def guide():
    rows = []
    for name, group in groups("catlass-guide", "catlass-tuner-readme", "catlass-slicek").items():
        for each in group:
            errors = " ".join(by_the_rules(each.job, each.tiling).errors)
            tiling = " ".join(map(str, each.tiling.values()))
            rows.append([name, tiling, each.time_us, errors or predicted_us([each])[0]])
    print_table("Single cases (us)", ["case", "tiling", "measured", "predicted"], rows)


def verdicts():
    """Each tiling against the examples' tile, where a group timed that too."""
    gains = []
    for group in groups(*SWEEP_SOURCES, "catlass-guide").values():
        usual = {"l1M": 128, "l1N": 256, "l1K": 256, "l0K": 64, "swizzleOffset": 3}.items()
        for baseline in (each for each in group if usual <= each.tiling.items()):
            for each in (each for each in group if each is not baseline):
                gain = of_predictions(*(row.job.kernel.predict(row.job, row.tiling) for row in (each, baseline)))
                gains.append([gain.low, gain.high, baseline.time_us / each.time_us])
    low, high, measured = np.transpose(gains)
    promised = low > 1
    row = [len(gains), promised.sum(), (measured[promised] > 1).sum(), (measured >= low)[promised].sum()]
    header = ["pairs", "called faster", "of those, measured faster", "and by the low end or more", "in the interval"]
    print_table(
        "Gains over the examples' tile", header, [[*row, f"{np.mean((low <= measured) & (measured <= high)):.0%}"]]
    )


def dynamic():
    """The dynamic matmul's heuristic was tuned on cards, so a winner far ahead of it is suspect."""
    gains, space = [], load_space().with_one_pass()
    for record in records("catlass_dynamic_default.csv"):
        if record["kernel"] == "common":
            problem = problem_of({**record, "dtype": "fp16", "out_dtype": "", "bias": "0"})
            job = checked_job(problem, load_chip(CHIPS[f"{record['cores']}core"]), "catlass")
            tile = {"l1M": int(record["m"]), "l1N": int(record["n"]), "l1K": int(record["k1"])}
            theirs = [job.kernel.complete(job, tile | {"preload": preload}) for preload in (0, 1)]
            ours = job.kernel.shortlist(job, space).tilings.row(0)
            our_us, *theirs_us = predicted_us([Sample(job, tiling) for tiling in (ours, *theirs)])
            gains.append(min(theirs_us) / our_us)
    row = [len(gains), *(f"{gain:.3f}" for gain in np.percentile(gains, [0, 10, 50, 90, 100]))]
    header = ["problems", "least", "10%", "median", "90%", "most"]
    print_table("The dynamic matmul's tile over our winner, both predicted", header, [row])


def every_tiling(job):
    """All that the default space holds, but for the multiplies that are under half as deep as they could be."""
    builder = job.kernel.builder(job, load_space(), job.kernel.rules)
    _, swizzles, depths = builder.neighbourhoods()
    t = depths.around(builder.seeds())
    t = t[t.l0K * 2 >= np.minimum(t.l1K / 2, deepest_l0(job, t.l1M, t.l1N))]
    return swizzles.around(t)


def search_quality():
    random, losses = np.random.default_rng(0), []
    for _ in range(20):
        m, k, n = (int(2 ** random.uniform(low, 13.5)) // 16 * 16 for low in (4, 8, 8))
        job = checked_job(Problem.of(m, k, n, trans_b=bool(random.integers(2))), load_chip("910b3"), "catlass")
        found = job.kernel.roughly_ranked_us(job, job.kernel.shortlist(job, load_space()).tilings).min()
        losses.append(found / job.kernel.roughly_ranked_us(job, every_tiling(job)).min())
    row = [len(losses), f"{np.mean(losses):.4f}", f"{max(losses):.4f}"]
    print_table("The search's best over that of every tiling, by the formulas", ["problems", "mean", "worst"], [row])


if __name__ == "__main__":
    for part in (shipped, refitted, guide, verdicts, dynamic, search_quality):
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            part()
