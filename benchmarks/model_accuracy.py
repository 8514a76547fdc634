"""The model on rows that its fit did not see: times, intervals and verdicts.

python benchmarks/model_accuracy.py               the figures and the plot of the manual
python benchmarks/model_accuracy.py --by-sizes    leaves out all problems of the same sizes together
python benchmarks/model_accuracy.py --refit       also writes the shipped rates and correction
"""

import sys
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np
from evidence import print_table
from fitted_rows import GIVEN, OTHER, VENDOR_OVER_STAND_IN, FittedRows
from model_fit import fitted
from scipy.optimize import minimize

from autotune.core.chip import ATLAS_A2, CHIP_FOLDER
from autotune.core.learned import Side, Widths
from autotune.cost.correction import learned_file
from autotune.files.chips import rates_yaml
from autotune.kernels.spaces import load_space
from autotune.search.calibration import FOLDS, Evidence
from autotune.views.accuracy import HEADER, cells

TAIL = 0.05  # on each side of an interval
NORMAL_SIDE, PRIOR_WEIGHT = (1.645, 1.645, 0.1), 0.02  # where the search for the widths starts, and how it holds them
REAL_WIN = 1.1
GRID = "aiconfigurator-npu"
GRID_RANGE = 0.7, 1.08  # of the best tiling's predicted time over the vendor's
# Each is left out whole, with all that the same people measured.
SOURCES = {"op_opt": ("op_opt",), "bank-inject": ("bank-inject",), "ako": ("ako",), "models": ("models",)}
SOURCES["devkit"] = "devkit", "guide"


class HeldOut(NamedTuple):
    """By row, from a model that did not see it. The last three are of the row's gain over its baseline."""

    formula_us: np.ndarray
    time_us: np.ndarray
    doubt: np.ndarray
    roughness: np.ndarray
    log_gain: np.ndarray
    gain_doubt: np.ndarray
    gain_roughness: np.ndarray


def unit_of(sample, problem):
    sizes = sample.job.problem.m, sample.job.problem.k, sample.job.problem.n
    return sizes if "--by-sizes" in sys.argv else problem


