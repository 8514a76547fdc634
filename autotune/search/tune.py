"""A whole search: the model shortlists, a study times, and the winner is verified and explained."""

import math
from collections.abc import Callable, Sequence

import msgspec

from autotune.core.deferred import deferred
from autotune.core.objective import Finalist, Objective, Outcome
from autotune.core.parts import Comparison, RunnerUp, Study
from autotune.core.result import Result
from autotune.core.space import Space
from autotune.core.tiling import Tiling, Tilings
from autotune.kernels.beam import NoLegalTiling, Shortlist
from autotune.kernels.job import Job
from autotune.kernels.nearest import legal_neighbour
from autotune.kernels.predicted import Predicted, predictor
from autotune.kernels.spaces import admits
from autotune.search import advice, judge, levers, verdict
from autotune.search.backend import Backend
from autotune.search.recount import LISTED_PER_COUNTED, recounted
from autotune.search.runs import Worker, first_runs
from autotune.search.settings import MODEL_SAMPLER, Settings

Progress = Callable[[int, int], None]  # runs done, runs planned

LEAST_FINALISTS = 4
QUICK_SHORTLIST = 32  # without trials
TIE = 0.005  # of the time: a tiling must win by more to displace the one that the user has
NEAR_MODEL_CHOICE = 1.05  # times its ranked time
TRUSTED_SHARE = 2 / 3  # of the trials on the backend go to the head of the shortlist, since its counts rarely surprise


def legal_shortlist(job: Job, space: Space) -> Shortlist:
    """For an empty space, the error also names a legal neighbour."""
    job.kernel.check_fields(space.pins)
    try:
        return job.kernel.shortlist(job, space)
    except NoLegalTiling as error:
        neighbour = legal_neighbour(job, space)
        raise NoLegalTiling(f"no legal tiling for {job.problem.shapes}. {error}. {neighbour}.") from None


def _pool_for(job: Job, space: Space, is_timed: bool) -> Shortlist:
    if is_timed or not (most := space.effort.counted):
        return legal_shortlist(job, space)
    return recounted(job, legal_shortlist(job, space.with_effort(shortlist=LISTED_PER_COUNTED * most)), most)


def run_study(
    job: Job,
    space: Space,
    listed: Shortlist,
    settings: Settings,
    objective: Objective,
    storage: str | None = None,
    progress: Progress | None = None,
    incumbents: Sequence[Tiling] = (),
) -> Outcome:
    # These load Optuna, which takes 0.3 s; a search without trials is spared that.
    from autotune.search.pool import Pool, WidePool
    from autotune.search.samplers import OPTUNA_SAMPLERS, ModelSampler, PoolSampler, RepairingSampler
    from autotune.search.storage import open_storage
    from autotune.search.study import TuningLoop

    with open_storage(storage) as opened:
        is_guided, worker = settings.sampler == MODEL_SAMPLER, Worker(objective.device)
        is_wide = objective.looks_widely or not is_guided
        pool = WidePool(job, space, listed, settings.seed) if is_wide else Pool(job, listed)
        sampler: PoolSampler
        if is_guided:
            trusted_rows = objective.trusted_rows if objective.repeats else math.ceil(TRUSTED_SHARE * objective.trials)
            objective.expect([*pool.first(1), *incumbents, *pool.first(trusted_rows)[1:]])
            sampler = ModelSampler(pool, worker, trusted_rows)
        elif isinstance(settings.sampler, str):
            sampler = RepairingSampler(pool, worker, OPTUNA_SAMPLERS[settings.sampler](seed=settings.seed % 2**32))
        else:
            sampler = RepairingSampler(pool, worker, settings.sampler)
        loop = TuningLoop(objective, sampler, opened, max(LEAST_FINALISTS, 1 + settings.top), incumbents)
        return loop.run(progress or (lambda done, planned: None))


def _by_the_model_alone(job: Job, listed: Shortlist, places: int) -> Outcome:
    rows = job.kernel.ranking(listed.tilings, listed.estimates_us)[:places]
    return Outcome("", [], [Finalist(listed.tilings.row(row), (listed.estimates_us[row],)) for row in rows])


def _with_incumbents(
    outcome: Outcome, incumbents: list[Tiling], space: Space, predict: Callable[[Tiling], Predicted] | None
) -> Outcome:
    """The finalists that may win, best first. Without a clock, `predict` gives the incumbents their times."""
    finalists = {each.tiling: each for each in outcome.finalists}
    if predict:
        finalists |= {tiling: Finalist(tiling, (predict(tiling).ranked_us,)) for tiling in incumbents}
    ranked = sorted(
        (each for tiling, each in finalists.items() if tiling not in incumbents or admits(space, tiling)),
        key=lambda each: each.time_us / (1 + TIE * (each.tiling in incumbents)),
    )
    return outcome._replace(finalists=ranked or outcome.finalists)


