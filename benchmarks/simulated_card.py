"""The measured search on simulated cards, against plain TPE. Every figure is simulated, and counts measurements.

Usage: python benchmarks/simulated_card.py [SEED]. The strategy's constants were chosen on seeds below 10.
"""

import sys

import msgspec
import numpy as np
import optuna
from evidence import print_table
from problems import varied_problems

from autotune.chip import load_chip
from autotune.device.pool import Pool
from autotune.device.strategy import Strategy
from autotune.job import Job
from autotune.kernels import buffers, completed, estimated_us, findings, kernel_of, rule_ids
from autotune.kernels.growth import Grower
from autotune.rates import PRIORS
from autotune.search.shortlist import shortlist
from autotune.space import load_space
from autotune.tiling import Tilings

NOISE, NEAR = 0.02, 1.03
BUDGET, POOR_BUDGET, TPE_BUDGET = 32, 40, 80
POOR = 1.15  # the model thinks a tiling poor if it predicts this many times its favourite's time
SPACE = load_space()
# Kinds of tiling that a card may run far better than the model thinks.
SURPRISES = {
    "narrow blocks": lambda job, t: t.baseN <= 64,
    "low blocks": lambda job, t: t.baseM <= 48,
    "short baseK": lambda job, t: t.baseK * job.problem.dtype.bytes <= 64,
    "fewer cores": lambda job, t: t.usedCoreNum <= 0.75 * job.cores,
    "little of L1": lambda job, t: buffers.l1_bytes(job.problem, t) <= job.chip.l1_bytes / 8,
    "small tiles": lambda job, t: t.baseM * t.baseN <= 4096,
}


class Card:
    """The model on closed-form counts, with every rate off by about 25%, and effects that it has no term for."""

    def __init__(self, job, seed, surprise=None):
        self.job, self.random, self.surprise = job, np.random.default_rng(seed), surprise
        rates = {name: getattr(job.chip.rates, name) * self.random.lognormal(0, 0.25) for name in PRIORS}
        chip = msgspec.structs.replace(job.chip, rates=type(job.chip.rates)(**rates))
        self.perturbed = msgspec.structs.replace(job, chip=chip)
        self.sizes, self.phases = self.random.normal(0, 0.04, 8), self.random.uniform(0, 2 * np.pi, 3)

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
        times_us = estimated_us(self.perturbed, t) * np.exp(self.sizes @ np.array(effects, float) + rough)
        return times_us * np.where(SURPRISES[self.surprise](job, t), 1, 1.6) if self.surprise else times_us

    def measure_us(self, tiling):
        return float(self.true_us(Tilings.of(tiling))[0] * self.random.lognormal(0, NOISE))

    def enumerate(self):
        """The best tiling, by the true times and many starts of every move; and how many tilings that took."""
        kernel = kernel_of(self.job)
        grower = Grower(self.job, SPACE, kernel.rules)
        favourites = shortlist(self.job, SPACE).tilings
        t, count = Tilings.join([favourites, kernel.seeds(grower, False)]), 0
        allowed, times_us = grower.cautions(favourites).max(), self.true_us(t)
        times_us[grower.cautions(t) > allowed] = np.inf
        for move in (kernel.moves + kernel.refinements) * 2:
            order = np.argsort(times_us)[:30_000]
            t, times_us = t[order], times_us[order]
            starts = (t[move.applies(t)] if move.applies else t).without(move.varied)
            distinct = starts.first_of_each()
            if len(distinct) and len(new := move.grow(grower, starts[np.union1d(distinct[:12], distinct[:240:20])])):
                new, count = new[grower.cautions(new) <= allowed], count + len(new)
                t, times_us = Tilings.join([t, new]), np.append(times_us, self.true_us(new))
        return t[[times_us.argmin()]], count


def ours(card, budget):
    """The true time of each tiling measured, that of the tiling ranked first at the end, and the pool's size."""
    strategy, times = Strategy(Pool(card.job, SPACE, shortlist(card.job, SPACE).tilings, 0)), {}
    while len(times) < budget and (tiling := strategy.propose(times)):
        times[tiling] = card.measure_us(tiling)
    chosen_us = card.true_us(Tilings.of(strategy.ranked(times)[0]))[0]
    return card.true_us(Tilings.of(*times)), chosen_us, len(strategy.pool.tilings)


