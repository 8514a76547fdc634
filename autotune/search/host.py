"""The search for this CPU: the model shortlists, the clock times each trial, and the finalists run again in turns."""

import logging
import time
from collections.abc import Mapping
from typing import Any

import msgspec
import numpy as np

from autotune.chip import HOST
from autotune.host import rules
from autotune.host.candidates import NothingLegal, candidates, shortlist
from autotune.host.clock import NUMPY, TURN_S, Measured, Run, Workload, in_turns, trial_us, wait_until_idle
from autotune.host.cost import estimate_us
from autotune.host.cpu import this_cpu
from autotune.problem import Problem
from autotune.result import Result, RunnerUp, Study, Timing, Verification
from autotune.search.study import study
from autotune.search.tune import Progress, Settings
from autotune.tiling import Tiling, Tilings

TRIALS, SHORTLIST, FINALISTS, ROUNDS = 60, 240, 4, 7
DEFAULT_TIMEOUT_S, LONGEST_DEFAULT_TIMEOUT_S = 15, 300
DEFAULT_TIMEOUT_FLOPS = 2 * 2048**3  # larger problems get more time, in proportion
TRIAL_SHARE = 0.65  # of the time; the finalists get the rest
_SETUP_S_PER_ELEMENT = 1e-8
_FEWEST_RUNS = 6  # of a timed search: NumPy's answer, then one tiling checked, tried and set against NumPy
_IDLE_WAIT_S = 0.15  # for NumPy's threads, after each of its turns


def _described(p: Problem, tiling: Tiling, **more: Any) -> Result:
    predicted_us = round(float(estimate_us(this_cpu(), p, Tilings.of(tiling))[0]), 2)
    result = Result(problem=p, chip=HOST, kernel=HOST, tiling=tiling, errors=[], cautions=[], **more)
    return msgspec.structs.replace(result, predicted_us=predicted_us, times_for=result.subject)


def _timed(p: Problem, tiling: Tiling, times: Mapping[Any, Measured], model_choice: Tiling | None = None) -> Result:
    measured = times[tiling]
    timing = Timing(
        cpu=this_cpu().summary,
        spread=round(measured.spread, 4),
        gflops=round(p.flops / measured.us / 1e3, 3),
        numpy_us=round(times[NUMPY].us, 2),
        model_choice_us=round(times[model_choice].us, 2) if model_choice else None,
    )
    verified = Verification(scope="whole", outputs=p.m * p.n)
    return _described(p, tiling, measured_us=round(measured.us, 2), timing=timing, verified=verified)


def _final(work: Workload, tilings: list[Tiling], deadline: float) -> dict[Any, Measured]:
    runs: dict[Any, Run] = {tiling: work.runner(tiling) for tiling in tilings}
    return in_turns({**runs, NUMPY: work.run_numpy}, ROUNDS, deadline)


def run_trials(
    work: Workload, pool: Tilings, trials: int, seed: int, deadline: float, progress: Progress | None = None
) -> dict[Tiling, float]:
    """The time of each tiling tried, in order. After the first, none starts that is likely to end after `deadline`."""
    times_us: dict[Tiling, float] = {}

    def objective(tiling: Tiling) -> float:
        work.check(tiling)
        times_us[tiling] = trial_us(work.runner(tiling), min(times_us.values(), default=np.inf))
        return times_us[tiling]

    wait_until_idle()
    for _, time_us in study(pool, objective, trials, seed):
        if progress:
            progress(len(times_us), min(trials, len(pool)))
        if time.perf_counter() + 2 * (time_us or 0) / 1e6 > deadline:
            break
    return times_us


def _default_timeout_s(p: Problem) -> float:
    return min(DEFAULT_TIMEOUT_S * max(p.flops / DEFAULT_TIMEOUT_FLOPS, 1), LONGEST_DEFAULT_TIMEOUT_S)


