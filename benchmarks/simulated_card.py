"""The model's sampler beside Optuna's own, through the real loop, on the backend and on simulated cards.

Usage: python benchmarks/simulated_card.py [--seed N] [--scale 0.1] [PART ...]
Every figure counts trials, or is a predicted or simulated time. The sampler's constants were chosen on other problems.
"""

import argparse
import math
from functools import partial

import msgspec
import numpy as np
from evidence import print_table
from optuna.samplers import RandomSampler, TPESampler
from optuna.study import create_study
from problems import varied_problems

from autotune.core.chip import load_chip
from autotune.core.objective import CLOCK_NOISE, Estimate, Objective
from autotune.core.rates import PRIORS, Rates
from autotune.core.tiling import Tilings
from autotune.kernels.cube import buffers
from autotune.kernels.job import checked_job
from autotune.kernels.spaces import load_space
from autotune.search.backend import Backend
from autotune.search.judge import by_the_rules
from autotune.search.pool import WidePool
from autotune.search.settings import Settings
from autotune.search.tune import run_study, search

MARGINS = (0.03, 0.01)  # above the best known time
TRIALS = 100  # for every sampler
DEFAULT_TRIALS, SURPRISE_TRIALS = 32, 40
POOR = 1.15  # the model thinks a tiling poor if it predicts this many times its own choice's time
SPACE = load_space()
STARTED_TPE = "tpe, given the model's choice"
# Kinds of tiling that a card may run far better than the model thinks.
SURPRISES = {
    "narrow blocks": lambda job, t: t.baseN <= 64,
    "low blocks": lambda job, t: t.baseM <= 48,
    "short baseK": lambda job, t: t.baseK * job.problem.dtype.bytes <= 64,
    "fewer cores": lambda job, t: t.usedCoreNum <= 0.75 * job.cores,
    "little of L1": lambda job, t: buffers.l1_bytes(job.problem, t) <= job.chip.l1_bytes / 8,
    "small tiles": lambda job, t: t.baseM * t.baseN <= 4096,
}


class Card(Objective):
    """The model on closed-form counts, with every rate off by about 25%, and effects that it has no term for."""

    repeats, looks_widely = 3, True

    def __init__(self, job, seed, trials=TRIALS, surprise=None):
        self.job, self.trials, self.surprise = job, trials, surprise
        self.random = np.random.default_rng(seed)
        rates = {name: getattr(job.chip.rates, name) * self.random.lognormal(0, 0.25) for name in PRIORS}
        chip = msgspec.structs.replace(job.chip, rates=Rates(**rates))
        self.perturbed = msgspec.structs.replace(job, processor=chip)
        self.sizes, self.phases = self.random.normal(0, 0.04, 8), self.random.uniform(0, 2 * np.pi, 3)

    def __call__(self, tiling, repeat):
        return Estimate(self.noiseless_us(tiling) * self.random.lognormal(0, CLOCK_NOISE), CLOCK_NOISE)

    def noiseless_us(self, tiling):
        return float(self.true_us(Tilings.of(tiling))[0])

    def true_us(self, t):
        job, row_bytes = self.job, t.baseK * t.stepKa * self.job.problem.dtype.bytes
        effects = [
            t.iterateOrder * np.tanh(np.log(t.baseM / t.baseN) + 0.5),  # an order suits a shape of block
            t.baseN % 64 != 0,  # banks of L0C
            row_bytes % 1024 == 0,  # banks of L1
            t.stepKa == t.stepKb,  # copies in step
            2 * (t.usedCoreNum / job.cores) ** 2,  # the clock follows the power drawn
            np.sin(1.5 * np.log2(t.baseK) + self.phases[0]),
            np.sin(np.log2(t.baseM) + self.phases[1]) * np.sin(np.log2(t.baseN * t.stepKb) + self.phases[2]),
            buffers.l1_bytes(job.problem, t) > 0.75 * job.chip.l1_bytes,
        ]
        rough = (t.hashes() >> np.uint64(20)) % np.uint64(1000) / 1000 * 0.01  # each tiling's own, and not to be learnt
        times_us = job.kernel.estimate_us(self.perturbed, t) * np.exp(self.sizes @ np.array(effects, float) + rough)
        return times_us * np.where(SURPRISES[self.surprise](job, t), 1, 1.6) if self.surprise else times_us

    def best(self, listed):
        """By a wide search that sees the true times: many starts of every neighbourhood, twice over."""
        builder = self.job.kernel.builder(self.job, SPACE, listed.rules)
        allowed = builder.cautions(listed.tilings).max()
        t = Tilings.join([listed.tilings, builder.seeds()])
        times_us = np.where(builder.cautions(t) <= allowed, self.true_us(t), np.inf)
        for neighbourhood in (builder.neighbourhoods() + builder.refinements()) * 2:
            order = np.argsort(times_us)[:30_000]
            t, times_us = t[order], times_us[order]
            starts = (t[neighbourhood.applies(t)] if neighbourhood.applies else t).without(neighbourhood.varied)
            distinct = starts.first_of_each()
            if len(distinct) and len(new := neighbourhood.grow(starts[np.union1d(distinct[:12], distinct[:240:20])])):
                new = new[builder.cautions(new) <= allowed]
                t, times_us = Tilings.join([t, new]), np.append(times_us, self.true_us(new))
        return t.row(times_us.argmin())