def plain_tpe(card, seed):
    """TPE over the raw ranges. An illegal proposal costs it no measurement."""
    job, p, tried = card.job, card.job.problem, {}
    study = optuna.create_study(sampler=optuna.samplers.TPESampler(seed=seed))
    while len(tried) < TPE_BUDGET and len(study.get_trials(deepcopy=False)) < 4 * TPE_BUDGET:
        trial = study.ask()
        rows = trial.suggest_int("rows", 1, min(job.cores, -(-p.m // 16)), log=True)
        columns = max(round(job.cores // rows * trial.suggest_float("share_of_cores", 0.3, 1)), 1)
        fields = {
            "singleCoreM": min(-(-p.m // rows // 16) * 16, p.m),
            "singleCoreN": min(-(-p.n // columns // 16) * 16, p.n),
        }
        for name, size, unit in (("baseM", p.m, 16), ("baseN", p.n, 16), ("baseK", p.k, max(p.dtype.c0, 16))):
            fields[name] = unit * trial.suggest_int(name, 1, min(-(-size // unit), 512 // unit), log=True)
        fields |= {name: 2 ** trial.suggest_int(name, 0, 4) for name in ("stepKa", "stepKb")}
        fields |= {"iterateOrder": trial.suggest_int("order", 0, 1), "dbL0C": trial.suggest_int("dbL0C", 1, 2)}
        tiling = completed(job, fields)
        if tiling not in tried and not rule_ids(findings(job, tiling), "error"):
            tried[tiling] = card.measure_us(tiling)
        study.tell(trial, tried.get(tiling, np.inf))
    return card.true_us(Tilings.of(*tried))


def needed(true_us, best_us):
    """Measurements until one is of a tiling within 3% of the best."""
    return next((count for count, time_us in enumerate(true_us, 1) if time_us <= NEAR * best_us), np.inf)


def _jobs(count, seed, kernel):
    dtypes = ("fp16", "bf16", "fp32", "int8")[: 3 if kernel == "matmulv3" else 4]
    return [Job(problem, load_chip("ascend910b3"), kernel) for problem in varied_problems(count, seed, dtypes)]


def _excess(ratios):
    return f"{np.median(ratios) - 1:.1%} (worst {np.max(ratios) - 1:.1%})"


def _count(counts, budget):
    median = f"{np.median(counts):g}" if np.median(counts) <= budget else f"over {budget}"
    return f"{median} ({np.isfinite(counts).sum()} of {len(counts)} within {budget})"


def ordinary_cards(seed, kernel, count, with_tpe):
    found, tpe_found = [], []
    for index, job in enumerate(_jobs(count, seed, kernel)):
        card = Card(job, [seed, index])
        (best, enumerated), (true_us, chosen_us, pool) = card.enumerate(), ours(card, BUDGET)
        tpe_us = plain_tpe(card, index) if with_tpe else true_us
        best_us = min(card.true_us(best)[0], true_us.min(), tpe_us.min())
        found.append((true_us[0] / best_us, chosen_us / best_us, needed(true_us, best_us), enumerated, pool))
        tpe_found.append((tpe_us[:BUDGET].min() / best_us, needed(tpe_us, best_us)))
    (favourite, chosen, counts, enumerated, pools), (tpe_best, tpe_counts) = (
        np.transpose(found),
        np.transpose(tpe_found),
    )
    rows = [
        ("The model's favourite, above the best", _excess(favourite)),
        (f"Ranked first after {BUDGET} measurements, above the best", _excess(chosen)),
        ("Measurements to come within 3%", _count(counts, BUDGET)),
        *[(f"Plain TPE's truly best of {BUDGET}, above the best", _excess(tpe_best))] * with_tpe,
        *[("Plain TPE's measurements to come within 3%", _count(tpe_counts, TPE_BUDGET))] * with_tpe,
        ("Tilings enumerated for the best; in the pool", f"{np.median(enumerated):,.0f}; {np.median(pools):,.0f}"),
    ]
    print_table(f"{count} simulated cards, {kernel}", ["", "median"], rows)


def surprising_cards(seed, count):
    rows = []
    for index, job in enumerate(_jobs(20 * count, seed + 1, "mdl")):
        card = Card(job, [seed, index], list(SURPRISES)[len(rows) % len(SURPRISES)])
        best = card.enumerate()[0]
        if (thought := estimated_us(job, best)[0] / shortlist(job, SPACE).estimates_us[0]) < POOR:
            continue
        true_us, chosen_us, _ = ours(card, POOR_BUDGET)
        best_us = min(card.true_us(best)[0], true_us.min())
        excesses = (f"{ratio - 1:.1%}" for ratio in (thought, true_us[0] / best_us, chosen_us / best_us))
        rows.append([card.surprise, job.problem.shapes, *excesses, f"{needed(true_us, best_us):g}".replace("inf", "-")])
        if len(rows) == count:
            break
    header = ["favours", "problem", "its best, predicted", "the favourite", f"after {POOR_BUDGET}", "within 3% after"]
    print_table("Simulated cards whose best the model thinks poor", header, rows)


if __name__ == "__main__":
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    given_seed = int(sys.argv[1]) if len(sys.argv) > 1 else 2027
    ordinary_cards(given_seed, "mdl", 20, with_tpe=True)
    ordinary_cards(given_seed, "matmulv3", 8, with_tpe=False)
    surprising_cards(given_seed, 12)
