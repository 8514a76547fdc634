"""Sets the 950's rates from the few published runs, and compares the model with them. It takes a minute.

python benchmarks/ascend950.py            the comparisons, with the shipped rates
python benchmarks/ascend950.py --refit    first rewrites chips/a5_rates.yaml and chips/a5_correction.json
"""

import argparse
import subprocess
import sys
from collections import defaultdict
from itertools import combinations

import msgspec
import numpy as np
from ascend950_rows import (
    API,
    CATLASS,
    COPIES,
    PIPE_COLUMNS,
    QUANTISED,
    START,
    Timer,
    best_tiling,
    fitted_runs,
    other_kernels,
)
from evidence import print_table
from scipy.optimize import least_squares

from autotune.core.chip import CHIP_FOLDER, load_chip
from autotune.core.learned import Learned, Side, Widths
from autotune.core.rates import PRIORS
from autotune.cost.correction import learned_file
from autotune.cost.features import physical_features
from autotune.cost.timing import timing
from autotune.files.chips import rates_yaml
from autotune.search.accuracy import CLEARLY_SLOWER
from autotune.search.calibration import NOISE, Fit

ARCHITECTURE = "a5"
# The rates on which these runs bear. The others stay where a fit of Atlas A2 starts, and none is taken from that fit.
FITTED = (
    *("launch_us", "launch_per_core_us", "cube_start_cycles", "load_start_cycles", "copy_start_us"),
    *("copy_bytes_per_cycle", "lone_core_gain", "sharer_slowdown", "conflict_cycles", "hbm_tb_per_s"),
    *("miss_ns_per_kb", "hbm_queueing", "hbm_knee", "write_bytes_per_cycle", "write_request_cycles"),
    *("sum_load_us", "vector_bytes_per_cycle"),
)
PRIOR_WIDTH = 2  # times that for Atlas A2, whose ranges do not bound this chip's rates
TRUST = {API: 1, COPIES: 1, CATLASS: 0.3, QUANTISED: 0.15}  # by how well the kernel and its tiling are known
PIPES, PIPE_TRUST = tuple(PIPE_COLUMNS), 0.3  # the busy times that the API's sample gives too
LIMITS = {API: 0.12, COPIES: 0.15}  # of any row's error

# No correction is learned. These say how far a time may be off, in natural logs, and are chosen, not fitted.
DOUBT, CUBE_SLOPE = 0.3, -0.15  # a run that the cube limits has 0.64 times that doubt
FEATURE_LENGTH = 2.5  # runs so far apart in one feature share 61% of their error
ROUGHNESS = {"problem_sd": 0.05, "tiling_sd": 0.05, "noise_sd": 0.02, "source_sd": 0.05}
NORMAL_95 = 1.645


def fit(runs, left_out=None):
    """Least squares in logs, since so few runs can spare none as an outlier. Each rate is drawn towards its start."""
    timer, log_start = Timer(runs), np.log([getattr(START, name) for name in FITTED])
    sds = PRIOR_WIDTH * np.log([PRIORS[name].high / PRIORS[name].low for name in FITTED]) / 4
    measured_us = np.array([[run.time_us, *(run.pipes_us.get(pipe, np.nan) for pipe in PIPES)] for run in runs]).T
    trust = np.outer([1, *[PIPE_TRUST] * len(PIPES)], [TRUST[run.group] * (run is not left_out) for run in runs])
    is_known = np.isfinite(measured_us)

    def rates_of(log_rates):
        return msgspec.structs.replace(START, **dict(zip(FITTED, np.exp(log_rates).tolist(), strict=True)))

    def residuals(log_rates):
        errors = np.log(np.array(timer(rates_of(log_rates), *PIPES))[is_known] / measured_us[is_known]) / NOISE
        return np.append(errors * np.sqrt(trust[is_known]), (log_rates - log_start) / sds)

    # In deviations from the start, so that the solver's first steps are short.
    solved = least_squares(lambda moves: residuals(log_start + moves * sds), np.zeros(len(sds)), ftol=1e-5)
    return rates_of(log_start + solved.x * sds)