class NoiselessBackend(Backend):
    def noiseless_us(self, tiling):
        return self.predicted(tiling).time_us


class StartedTPE(TPESampler):
    """TPE whose first trial is given, as the model's sampler's is."""

    def __init__(self, first, seed):
        super().__init__(seed=seed)
        self.first = first

    def sample_independent(self, study, trial, name, span):
        return super().sample_independent(study, trial, name, span) if trial.number else self.first[name]


def trials_needed(runs, objective, best_us, margin):
    """Until one is of a tiling whose time, without noise, is within the margin."""
    times_us = (objective.noiseless_us(run.tiling) for run in runs if not run.repeat)
    return next((count for count, time_us in enumerate(times_us, 1) if time_us <= (1 + margin) * best_us), math.inf)


def race(job, listed, new_objective, best_us, seed):
    """By sampler, the trials needed for each margin."""
    samplers = {name: name for name in ("model", "tpe", "random")}
    samplers[STARTED_TPE] = StartedTPE(listed.tilings.row(0), seed)
    return {
        name: _run_to_the_best(job, listed, Settings(seed=seed, sampler=sampler), new_objective(), best_us)
        for name, sampler in samplers.items()
    }


def _run_to_the_best(job, listed, settings, objective, best_us):
    def stop_when_near(study, runs):
        if runs and objective.noiseless_us(runs[-1].tiling) <= (1 + min(MARGINS)) * best_us:
            objective.trials = 0  # no later trial could change a count

    objective.keep = stop_when_near
    runs = run_study(job, SPACE, listed, settings, objective).runs
    return [trials_needed(runs, objective, best_us, margin) for margin in MARGINS]


def print_races(title, races):
    """A miss counts as all the trials in the mean, which flatters a sampler that misses."""
    rows = []
    for name in races[0]:
        rows.append([name])
        for counts in np.transpose([each[name] for each in races]):
            median = f"{np.median(counts):g}".replace("inf", f"over {TRIALS}")
            rows[-1] += [median, f"{np.minimum(counts, TRIALS).mean():.1f}", np.isfinite(counts).sum()]
    header = [cell for margin in MARGINS for cell in (f"within {margin:.0%}: median", "mean", "reached")]
    print_table(f"{title}: trials, of at most {TRIALS}", ["sampler", *header], rows)


def _jobs(count, seed):
    """Every third is for MatMulV3, if it has the type."""
    for index, problem in enumerate(varied_problems(count, seed)):
        kernel = "matmulv3" if index % 3 == 2 and problem.dtype != "int8" else "mdl"
        job = checked_job(problem, load_chip("ascend910b3"), kernel)
        yield index, job, job.kernel.shortlist(job, SPACE)