def _runner_up(other: Finalist, outcome: Outcome, predict: Callable[[Tiling], Predicted], is_timed: bool) -> RunnerUp:
    best, predicted = outcome.finalists[0], predict(other.tiling)
    why = predicted.why_slower(predict(best.tiling))
    if is_timed:
        is_tie = other.time_us / best.time_us - 1 <= max(other.spread, best.spread)
        why = "within the spread" if is_tie else "slower by the clock"
        if other == outcome.model_choice:
            why += "; the model's choice"
    return RunnerUp(
        differs=other.tiling.changes_from(best.tiling),
        why=why,
        predicted_us=predicted.time_us,
        measured_us=round(other.time_us, 3) if is_timed else None,
    )


def _clock_agrees(best: Predicted, measured_us: float, listed: Shortlist) -> bool:
    """Whether the model foresaw both the winner and its time. If not, its gains over that winner mean nothing."""
    low_us, high_us = best.interval_us or (0, 0)
    return low_us <= measured_us <= high_us and best.ranked_us <= NEAR_MODEL_CHOICE * float(listed.estimates_us[0])


def _account(space: Space, settings: Settings, listed: Shortlist, outcome: Outcome) -> Study:
    return Study(
        space=space.name,
        seed=settings.seed,
        sampler=None if settings.sampler == MODEL_SAMPLER else settings.sampler_name,
        candidates=listed.candidates,
        is_complete=listed.is_complete,
        fixed=space.pins,
        rejected=listed.rejected,
        trials_us=tuple(run.time_us for run in first_runs(outcome.runs)),
    )


def search(
    job: Job,
    space: Space,
    settings: Settings,
    objective: Objective | None = None,
    storage: str | None = None,
    progress: Progress | None = None,
    baseline: Tiling | None = None,
) -> Result:
    """By default the objective is the backend, and the baseline the kernel's default.

    Raises VerdictError if no tiling is legal.
    """
    objective = objective or Backend(job, space, settings)
    is_timed = bool(objective.trials and objective.repeats)
    default = verdict.default_of(job)
    incumbent = verdict.Incumbent(verdict.GIVEN, baseline) if baseline else default
    # A command may be unable to run what the user's pins rule out, unless they gave it as their own.
    incumbents = [baseline] if baseline else []
    if isinstance(default, verdict.Incumbent) and default.tiling != baseline and admits(space, default.tiling):
        incumbents.append(default.tiling)
    if objective.trials:
        listed = _pool_for(job, space, is_timed)
        outcome = run_study(job, space, listed, settings, objective, storage, progress, incumbents)
    else:
        listed = legal_shortlist(job, space.with_one_pass(QUICK_SHORTLIST + settings.top))
        outcome = _by_the_model_alone(job, listed, 1 + settings.top)

    predict: Callable[[Tiling], Predicted]
    if isinstance(objective, Backend) and objective.trials:
        predict = objective.predicted  # it has walked the finalists already
    else:
        shown = [*(each.tiling for each in outcome.finalists), *incumbents]
        predict = predictor(job, shown, exact=objective.trials > 0)
    repeats_us = {each.tiling: each.times_us for each in outcome.finalists}
    outcome = _with_incumbents(outcome, incumbents, space, None if is_timed else predict)
    winner, *others = outcome.finalists[: 1 + settings.top]
    best, measured = predict(winner.tiling), objective.measured(outcome) if objective.trials else None
    if is_timed and not incumbents:
        against_baseline = verdict.by_the_clock(best, incumbent, predict, {}, "--fix or the space rules it out")
    elif is_timed:
        against_baseline = verdict.by_the_clock(best, incumbent, predict, repeats_us)
    else:
        against_baseline = verdict.by_the_model(best, incumbent, predict)

    forecast, rivals = best.forecast(), listed.tilings
    is_hurried = not (objective.trials or settings.advises)  # the advice would take longer than such a search
    looks_beyond = not is_hurried and (not measured or _clock_agrees(best, measured.measured_us, listed))
    runners_up = tuple(_runner_up(other, outcome, predict, measured is not None) for other in others)
    is_exact, advises = objective.trials > 0, settings.advises

    def comparison() -> Comparison:
        alternatives = Comparison()
        if advises and measured:
            # For this tiling alone: with others, the model would credit an option with its own disproved preferences.
            alternatives = best.alternatives(Tilings.of(best.tiling), None)
        elif advises:
            alternatives = best.alternatives(rivals, space)
        beyond = advice.beyond_the_tiling(job, space, best, forecast.prediction) if looks_beyond else ()
        all_advice, setting = alternatives.advice + beyond, levers.best_setting(job, is_exact)
        return msgspec.structs.replace(alternatives, setting=setting, advice=all_advice, runners_up=runners_up)

    subject = job.subject(winner.tiling)
    return Result(
        subject=subject,
        judgement=judge.of_legal(best, () if best.job.is_untuned else listed.remarks),
        forecast=forecast,
        measured=measured,
        against_baseline=against_baseline,
        comparison=deferred(comparison),  # often half of the work, and many programs want only the tiling
        study=_account(space, settings, listed, outcome),
        times_for=subject.digest,
    )