def baselines_of(evidence):
    """For each row, that of its problem's default; where none was timed, that of the median time; else -1."""
    problems, times_us, baselines = (
        evidence.measured.problems,
        evidence.measured.times_us,
        np.full(len(evidence.known), -1),
    )
    is_default = np.array([each.tiling == each.job.kernel.default(each.job) for each in evidence.samples])
    for problem in np.unique(problems[evidence.known == GIVEN]):
        rows = np.flatnonzero(problems == problem)
        if evidence.samples[rows[0]].default_us > 0:
            baselines[rows[~is_default[rows]]] = next(iter(rows[is_default[rows]]), -1)
        elif evidence.samples[rows[0]].job.kernel.name != "matmulv3":
            median = rows[np.argsort(times_us[rows])[len(rows) // 2]]
            baselines[rows[rows != median]] = median
    return baselines


def held_out(evidence, baselines, groups):
    """Each group of rows by a fit to all others, and those fits."""
    columns, models = np.full((len(HeldOut._fields), len(baselines)), np.nan), []
    for group in groups:
        models.append(model := fitted(evidence, ~group))
        modelled, correction = evidence.modelled(model.fit.rates), model.correction
        outlook = correction(*modelled)
        columns[:4, group] = np.array([modelled.formula_us, outlook.time_us, *correction.time_errors(outlook)])[
            :, group
        ]
        for row in np.flatnonzero(group & (baselines >= 0)):
            ours, theirs = outlook.at([row]), outlook.at([baselines[row]])
            columns[4:, row] = np.log(theirs.time_us[0] / ours.time_us[0]), *correction.gain_errors(ours, theirs, True)
    return HeldOut(*columns), models


def least_widths(errors, terms, weights):
    """The widths with the least pinball loss, beyond each of which TAIL of the errors lie."""

    def side(sign):
        def loss(log_side):
            beyond = sign * errors - Side(*np.exp(log_side)).width(*terms)
            return (
                weights @ np.maximum((1 - TAIL) * beyond, -TAIL * beyond)
                + PRIOR_WEIGHT * ((log_side - start) ** 2).sum()
            )

        return Side(*np.exp(minimize(loss, start, method="Nelder-Mead").x).round(3).tolist())

    start = np.log(NORMAL_SIDE[: len(terms)])
    return Widths(below=side(-1), above=side(1))


def is_covered(errors, widths):
    return (-widths[0] <= errors) & (errors <= widths[1])


class Judged:
    """All rows twice: with their problem left out, and with their source left out."""

    def __init__(self, evidence):
        self.evidence, self.times_us, problems = evidence, evidence.measured.times_us, evidence.measured.problems
        self.baselines = baselines_of(evidence)
        # A grid's rows go by their weights, since those of other M are much alike.
        keys = [
            (each.job.problem.n, each.job.problem.k) if each.source == GRID else unit_of(each, problem)
            for each, problem in zip(evidence.samples, problems, strict=True)
        ]
        units = {key: unit for unit, key in enumerate(dict.fromkeys(keys))}
        self.folds = np.random.default_rng(0).permutation(len(units))[[units[key] for key in keys]] % FOLDS
        self.by_problem, self.models = held_out(evidence, self.baselines, [self.folds == fold for fold in range(FOLDS)])
        self.sources = {
            name: np.array([each.startswith(of) for each in evidence.sources]) for name, of in SOURCES.items()
        }
        self.by_source, _ = held_out(evidence, self.baselines, self.sources.values())
        default_us = np.array([each.default_us for each in evidence.samples])
        self.has_default = (default_us > 0) & (self.baselines >= 0)
        self.real_gains = np.where(self.has_default, default_us, self.times_us[self.baselines]) / self.times_us
        self.weights = np.bincount(problems)[problems] ** -0.5

    def time_widths(self, rows):
        """A user's card is a new source, so that is how the widths are set."""
        rows, held = rows & self.evidence.is_exact, self.by_source
        errors = np.log(self.times_us / held.time_us)
        return least_widths(errors[rows], [held.doubt[rows], held.roughness[rows]], self.weights[rows])

    def gain_widths(self, rows):
        """From the tilings that a user might take."""
        held = self.by_problem
        rows = rows & (self.baselines >= 0) & self.evidence.measured.contenders
        terms = [held.gain_doubt[rows], held.gain_roughness[rows], held.log_gain[rows]]
        return least_widths((np.log(self.real_gains) - held.log_gain)[rows], terms, self.weights[rows])

    def widths(self, held, groups):
        """Below and above, of times and of gains; each group's by widths that were set without it."""
        of_times, of_gains = np.full((2, 2, len(self.times_us)), np.nan)
        gain_terms = held.gain_doubt, held.gain_roughness, held.log_gain
        for group in groups:
            of_times[:, group] = np.array(self.time_widths(~group)(held.doubt, held.roughness))[:, group]
            of_gains[:, group] = np.array(self.gain_widths(~group)(*gain_terms))[:, group]
        return of_times, of_gains


def accuracy_table(title, judged, held, widths, groups):
    rows, measured, spans = [], judged.evidence.measured, np.exp(widths[1]) - np.exp(-widths[0])
    for name, group in groups.items():
        covered = is_covered(np.log(judged.times_us / held.time_us), widths)
        interval = f"{covered[group].mean():.0%}", f"{np.median(spans[group]) / 2:.1%}"
        formulas = cells(measured.accuracy(held.formula_us, group))[1:3]
        rows.append([name, *cells(measured.accuracy(held.time_us, group)), *interval, ", ".join(formulas)])
    print_table(title, [*HEADER, "coverage", "half-width", "formulas alone"], rows)


def verdict_row(name, judged, held, widths, rows):
    real, log_gain, widths = judged.real_gains[rows], held.log_gain[rows], widths[:, rows]
    claimed, wins = log_gain > widths[0], real > REAL_WIN
    return [
        name,
        rows.sum(),
        claimed.sum(),
        f"{np.mean(real[claimed] > 1):.1%}" if claimed.any() else "-",
        f"{real[claimed].min(initial=np.inf):.2f}",
        f"{(claimed & wins).sum()} of {wins.sum()} ({claimed[wins].mean():.0%})",
        f"{np.mean(is_covered(np.log(real) - log_gain, widths)):.0%}",
    ]


def grid_row(judged):
    """The best tiling is sought by the shipped model, and predicted by one that did not see its N and K."""
    evidence, space = judged.evidence, load_space().with_one_pass()
    rows = np.flatnonzero(evidence.sources == GRID)
    jobs = [evidence.samples[row].job for row in rows]
    best = [
        evidence.samples[row]._replace(tiling=job.kernel.shortlist(job, space).tilings.row(0))
        for row, job in zip(rows, jobs, strict=True)
    ]
    winners = Evidence(best)
    by_fold = [model.correction(*winners.modelled(model.fit.rates)).time_us for model in judged.models]
    ratios = np.choose(judged.folds[rows], by_fold) / (VENDOR_OVER_STAND_IN * judged.times_us[rows])
    below, above = ratios < GRID_RANGE[0], ratios > GRID_RANGE[1]
    spread = " / ".join(f"{ratio:.2f}" for ratio in np.percentile(ratios, [0, 5, 50, 95, 100]))
    return [len(rows), f"{np.mean(~below & ~above):.1%}", below.sum(), above.sum(), spread]


def plot(judged, rows, path):
    import matplotlib.pyplot as plt

    times_us, predicted_us = judged.times_us, judged.by_source.time_us
    figure, (against, ratio) = plt.subplots(1, 2, figsize=(10, 4), layout="constrained")
    for source, own in sorted(judged.sources.items(), key=lambda item: -np.sum(item[1] & rows)):
        against.loglog(times_us[own & rows], predicted_us[own & rows], ".", markersize=4, label=source)
        ratio.semilogx(times_us[own & rows], (predicted_us / times_us)[own & rows], ".", markersize=4)
    against.axline((10, 10), (100, 100), color="grey", linewidth=0.5)
    ratio.axhspan(0.9, 1.1, color="grey", alpha=0.15)
    against.set(xlabel="measured (us)", ylabel="predicted (us)")
    ratio.set(xlabel="measured (us)", ylabel="predicted / measured")
    against.legend()
    figure.suptitle("Runs with known tilings, each predicted by a fit that did not see its source")
    figure.savefig(path, dpi=90)


def write_shipped(judged):
    every_row = np.ones(len(judged.times_us), bool)
    fit, correction = fitted(judged.evidence, every_row)
    widths = {"time_widths": judged.time_widths(every_row), "gain_widths": judged.gain_widths(every_row)}
    note = "# Written by `python benchmarks/model_accuracy.py --refit`; docs/model.md gives meanings and sources.\n"
    (CHIP_FOLDER / "rates.yaml").write_text(note + rates_yaml(fit))
    text = msgspec.json.encode(msgspec.structs.replace(correction.learned, **widths)).replace(b".0,", b",")
    (CHIP_FOLDER / learned_file(ATLAS_A2)).write_bytes(text.replace(b"],[", b"],\n[") + b"\n")


def report(judged):
    evidence, contenders = judged.evidence, judged.evidence.measured.contenders
    exact, first = evidence.is_exact, evidence.tables == "measured.csv"
    source_widths, source_gain_widths = judged.widths(judged.by_source, judged.sources.values())
    groups = {name: rows & exact for name, rows in judged.sources.items()}
    groups["op_opt, measured.csv alone"] = judged.sources["op_opt"] & first
    accuracy_table("Each source left out", judged, judged.by_source, source_widths, groups)

    widths, gain_widths = judged.widths(judged.by_problem, [judged.folds == fold for fold in range(FOLDS)])
    variants = np.array([each.job.kernel.variant(each.tiling) for each in evidence.samples])
    groups = {"measured.csv": first, "its contenders": first & contenders}
    groups |= {f"contenders, {name}": first & contenders & judged.sources[name] for name in ("op_opt", "bank-inject")}
    groups |= {f"contenders, {name}": exact & contenders & (variants == name) for name in np.unique(variants[exact])}
    groups |= {
        name: evidence.sources == name for name in np.unique(evidence.sources[~exact & (evidence.known != OTHER)])
    }
    accuracy_table("Cross-validated over problems", judged, judged.by_problem, widths, groups)

    api_pairs = (judged.baselines >= 0) & ~judged.has_default
    rows = [
        verdict_row("MatMulV3, problem left out", judged, judged.by_problem, gain_widths, judged.has_default),
        verdict_row("its contenders", judged, judged.by_problem, gain_widths, judged.has_default & contenders),
        verdict_row("MatMulV3, source left out", judged, judged.by_source, source_gain_widths, judged.has_default),
        verdict_row("Matmul API, source left out", judged, judged.by_source, source_gain_widths, api_pairs),
    ]
    header = ["", "pairs", "faster", "really faster", "least real gain", "wins over 10% claimed", "coverage"]
    print_table("Verdicts", header, rows)
    header = ["rows", "within {} to {}".format(*GRID_RANGE), "below", "above", "least / 5% / median / 95% / most"]
    print_table("The best tiling over the vendor's time, on the grid of weights", header, [grid_row(judged)])
    if "--by-sizes" not in sys.argv:  # the manual's plot is of the usual folds
        plot(judged, exact, Path(__file__).parents[1] / "docs/images/accuracy.png")


if __name__ == "__main__":
    all_judged = Judged(FittedRows())
    if "--refit" in sys.argv:
        write_shipped(all_judged)
    report(all_judged)
