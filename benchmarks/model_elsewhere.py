"""The shipped model on decode sweeps, kernel options and the vendor's own times. The fit has seen them."""

import sys
from collections import Counter, defaultdict

import numpy as np
from evidence import print_table, problem_of, records, samples
from verdicts import has_odd_block

from autotune.core.chip import load_chip
from autotune.core.options import Options
from autotune.kernels.beam import NoLegalTiling
from autotune.kernels.cube.fields import CUBE_FIELDS
from autotune.kernels.job import checked_job
from autotune.kernels.spaces import load_space
from autotune.search.judge import by_the_rules
from autotune.search.settings import Settings
from autotune.search.tune import search

GROUPS = defaultdict(list)
for each in records("measured_other_kernels.csv"):
    GROUPS[each["group"]].append(each)


def known_fields(record):
    return {field: int(record[field]) for field in CUBE_FIELDS if record[field]}


def time_us(job, tiling):
    return job.kernel.predict(job, tiling).time_us


def best(job, pins=()):
    return search(job, load_space("default", dict(pins)), Settings())


def decode():
    rows = []
    for name in (name for name in GROUPS if name.startswith("ako-lmhead")):
        ratios = []
        for record in sorted(GROUPS[name], key=lambda record: float(record["time_us"])):
            mdl = record["kernel"] == "api-mdl"
            options = Options(unit_flag=True, k_stagger=mdl)
            job = checked_job(problem_of(record), load_chip("910b2c"), "mdl" if mdl else "norm", "cold", options)
            ratios.append(best(job, known_fields(record)).predicted_us / float(record["time_us"]))
        rows.append([name, f"{ratios[0]:.2f}", " ".join(f"{ratio:.2f}" for ratio in ratios[1:])])
    print_table("Decode from HBM: predicted over measured", ["group", "fastest row", "the other rows"], rows)


def options():
    cases = (  # group, chip, option, what both runs have, fields that the source does not give
        ("guide-k-stagger", "910b1", "k_stagger", {}, {"stepKa": 4, "stepKb": 4}),
        ("guide-unitflag", "910b3", "unit_flag", {}, {}),
        ("ako-dsa-unitflag", "910b2c", "unit_flag", {"static_tiling": True}, {"stepKa": 2, "stepKb": 2}),
        ("guide-static", "910b1", "static_tiling", {}, {}),
    )
    rows = []
    for name, chip, option, common, assumed in cases:
        record, times_us = GROUPS[name][0], [float(each["time_us"]) for each in GROUPS[name]]
        job = checked_job(
            problem_of({**record, "out_dtype": record["out_dtype"] or "fp32"}),
            load_chip(chip),
            options=Options(**common),
        )
        tiling = job.kernel.complete(job, {**assumed, **known_fields(record)})
        rates = job.chip.rates  # a time taken on the cores leaves out the launch
        launch_us = 0
        if record["time_kind"] != "task":
            launch_us = rates.launch_us + (tiling.usedCoreNum - 1) * rates.launch_per_core_us
        predicted_us = [time_us(each, tiling) - launch_us for each in (job, job.with_options(**{option: True}))]
        rows.append(
            [name, option, *(f"{off:.1f} to {on:.1f} ({on / off - 1:+.0%})" for off, on in (times_us, predicted_us))]
        )
    print_table("Kernel options, off and on (us)", ["case", "option", "measured", "predicted"], rows)


def vendor_times():
    ratios, odd = defaultdict(list), Counter()
    for record in records("vendor_latency.csv"):
        for kernel in ("matmulv3", "mdl"):
            job = checked_job(problem_of(record), load_chip(record["chip"]), kernel, record["l2"])
            winner = best(job)
            ratios[record["chip"], kernel].append(winner.predicted_us / float(record["time_us"]))
            odd[record["chip"], kernel] += has_odd_block(winner)
            assert winner.prediction.share_of_peak < 1
    rows = [
        [*key, len(each), *(f"{ratio:.2f}" for ratio in np.percentile(each, [0, 10, 50, 90, 100])), odd[key]]
        for key, each in ratios.items()
    ]
    header = ["chip", "kernel", "problems", "least", "10%", "median", "90%", "most", "odd blocks"]
    print_table("Our winner's predicted time over the vendor's measured one", header, rows)


def vendor_tilings():
    rows = []
    for name in ("gettiling.csv", "matmulv3_default.csv", "bank.csv"):
        speedups, same_block = [], 0
        for job, tiling, *_ in samples(name):
            if not by_the_rules(job, tiling).errors:
                try:
                    winner = best(job)
                except NoLegalTiling:
                    continue
                speedups.append(time_us(job, tiling) / winner.predicted_us)
                same_block += {tiling.baseM, tiling.baseN} == {winner.tiling.baseM, winner.tiling.baseN}
        figures = (min(speedups), np.median(speedups), np.exp(np.log(speedups).mean()), max(speedups))
        rows.append([name, len(speedups), *(f"{each:.3f}" for each in figures), same_block])
    header = ["tilings", "rows", "least", "median", "geometric mean", "most", "same block sides"]
    print_table("The vendor's tiling's predicted time over our winner's", header, rows)


if __name__ == "__main__":
    for part in (decode, options, vendor_times, vendor_tilings):
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            part()
