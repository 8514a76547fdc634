"""How far a verdict can be trusted, and what verdicts varied problems get.

python benchmarks/verdicts.py pairs           on the tilings that were timed beside their defaults
python benchmarks/verdicts.py survey [SEED]   on 200 problems; all of its times are predicted
"""

import sys
from collections import Counter
from itertools import cycle, permutations
from typing import NamedTuple

import msgspec
import numpy as np
from evidence import print_table, samples
from model_accuracy import FITTED_TABLES, START
from problems import varied_problems

from autotune.core.chip import load_chip
from autotune.core.tiling import Tiling
from autotune.kernels.job import checked_job
from autotune.kernels.kernel import Predicted
from autotune.kernels.spaces import load_space
from autotune.search.calibration import FOLDS, Evidence
from autotune.search.gain import PAIR_ERRORS, PairErrors, Widths, of_predictions
from autotune.search.settings import Settings
from autotune.search.tune import search

NEAR = np.log(1.5)  # pairs that are predicted nearer than this set the widths, and the others their growth
REAL_WIN = 1.1
PLAIN_THRESHOLDS = (1.05, 1.1, 1.15)


class Pair(NamedTuple):
    tiling: Predicted
    default: Predicted
    real_gain: float
    problem: int

    @property
    def log_gain(self):
        return np.log(self.default.time_us / self.tiling.time_us)

    @property
    def is_alike(self):
        return len({each.job.kernel.variant(each.tiling) for each in (self.tiling, self.default)}) == 1


def pairs_of(evidence, rates):
    """Each row that has the default's time and is not the default itself, predicted with those rates."""
    pairs, defaults = [], {}
    for sample, problem in zip(evidence.samples, evidence.measured.problems, strict=True):
        job = msgspec.structs.replace(sample.job, processor=msgspec.structs.replace(sample.job.chip, rates=rates))
        default = job.kernel.baseline(job)
        if sample.default_us > 0 and isinstance(default, Tiling) and default != sample.tiling:
            if problem not in defaults:
                defaults[problem] = job.kernel.predict(job, default)
            predicted = job.kernel.predict(job, sample.tiling)
            pairs.append(Pair(predicted, defaults[problem], sample.default_us / sample.time_us, problem))
    return pairs


def quantile(values, pairs, share):
    """A problem counts as the square root of its rows, as in the model's fit."""
    rows = Counter(pair.problem for pair in pairs)
    order = np.argsort(values)
    weights = np.cumsum([rows[pairs[index].problem] ** -0.5 for index in order])
    return float(np.asarray(values)[order][np.searchsorted(weights, share * weights[-1])])


def fitted_errors(pairs):
    def residuals(among):
        return np.array([np.log(pair.real_gain) - pair.log_gain for pair in among])

    usable = [pair for pair in pairs if pair.default.overestimate == pair.tiling.overestimate == 1]
    near = [pair for pair in usable if abs(pair.log_gain) < NEAR]
    far = [pair for pair in usable if abs(pair.log_gain) >= NEAR]
    growth = quantile(np.abs(residuals(far) / [pair.log_gain for pair in far]), far, 0.9)

    def widths(among):
        return Widths(-quantile(residuals(among), among, 0.05), quantile(residuals(among), among, 0.95))

    return PairErrors(*(widths([pair for pair in near if pair.is_alike == alike]) for alike in (True, False)), growth)


def verdict_row(name, pairs, claimed, covered=None):
    real, problems = np.array([pair.real_gain for pair in pairs]), np.array([pair.problem for pair in pairs])
    wins = real > REAL_WIN
    return [
        name,
        claimed.sum(),
        f"{np.mean(real[claimed] > 1):.1%}",
        f"{real[claimed].min():.2f}",
        f"{(claimed & wins).sum()} of {wins.sum()} ({claimed[wins].mean():.0%})",
        f"{len(set(problems[claimed & wins]))} of {len(set(problems[wins]))}",
        "" if covered is None else f"{np.mean(covered):.0%}",
    ]


def interval_row(name, judged):
    pairs, gains = zip(*judged, strict=True)
    covered = [gain.low <= pair.real_gain <= gain.high for pair, gain in judged]
    return verdict_row(name, pairs, np.array([gain.low > 1 for gain in gains]), covered)


