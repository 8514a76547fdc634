"""What `calibrate` learns of simulated cards, judged on other shapes. Every time here is simulated."""

import argparse

import numpy as np
from evidence import print_table
from problems import varied_problems
from simulated_card import Card

from autotune.card.survey import TRIALS, Survey
from autotune.core.chip import load_chip
from autotune.core.objective import CLOCK_NOISE, Estimate
from autotune.core.problem import Problem
from autotune.cost.correction import correction_of
from autotune.kernels.job import checked_job
from autotune.search.accuracy import Sample
from autotune.search.calibration import Evidence
from autotune.search.survey import LEAST_PROBLEMS, Design, tilings_of, varied_sizes

CHIP = load_chip("ascend910b3")
TABLE_ROWS, OTHER_SHAPES = 30, 40
VARIANTS = [(l2, trans_b) for l2 in ("cold", "warm") for trans_b in (False, True)]


def usual_runs(count, seed, kernel):
    """The winners and defaults of varied problems."""
    problems = varied_problems(count, seed, ("fp16", "bf16"))
    jobs = [checked_job(each, CHIP, kernel, ("cold", "warm")[index // 4 % 2]) for index, each in enumerate(problems)]
    return [Sample(job, tiling) for job in jobs for tiling in tilings_of(job)[0]]


def one_card(seed, kernel, has_effects):
    """By method: the mean error on other shapes, and the interval's coverage there."""
    random = np.random.default_rng(seed)

    def true_us(job, tiling):
        card = Card(job.kernel.as_run(job, tiling), seed)
        return card.noiseless_us(tiling) if has_effects else job.kernel.predict(card.perturbed, tiling).time_us

    def timer(job, tiling):
        return Estimate(true_us(job, tiling) * random.lognormal(0, CLOCK_NOISE), CLOCK_NOISE)

    def timed(runs, count):
        chosen = (runs[row] for row in random.permutation(len(runs))[:count])
        return [run._replace(time_us=timer(run.job, run.tiling).time_us) for run in chosen]

    def kind(l2, trans_b):
        return lambda sizes: checked_job(Problem.of(*sizes, trans_b=trans_b), CHIP, kernel, l2)

    kinds, survey = [kind(*variant) for variant in VARIANTS], Survey(timer, lambda run: None)
    survey.run(kinds, TRIALS, seed, lambda done, total: None)
    jobs = [kinds[index % len(kinds)](sizes) for index, sizes in enumerate(varied_sizes(LEAST_PROBLEMS, random))]
    tables = {
        f"{TABLE_ROWS} rows": timed(usual_runs(TABLE_ROWS, seed + 1000, kernel), TABLE_ROWS),
        f"{TRIALS} random runs": timed(Design(CHIP, jobs).candidates, TRIALS),
        f"a survey of {TRIALS}": survey.teaching + survey.held_back,
    }
    chips = {"nothing": CHIP}
    for name, runs in tables.items():
        chips[name] = Evidence(runs).calibrated(CHIP, np.ones(len(runs), bool)).applied_to(CHIP)
    others = usual_runs(OTHER_SHAPES, seed + 2000, kernel)
    evidence, times_us = Evidence(others), np.array([true_us(run.job, run.tiling) for run in others])

    def judged(chip):
        outlook, correction = evidence.outlook(chip), correction_of(chip)
        below, above = correction.learned.time_widths(*correction.time_errors(outlook))
        errors = np.log(times_us / outlook.time_us)
        return np.abs(np.expm1(-errors)).mean(), np.mean((-below <= errors) & (errors <= above))

    return {name: judged(chip) for name, chip in chips.items()}


def report(count, first_seed, has_effects):
    cards = [
        one_card(first_seed + index, "matmulv3" if index % 3 == 2 else "mdl", has_effects) for index in range(count)
    ]
    errors = {name: np.array([card[name][0] for card in cards]) for name in cards[0]}
    rows = [
        [
            name,
            f"{own.mean():.1%}",
            f"{np.median(own / errors['nothing']):.2f}",
            np.sum(own <= errors["nothing"] / 2),
            np.sum(own < errors[f"{TRIALS} random runs"]),
            f"{np.mean([card[name][1] for card in cards]):.0%}",
        ]
        for name, own in errors.items()
    ]
    header = ["calibrated on", "mean error", "median share left", "cards halved", "better than random", "coverage"]
    title = f"{count} cards with other rates{' and eight effects' * has_effects}, on {OTHER_SHAPES} other shapes each"
    print_table(title, header, rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, default=12)
    parser.add_argument("--seed", type=int, default=900)
    given = parser.parse_args()
    for with_effects in (False, True):
        report(given.cards, given.seed, with_effects)
