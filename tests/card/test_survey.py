"""`calibrate --measure`: the survey's choice of runs, and what it does when runs fail."""

import csv
import re
from pathlib import Path

import msgspec
import numpy as np
import pytest
from standin_card import journal
from support import CHIP, job

from autotune.card import survey
from autotune.core.chip import load_chip
from autotune.core.errors import InputError
from autotune.core.objective import Estimate, Failure
from autotune.core.parts import Baseline
from autotune.files.chips import surveyed
from autotune.kernels.runner import NotTunable
from autotune.search.judge import by_the_rules

SLOWER = {"copy_bytes_per_cycle": 100, "hbm_tb_per_s": 1.3, "write_start_us": 0.34, "launch_us": 2.8}
CARD = msgspec.structs.replace(CHIP, rates=msgspec.structs.replace(CHIP.rates, **SLOWER))


@pytest.fixture(autouse=True)
def few_problems(monkeypatch):
    monkeypatch.setattr(survey, "LEAST_PROBLEMS", 10)


def simulated(each, tiling):
    assert not by_the_rules(each, tiling).errors
    on_card = msgspec.structs.replace(each, processor=CARD)
    return Estimate(1.05 * each.kernel.predict(on_card, tiling, exact=False).time_us)


def run(timer, trials=20):
    kept = []
    runs = survey.Survey(timer, kept.append)
    runs.run([lambda sizes: job(*sizes)], trials, 0, lambda done, total: None)
    assert kept == runs.teaching + runs.held_back
    return runs


def test_a_survey_halves_the_error_on_problems_that_it_held_back():
    runs = run(simulated, 25)
    assert (len(runs.teaching), len(runs.held_back)) == (20, 5)
    assert not {each.job.problem for each in runs.teaching} & {each.job.problem for each in runs.held_back}
    fitted = surveyed(Path("card.csv"), runs.teaching, runs.held_back)
    assert fitted.after["held back"].mean_error < fitted.before["held back"].mean_error / 2 > 0.04


def test_failed_runs_count_and_untunable_problems_do_not():
    asked = []

    def timer(each, tiling):
        asked.append(each.problem)
        if each.problem.m <= 128 and each.problem.k >= 1024:
            raise NotTunable(each, "another operator ran", Baseline(source="it"))
        return Failure("crashed") if len(asked) % 7 == 0 else simulated(each, tiling)

    runs = run(timer)
    assert runs.failures and runs.passed_over and len(runs.teaching + runs.held_back) + runs.failures == 20
    assert len(asked) == 20 + runs.passed_over  # such a problem is asked for once


def test_a_broken_card_ends_the_survey_with_its_words():
    with pytest.raises(InputError, match=r"5 runs in a row failed; the last crashed\nno device"):
        run(lambda each, tiling: Failure("crashed", "no device"))


def test_a_command_of_ones_own_gives_a_table_and_a_chip_that_later_commands_take(autotune):
    command = "sh -c 'echo $(({M} * {K} * {N} / 20000000 + {K} * {N} / 100000 + 30))' {bin}"
    done = autotune("calibrate -o mine.yaml --trials 10 --measure", command)
    assert done.code == 0 and "held back" in done.out and "Added 10 measured runs to mine.csv" in done.err
    with open("mine.csv") as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == 10 and {row["l2"] for row in rows} == {"cold"}
    assert load_chip("mine.yaml").correction and autotune("score mine.csv").code == 0


@pytest.mark.slow
@pytest.mark.usefixtures("machine")
def test_the_built_in_runner_surveys_the_cards_own_chip(autotune, monkeypatch):
    sizes = np.random.default_rng(0).integers(1, 12, (18, 3)) * 16  # the stand-in multiplies on the CPU
    given = iter([sizes[:10].tolist(), sizes[10:].tolist()])
    monkeypatch.setattr(survey, "varied_sizes", lambda count, random: next(given))
    done = autotune("calibrate --measure card --trans-b --device 1 --trials 10 -o mine.yaml --measurements t.csv")
    assert done.code == 0 and len(journal()) == 10 and load_chip("mine.yaml").soc == "Ascend910B2"
    assert set(re.findall("cold|warm", Path("t.csv").read_text())) == {"cold", "warm"}


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("", "either a table"),
        ("t.csv --measure card", "either a table"),
        ("t.csv --trials 20", "--trials has no effect"),
        ("--measure true", "its command needs"),
        ("--measure true --groups 1000,24", "a survey varies M"),
        ("--measure true -o .", "it is a folder"),
        ("--measure card --mix", "--mix"),
        ("--measure card --measurements mine.yaml", "are one file"),
    ],
)
def test_bad_usage_is_refused_before_any_run(autotune, words, said):
    done = autotune(f"calibrate -o mine.yaml {words}")
    assert done.code == 2 and said in done.err and not list(Path().glob("mine.*"))


def test_a_survey_says_what_it_kept_when_it_stops_and_what_it_fits_when_it_goes_on(autotune):
    Path("time.sh").write_text("echo >> runs; test $(wc -l < runs) -le $1 && echo $(($2 * $3 * $4 / 20000000 + 900))")
    words = "calibrate -o mine.yaml --trials 10 --measure"
    stopped = autotune(words, "sh time.sh 3 {M} {K} {N} {bin}")
    assert stopped.code == 2 and "3 measured runs kept in mine.csv" in stopped.err
    again = autotune(words, "sh time.sh 99 {M} {K} {N} {bin}", "--seed=1")
    assert again.code == 0 and "Only these runs are fitted" in again.err
    assert len(Path("mine.csv").read_text().splitlines()) == 1 + 3 + 10


def test_a_command_that_is_not_told_the_tiling_is_refused(autotune):
    done = autotune("calibrate -o mine.yaml --measure", "echo {M} {K} {N}")
    assert done.code == 2 and "its command needs" in done.err and not list(Path().glob("mine.*"))
