from pathlib import Path
from typing import Annotated

import typer

from autotune.cli.groups import with_groups
from autotune.core.outputs import write_atomically
from autotune.files.chips import calibrated
from autotune.files.guard import Output, guard
from autotune.files.kinds import FITTED_CHIP
from autotune.files.samples import read_samples
from autotune.request import ProblemOptions, TargetOptions
from autotune.views.accuracy import show_accuracy, show_fit
from autotune.views.terminal import progress


@with_groups
def calibrate(
    table: Annotated[Path, typer.Argument(metavar="TABLE.csv", help="One problem, tiling and time_us a row.")],
    output: Annotated[Path, typer.Option("-o", "--output", metavar="CHIP.yaml", help="The chip file to write.")],
    layout: ProblemOptions,
    target: TargetOptions,
) -> None:
    """Example: autotune calibrate measured.csv -o my910b3.yaml"""
    given, samples = read_samples(table, layout, target, timed=True)
    guard([Output("-o", output, FITTED_CHIP)], [table, target.chip, *(each.job.chip.file for each in samples)])
    with progress("Fitting"):
        fitted = calibrated(table, given, samples)
    write_atomically(output, fitted.chip_file)
    show_accuracy(f"Before: the rates of {fitted.chip.name}", fitted.before)
    unit = "problems" if fitted.has_several_problems else "rows, which flatters: the table has one problem"
    show_accuracy(f"After: cross-validated over {unit}", fitted.after)
    show_fit(fitted.chip.rates, fitted.fit)
    typer.echo(f"Saved {output}; use it with --chip {output}", err=True)