def no_correction(run):
    chip = load_chip("ascend950pr")
    setup, traffic = run.passes[0]
    features = physical_features(chip, setup, traffic, timing(chip, setup, traffic))
    side = Side(NORMAL_95, NORMAL_95)
    return Learned(
        lengths=dict.fromkeys(features, FEATURE_LENGTH),
        scale_slopes={"cube_share": CUBE_SLOPE},
        scale_offset=0,
        smooth_sd=DOUBT,
        tiling_length=1,
        time_widths=Widths(side, side),
        gain_widths=Widths(side, side),
        centres=None,
        **ROUGHNESS,
    )


def refit(runs):
    heading = "# Written by `python benchmarks/ascend950.py --refit`; docs/ascend950.md gives the runs.\n"
    held = tuple(name for name in PRIORS if name not in FITTED)
    (CHIP_FOLDER / f"{ARCHITECTURE}_rates.yaml").write_text(heading + rates_yaml(Fit(fit(runs), held)))
    (CHIP_FOLDER / learned_file(ARCHITECTURE)).write_bytes(
        msgspec.json.format(msgspec.json.encode(no_correction(runs[0]))) + b"\n"
    )


def ordered_pairs(measured_us, predicted_us):
    """Of the pairs that were measured over 10% apart: how many are in the right order, and of how many."""
    pairs = combinations(sorted(zip(measured_us, predicted_us, strict=True)), 2)
    right = [fast[1] < slow[1] for fast, slow in pairs if slow[0] > CLEARLY_SLOWER * fast[0]]
    return sum(right), len(right)


def compare(runs):
    """Returns whether the shipped rates keep within the limits."""
    timer, measured_us = Timer(runs), np.array([run.time_us for run in runs])
    columns = {
        "before the fit": timer(START)[0],
        "in the fit": timer(load_chip("ascend950pr").rates)[0],
        "left out": np.array([timer(fit(runs, run))[0][row] for row, run in enumerate(runs)]),
    }
    errors = {name: times_us / measured_us - 1 for name, times_us in columns.items()}
    print(
        "The shipped rates are fitted to these very runs, so `in the fit` shows only that the formulas can match them."
    )
    print("`left out` is by a fit without that one run; runs that are nearly alike still vouch for each other.")
    summary, passes = [], True
    for group in TRUST:
        rows = [row for row, run in enumerate(runs) if run.group == group]
        table = [
            (runs[r].name, f"{measured_us[r]:,.1f}", *(f"{each[r]:+.1%}" for each in errors.values())) for r in rows
        ]
        print_table(f"{group}: predicted against measured", ("run", "measured, us", *errors), table)
        sizes = [np.abs(each[rows]) for each in errors.values()]
        summary.append((group, len(rows), *(f"{np.median(each):.1%}, {each.max():.1%}" for each in sizes)))
        passes &= np.abs(errors["in the fit"][rows]).max() <= LIMITS.get(group, np.inf)
    rows = [row for row, run in enumerate(runs) if run.group == API]
    pairs = {name: ordered_pairs(measured_us[rows], times_us[rows]) for name, times_us in columns.items()}
    summary.append((f"{API}, pairs in order", "", *(f"{right} of {count}" for right, count in pairs.values())))
    print_table("Median and worst error", ("runs", "number", *errors), summary)
    return passes and len(set(pairs["in the fit"])) == 1


def compare_other_kernels():
    by_source = defaultdict(list)
    for source, job, time_us in other_kernels():
        predicted = job.kernel.predict(job, best_tiling(job))
        low_us, high_us = predicted.interval_us
        by_source[source].append((predicted.time_us / time_us, low_us <= time_us <= high_us))
    table = []
    for source, found in by_source.items():
        ratios, is_inside = np.array(found).T
        spread = f"{np.median(ratios):.2f} ({ratios.min():.2f} to {ratios.max():.2f})"
        table.append((source, len(found), spread, int(is_inside.sum())))
    header = ("kernel", "runs", "our best tiling's predicted time over its time", "inside the 90% interval")
    print_table("Other kernels, which no fit has seen: a check of level only", header, table)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--refit", action="store_true")
    is_refit, runs = parser.parse_args().refit, fitted_runs()
    if is_refit:
        refit(runs)
        sys.exit(subprocess.call([sys.executable, __file__]))  # this process has read the old files
    passes = compare(runs)
    compare_other_kernels()
    sys.exit(0 if passes else "The shipped rates miss a limit.")


if __name__ == "__main__":
    main()