def _excess(ratios):
    return f"{np.median(ratios) - 1:.1%} (worst {np.max(ratios) - 1:.1%})"


def backend(seed, count):
    """The best known is the better of the default and the exhaustive search's winners."""
    races = []
    for index, job, listed in _jobs(count, seed):
        spaces = (SPACE, load_space("exhaustive"))
        best_us = min(search(job, space, Settings(advises=False)).predicted_us for space in spaces)
        races.append(race(job, listed, partial(NoiselessBackend, job, SPACE, Settings(TRIALS)), best_us, index))
    print_races(f"The backend, {count} problems", races)


def cards(seed, count):
    races, model_choices, winners, pool_bests = [], [], [], []
    for index, job, listed in _jobs(count, seed + 1):
        card = Card(job, [seed, index], DEFAULT_TRIALS)
        best_us = card.noiseless_us(card.best(listed))
        races.append(race(job, listed, partial(Card, job, [seed, index]), best_us, index))
        winner = run_study(job, SPACE, listed, Settings(seed=index), card).finalists[0]
        model_choices.append(card.noiseless_us(listed.tilings.row(0)) / best_us)
        winners.append(card.noiseless_us(winner.tiling) / best_us)
        pool_bests.append(card.true_us(WidePool(job, SPACE, listed, index).tilings).min() / best_us)
    print_races(f"{count} simulated cards", races)
    holds = ", ".join(f"{np.sum(np.array(pool_bests) <= 1 + margin)} within {margin:.0%}" for margin in MARGINS)
    rows = [
        ("The model's choice", _excess(model_choices)),
        (f"The winner after {DEFAULT_TRIALS} trials and the finalists' repeats", _excess(winners)),
        ("The best in the pool that Optuna's samplers search", f"{_excess(pool_bests)}; {holds}"),
    ]
    print_table("Above the best, on those cards", ["", "median"], rows)


def surprises(seed, count):
    rows = []
    for index, job, listed in _jobs(40 * count, seed + 2):
        if job.kernel.name != "mdl":
            continue
        card = Card(job, [seed, index], SURPRISE_TRIALS, list(SURPRISES)[len(rows) % len(SURPRISES)])
        best = card.best(listed)
        if (thought := job.kernel.estimate_us(job, Tilings.of(best))[0] / listed.estimates_us[0]) < POOR:
            continue
        outcome = run_study(job, SPACE, listed, Settings(seed=index), card)
        best_us = min(map(card.noiseless_us, [best, *(run.tiling for run in outcome.runs)]))
        ratios = [card.noiseless_us(each) / best_us for each in (listed.tilings.row(0), outcome.finalists[0].tiling)]
        needed = f"{trials_needed(outcome.runs, card, best_us, max(MARGINS)):g}".replace("inf", "-")
        rows.append([card.surprise, job.problem.shapes, *(f"{each - 1:.1%}" for each in (thought, *ratios)), needed])
        if len(rows) == count:
            break
    header = ["favours", "problem", "its best, predicted", "the model's choice", f"after {SURPRISE_TRIALS}"]
    print_table("Simulated cards whose best the model thinks poor", [*header, "within 3% after"], rows)


def unrepaired(seed, count, draws=500):
    """Why proposals are repaired, and not refused."""
    legal, study = 0, create_study(sampler=RandomSampler(seed))
    for index, job, listed in _jobs(count, seed):
        ranges = WidePool(job, SPACE, listed, index).distributions()
        legal += sum(not by_the_rules(job, job.kernel.tiling(study.ask(ranges).params)).errors for _ in range(draws))
    print(f"\nDrawn field by field from the ranges of {count} pools, {legal} of {count * draws:,} tilings are legal.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help="backend, cards, surprises or unrepaired; by default, all")
    parser.add_argument("--seed", type=int, default=4711)
    parser.add_argument("--scale", type=float, default=1, help="of the number of problems")
    given = parser.parse_args()
    for part, problems in ((backend, 20), (cards, 24), (surprises, 12), (unrepaired, 12)):
        if part.__name__ in given.parts or not given.parts:
            part(given.seed, math.ceil(given.scale * problems))