def search(p: Problem, pins: Mapping[str, int], settings: Settings, progress: Progress | None = None) -> Result:
    start, timeout_s = time.perf_counter(), settings.timeout or _default_timeout_s(p)
    rules.check_problem(p)
    found = candidates(this_cpu(), p, pins)
    favourite, trials = found.tilings.row(0), TRIALS if settings.trials is None else settings.trials
    record = Study(
        space=HOST, seed=settings.seed, candidates=len(found.tilings), fixed=dict(pins), rejected=found.rejected
    )
    setup_s = (p.m * p.k + p.k * p.n + p.m * p.n) * _SETUP_S_PER_ELEMENT + 2 * _IDLE_WAIT_S
    least_s = setup_s + _FEWEST_RUNS * found.estimates_us[0] / 1e6
    if trials and least_s > timeout_s:
        warning = (
            "Timing this problem takes over %.1f s and the timeout is %g s, so this is the model's choice, untimed."
        )
        logging.getLogger("autotune").warning(warning, least_s, timeout_s)
    if not trials or least_s > timeout_s:
        return _described(p, favourite, study=record)

    work, deadline = Workload(p, settings.seed), start + timeout_s
    pool = shortlist(found, max(SHORTLIST, trials))
    trials_end = min(start + TRIAL_SHARE * timeout_s, deadline - least_s)
    tried_us = run_trials(work, pool, trials, settings.seed, trials_end, progress)
    ranked = sorted(tried_us, key=tried_us.__getitem__)
    # As many finalists as have time for two rounds, beside NumPy and the model's choice.
    turn_s = 2 * tried_us[ranked[0]] / 1e6 + TURN_S
    room = int((deadline - time.perf_counter()) / (2 * turn_s)) - 2
    finalists = list(dict.fromkeys([*ranked[: max(1, min(max(FINALISTS, settings.top + 1), room))], favourite]))
    times = _final(work, finalists, deadline)
    best, *others = sorted(finalists, key=lambda tiling: times[tiling].us)

    def runner_up(tiling: Tiling) -> RunnerUp:
        is_tie = times[tiling].us / times[best].us - 1 <= max(times[tiling].spread, times[best].spread)
        why = "within the spread" if is_tie else "slower by the clock"
        return RunnerUp(differs=tiling.changes_from(best), why=why, measured_us=round(times[tiling].us, 2))

    return msgspec.structs.replace(
        _timed(p, best, times, favourite),
        runners_up=tuple(map(runner_up, others[: settings.top])),
        study=msgspec.structs.replace(record, trials_us=tuple(round(time_us, 2) for time_us in tried_us.values())),
    )


def completed(p: Problem, fields: Mapping[str, int]) -> Tiling:
    """The tiling with these fields, and the model's choice for the rest."""
    try:
        return candidates(this_cpu(), p, fields).tilings.row(0)
    except NothingLegal as error:
        return error.closest


def _nearest_legal(p: Problem, tiling: Tiling) -> Tiling:
    """Keeps each field in turn, base block first, if a legal tiling still has it."""
    kept: dict[str, int] = {}
    nearest, fields = completed(p, kept), tiling.fields()
    for field in sorted(fields, key=lambda name: not name.startswith("base")):
        attempt = completed(p, {**kept, field: fields[field]})
        if not rules.findings(this_cpu(), p, attempt):
            nearest, kept[field] = attempt, fields[field]
    return nearest


def check(p: Problem, tiling: Tiling) -> Result:
    """Every broken rule and the nearest legal tiling, or else the tiling's result checked and its time."""
    rules.check_problem(p)
    if findings := tuple(rules.findings(this_cpu(), p, tiling)):
        errors = list(dict.fromkeys(finding.rule for finding in findings))
        return Result(
            problem=p, chip=HOST, kernel=HOST, tiling=tiling, errors=errors, cautions=[], findings=findings,
            nearest_legal=_nearest_legal(p, tiling),
        )  # fmt: skip
    deadline, work = time.perf_counter() + DEFAULT_TIMEOUT_S, Workload(p)
    work.check(tiling)
    return _timed(p, tiling, _final(work, [tiling], deadline))
