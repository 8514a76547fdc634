from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from autotune.api import bench_of, on_the_card
from autotune.card import survey
from autotune.card.command import Command
from autotune.card.table import Measurements
from autotune.card.trial import device_lock
from autotune.cli.groups import with_groups
from autotune.core.errors import InputError
from autotune.core.groups import parse_groups
from autotune.core.objective import Estimate, Failure, Run
from autotune.core.outputs import check_writable, write_atomically
from autotune.core.tiling import Tiling
from autotune.files.chips import Calibrated, calibrated, surveyed
from autotune.files.guard import Output, guard, has_content
from autotune.files.kinds import FITTED_CHIP
from autotune.files.samples import read_samples
from autotune.kernels.job import L2_STATES, Job
from autotune.kernels.runner import BANK
from autotune.request import ProblemOptions, SearchOptions, TargetOptions, ascend_chip
from autotune.search.accuracy import Sample
from autotune.search.survey import Sizes
from autotune.views.accuracy import show_accuracy, show_fit
from autotune.views.terminal import progress

SURVEY_NAME = "survey"  # of its rows in the table
TRIAL_SIZES = 1024, 1024, 1024  # on which bad usage shows before a card is looked for


def _from_table(table: Path, output: Path, layout: ProblemOptions, target: TargetOptions) -> Calibrated:
    given, samples = read_samples(table, layout, target, timed=True)
    guard([Output("-o", output, FITTED_CHIP)], [table, target.chip, *(each.job.chip.file for each in samples)])
    with progress("Fitting"):
        return calibrated(table, given, samples)


def _by_command(effort: SearchOptions, job: Job, tiling: Tiling) -> Estimate | Failure:
    command = Command(job, effort.measure or "", effort.measure_timeout, effort.device)
    with device_lock(effort.device):
        return command(tiling)


def _from_survey(effort: SearchOptions, output: Path, layout: ProblemOptions, target: TargetOptions) -> Calibrated:
    check_writable(output)
    if isinstance(parse_groups(layout.groups), tuple):
        raise InputError("a survey varies M, so --groups must be their number, as in 32, and not each one's rows")
    table = Path(effort.measurements or output.with_suffix(".csv"))
    guard([Output("-o", output, FITTED_CHIP), Output("--measurements", table)], [target.chip])
    job = target.job(layout.problem(*TRIAL_SIZES), ascend_chip(target.chip))
    variants = [(layout, target)]
    if bench := bench_of(effort):
        bench.check_supported(job)
        target = on_the_card(target, bench)
        # The runners do as they are told, so one survey can teach both states of L2 and both layouts of a weight.
        states = L2_STATES if target.l2 == TargetOptions.l2 else (target.l2,)
        layouts = layout, replace(layout, trans_b=True)
        variants = [(each, replace(target, l2=state)) for state in states for each in layouts]
    else:
        names = Command(job, effort.measure or "", effort.measure_timeout, effort.device).placeholders
        if not (names >= {"M", "K", "N", BANK} or names & {"yaml", "bin"}):
            raise InputError(
                "a survey times many problems and tilings, so its command needs {yaml} or {bin}, "
                "or else {bank} with {M}, {K} and {N}"
            )
    chip = ascend_chip(target.chip)
    Measurements(str(table), job)  # refuses a table that cannot take the rows, before any run

    def job_of(problem: ProblemOptions, kernel: TargetOptions, sizes: Sizes) -> Job:
        return kernel.job(problem.problem(*sizes), chip)

    def keep(run: Sample) -> None:
        Measurements(str(table), run.job).add(SURVEY_NAME, [Run(tiling=run.tiling, time_us=run.time_us)])

    runs = survey.Survey(bench or partial(_by_command, effort), keep)
    trials = survey.TRIALS if effort.trials is None else effort.trials
    had_rows = has_content(table)
    try:
        with progress("Measuring") as advance:
            runs.run([partial(job_of, *variant) for variant in variants], trials, effort.seed, advance)
    except BaseException:  # Ctrl-C and SIGTERM too
        if kept := len(runs.teaching) + len(runs.held_back):
            way_on = "`calibrate` fits that table, and another --seed adds other runs to it"
            typer.echo(f"Stopped, with {kept} measured runs kept in {table}; {way_on}.", err=True)
        raise
    left_out = f"; {runs.failures} more failed" * bool(runs.failures)
    left_out += f"; on {runs.passed_over} problems no tiling acts" * bool(runs.passed_over)
    typer.echo(f"Added {len(runs.teaching) + len(runs.held_back)} measured runs to {table}{left_out}", err=True)
    if had_rows:
        typer.echo(f"Only these runs are fitted; to fit the earlier ones too, give `calibrate` {table}.", err=True)
    return surveyed(table, runs.teaching, runs.held_back)


@with_groups
def calibrate(
    *,
    table: Annotated[
        Path | None, typer.Argument(metavar="[TABLE.csv]", help="One problem, tiling and time_us a row.")
    ] = None,
    output: Annotated[Path, typer.Option("-o", "--output", metavar="CHIP.yaml", help="The chip file to write.")],
    layout: ProblemOptions,
    target: TargetOptions,
    measure: Annotated[
        str | None,
        typer.Option(metavar="card|COMMAND", help="In place of a table: choose the runs, and time them on a card."),
    ] = None,
    trials: Annotated[
        int | None, typer.Option(metavar="N", help="Runs of that survey.", show_default=str(survey.TRIALS))
    ] = None,
    measurements: Annotated[
        str | None,
        typer.Option(metavar="FILE.csv", help="Add its times to this table.", show_default="the output's name, as CSV"),
    ] = None,
    device: Annotated[str, typer.Option(metavar="ID", help="The card.")] = SearchOptions.device,
    measure_timeout: Annotated[
        float, typer.Option(metavar="SECONDS", help="A run fails after this long.")
    ] = SearchOptions.measure_timeout,
    seed: Annotated[int, typer.Option(metavar="N", help="Another seed surveys other problems.")] = SearchOptions.seed,
) -> None:
    """Example: autotune calibrate measured.csv -o my910b3.yaml"""
    effort = SearchOptions(
        trials=trials,
        seed=seed,
        measure=measure,
        measure_timeout=measure_timeout,
        device=device,
        measurements=measurements,
    )
    effort.check(runs_here=False)
    if (table is None) == (measure is None):
        raise InputError("calibrate takes either a table of measured times, or --measure card to make one")
    if table and (trials is not None or seed):
        raise InputError(f"--{'seed' if seed else 'trials'} has no effect without --measure")
    fitted = _from_table(table, output, layout, target) if table else _from_survey(effort, output, layout, target)
    write_atomically(output, fitted.chip_file)
    show_accuracy(f"Before: the model of {fitted.chip.name}", fitted.before)
    show_accuracy(f"After: {fitted.method}", fitted.after)
    show_fit(fitted.chip.rates, fitted.fit)
    for doubt in fitted.doubts:
        typer.echo(f"Warning: {doubt}", err=True)
    typer.echo(f"Saved {output}; use it with --chip {output}", err=True)