def small_problem_row():
    """The Matmul API has no timed default, so each of its rows stands in for one."""
    rows = samples("measured_small.csv")
    rates = Evidence(samples("measured.csv")).fit(START).rates
    job = msgspec.structs.replace(rows[0].job, processor=msgspec.structs.replace(rows[0].job.chip, rates=rates))
    timed = [(job.kernel.predict(job, row.tiling), row.time_us) for row in rows]
    pairs = [Pair(ours, theirs, their_us / our_us, 0) for (ours, our_us), (theirs, their_us) in permutations(timed, 2)]
    judged = [(pair, of_predictions(pair.tiling, pair.default)) for pair in pairs]
    return interval_row("Matmul API, one small problem left out, every pair", judged)


def measured_pairs():
    evidence = Evidence(samples(*FITTED_TABLES))
    problems = evidence.measured.problems
    fold_of = np.random.default_rng(0).permutation(problems.max() + 1) % FOLDS
    held_out = []
    for fold in range(FOLDS):
        pairs = pairs_of(evidence, evidence.fit(START, fold_of[problems] != fold).rates)
        errors = fitted_errors([pair for pair in pairs if fold_of[pair.problem] != fold])
        left_out = (pair for pair in pairs if fold_of[pair.problem] == fold)
        held_out += [(pair, of_predictions(pair.tiling, pair.default, errors)) for pair in left_out]
    shipped = pairs_of(evidence, load_chip("ascend910b3").rates)
    print(f"Fitted to {len(shipped)} pairs: {fitted_errors(shipped)}\nShipped: {PAIR_ERRORS}")
    pairs = [pair for pair, _ in held_out]
    log_gains = np.array([pair.log_gain for pair in pairs])
    rows = [
        interval_row("cross-validated", held_out),
        interval_row("as shipped, in the fit", [(pair, of_predictions(pair.tiling, pair.default)) for pair in shipped]),
        *(verdict_row(f"a threshold of {each}", pairs, log_gains > np.log(each)) for each in PLAIN_THRESHOLDS),
        small_problem_row(),
    ]
    header = ["", "faster", "really faster", "least real gain", "wins over 10% claimed", "their problems", "coverage"]
    print_table("Verdicts on measured pairs", header, rows)


def has_odd_block(result):
    sides = (result.tiling.baseM, result.problem.m), (result.tiling.baseN, result.problem.n)
    return any(side.bit_count() > 1 and side < size for side, size in sides)


def has_odd_piece(result):
    sides = (result.tiling.singleCoreM, result.problem.m), (result.tiling.singleCoreN, result.problem.n)
    return any(side % 16 and side < size for side, size in sides)


def survey_row(kernel, results):
    verdicts = Counter(result.verdict for result in results)
    ratios = [result.gain.ratio for result in results if result.gain]
    tuned = [result for result in results if not result.baseline or result.tiling != result.baseline.tiling]
    return [
        kernel,
        *(verdicts[word] for word in ("faster", "keep", "unknown")),
        len(results) - len(tuned),
        " / ".join(f"{ratio:.2f}" for ratio in np.percentile(ratios, [0, 25, 50, 75, 90, 100])),
        sum(map(has_odd_block, tuned)),
        sum(map(has_odd_piece, tuned)),
    ]


def survey(seed):
    rows, large_gains, space = [], [], load_space()
    for kernel, count, dtypes in (
        ("mdl", 80, ("fp16", "bf16", "fp32", "int8")),
        ("norm", 40, ("fp16", "bf16", "fp32", "int8")),
        ("matmulv3", 80, ("fp16", "bf16", "fp32")),
    ):
        chips = cycle(map(load_chip, ("910b3", "910b2", "910b4")))
        problems = varied_problems(count, seed + len(rows), dtypes)
        jobs = [checked_job(problem, next(chips), kernel) for problem in problems]
        results = [search(job, space, Settings(advises=False)) for job in jobs]
        rows.append(survey_row(kernel, results))
        large_gains += [result for result in results if result.gain and result.gain.ratio > 2]
    header = ["kernel", "faster", "keep", "unknown", "the default wins", "gain: least / quartiles / 90% / most"]
    print_table("Verdicts on varied problems", [*header, "odd blocks", "odd pieces"], rows)
    print_table(
        "Gains above 2",
        ["kernel", "problem", "gain", "why", "default"],
        [
            [
                each.kernel,
                f"{each.problem.shapes} {each.problem.dtype}{' trans_a' * each.problem.trans_a}"
                f"{' trans_b' * each.problem.trans_b}",
                each.gain.ratio,
                each.verdict_reason,
                each.baseline.tiling.changes_from(each.tiling),
            ]
            for each in large_gains
        ],
    )


if __name__ == "__main__":
    if sys.argv[1:2] == ["survey"]:
        survey(int(sys.argv[2]) if len(sys.argv) > 2 else 2718)
    else:
        measured_pairs()
