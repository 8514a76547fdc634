import json

import numpy as np
import optuna
import pytest
from support import errors, estimated_us, job, predict, shortlist

import autotune
from autotune.core.objective import CLOCK_NOISE, Estimate, Failure, Objective
from autotune.core.tiling import Tiling, Tilings
from autotune.kernels.spaces import load_space
from autotune.search.backend import Backend
from autotune.search.pool import WidePool
from autotune.search.settings import Settings
from autotune.search.tune import run_study


class SimulatedCard(Objective):
    repeats, looks_widely = 1, True

    def __init__(self, measure, trials):
        self.measure, self.trials = measure, trials

    def __call__(self, tiling, repeat):
        time_us = self.measure(tiling)
        return Estimate(float(time_us), CLOCK_NOISE) if time_us else Failure("failed")


def study(each, measure, trials, fix=(), sampler="model"):
    space = load_space("default", fix)
    outcome = run_study(each, space, shortlist(each, space), Settings(sampler=sampler), SimulatedCard(measure, trials))
    first = [run for run in outcome.runs if not run.repeat]
    assert len({run.tiling for run in first}) == len(first)
    return first, outcome.finalists


@pytest.mark.parametrize(
    "each",
    [job(700, 3000, 900, dtype="fp32", split_k=True), job(48, 8192, 640, "matmulv3"), job(90, 500, 333, "norm")],
)
def test_the_pool_is_legal_and_keeps_to_the_space(each):
    space = load_space("default", ["dbL0A=2"])
    pool = WidePool(each, space, shortlist(each, space), seed=0).tilings
    assert set(pool.dbL0A) == {2} and len(pool.distinct()) == len(pool) > 1000
    assert not any(errors(each, pool.row(row)) for row in range(0, len(pool), len(pool) // 150))


def test_a_best_that_the_model_thinks_poor_is_found_within_40_measurements():
    each, random = job(2048, 4096, 4096), np.random.default_rng(0)

    def true_us(tiling):
        return estimated_us(each, Tilings.of(tiling))[0] * (1 if tiling.usedCoreNum <= 15 else 1.7)

    _, finalists = study(each, lambda tiling: true_us(tiling) * random.lognormal(0, 0.02), 40)
    best_us = shortlist(each, load_space("default", ["usedCoreNum=15"])).estimates_us[0]
    assert best_us > 1.2 * shortlist(each, load_space()).estimates_us[0]
    assert min(true_us(finalist.tiling) for finalist in finalists) < 1.03 * best_us


def test_a_kind_of_tiling_that_fails_is_soon_avoided():
    each = job(1024, 2048, 2048)
    runs, _ = study(each, lambda tiling: tiling.baseM < 128 and estimated_us(each, Tilings.of(tiling))[0], 24)
    assert runs[0].failure and sum(bool(run.failure) for run in runs[12:]) <= 4


@pytest.mark.parametrize("sampler", ["model", "tpe", "random"])
def test_a_small_space_is_measured_once_and_whole(sampler):
    each, space = job(16, 16, 16), load_space("default", ["usedCoreNum=1"])
    runs, _ = study(each, lambda tiling: 5.0, 100, ["usedCoreNum=1"], sampler)
    assert len(runs) == len(WidePool(each, space, shortlist(each, space), seed=0)) < 100


@pytest.mark.parametrize("sampler", ["model", "tpe", "random"])
@pytest.mark.parametrize("kernel", ["mdl", "matmulv3"])
def test_a_stored_trial_holds_a_tilings_own_fields_and_its_time(autotune, sampler, kernel):
    run = autotune(f"search 512 1024 768 --kernel {kernel} --sampler {sampler} --trials 12 --storage s.log --json")
    result, each = json.loads(run.out)["results"][0], job(512, 1024, 768, kernel)
    storage = optuna.storages.JournalStorage(optuna.storages.journal.JournalFileBackend("s.log"))
    (name,) = optuna.get_all_study_names(storage)
    stored = optuna.load_study(study_name=name, storage=storage)
    assert [trial.value for trial in stored.trials] == result["study"]["trials_us"]
    assert [predict(each, Tiling(trial.params)).ranked_us for trial in stored.trials] == result["study"]["trials_us"]
    ranked_us = {Tiling(trial.params): trial.value for trial in stored.trials}
    ranked_us[Tiling(result["baseline"]["tiling"])] = result["baseline"]["predicted_us"]
    assert result["ranked_us"] == ranked_us[Tiling(result["tiling"])] <= 1.005 * min(ranked_us.values())
    assert result["verified"] and result["study"].get("sampler", "model") == sampler


def test_any_optuna_sampler_steers_the_search():
    class Extreme(optuna.samplers.RandomSampler):
        def __init__(self, end):
            super().__init__()
            self.end = end

        def sample_independent(self, study, trial, name, distribution):
            return getattr(distribution, self.end)

    low, high = (autotune.tune(2048, 2048, 2048, sampler=Extreme(end), trials=1) for end in ("low", "high"))
    assert low.errors == high.errors == [] and low.study.trials_us != high.study.trials_us
    assert autotune.tune(512, 512, 512, sampler=optuna.samplers.NSGAIISampler(population_size=4), trials=12).verified


def test_the_seed_decides_optunas_samplers():
    first, again, other = (autotune.tune(512, 512, 512, sampler="random", seed=seed, trials=4) for seed in (1, 1, 2))
    assert first == again and first.study.trials_us != other.study.trials_us


def test_the_leaders_neighbours_are_tried_though_the_closed_forms_think_them_poor():
    each, space = job(16384, 896, 11008), load_space()
    listed = shortlist(each, space)
    runs = run_study(each, space, listed, Settings(24), Backend(each, space, Settings(24))).runs
    leader, head = min(runs[:16], key=lambda run: run.time_us).tiling, {run.tiling for run in runs[:16]}
    changes = {row: len(listed.tilings.row(row).changes_from(leader)) for row in range(16, len(listed.tilings))}
    assert runs[16].tiling not in head and runs[16].tiling == listed.tilings.row(min(changes, key=changes.get))


def test_the_default_search_takes_no_random_numbers():
    first, other = (autotune.tune(704, 1152, 832, seed=seed) for seed in (1, 2))
    assert first.study.trials_us == other.study.trials_us and first.tiling == other.tiling
