from pathlib import Path
from typing import Annotated

import typer

from autotune.core.errors import InputError
from autotune.request import ProblemOptions, TargetOptions


def calibrate(
    table: Annotated[Path, typer.Argument(metavar="TABLE.csv", help="One problem, tiling and time_us a row.")],
    output: Annotated[Path, typer.Option("-o", "--output", metavar="CHIP.yaml", help="The chip file to write.")],
    layout: ProblemOptions,
    target: TargetOptions,
) -> None:
    """Fit a chip's rates to measured times, and write a chip file for --chip.

    Example: autotune calibrate measured.csv -o my910b3.yaml
    """
    from collections import Counter

    from autotune.core.outputs import write_atomically
    from autotune.files.chips import chip_yaml
    from autotune.files.guard import Output, guard
    from autotune.files.kinds import FITTED_CHIP
    from autotune.files.samples import read_samples
    from autotune.search.calibration import MIN_ROWS, Evidence
    from autotune.search.verdict import by_the_rules
    from autotune.views.accuracy import show_accuracy, show_fit
    from autotune.views.terminal import progress

    given, samples = read_samples(table, layout, target, timed=True)
    guard([Output("-o", output, FITTED_CHIP)], [table, target.chip, *(each.job.chip.file for each in samples)])
    verdicts = (
        (row.place, by_the_rules(each.job, each.tiling).errors) for row, each in zip(given.rows, samples, strict=True)
    )
    if illegal := [
        f"{place}: the tiling breaks {', '.join(errors)}, so its time says nothing"
        for place, errors in verdicts
        if errors
    ]:
        raise InputError("\n".join(illegal[:20]))
    if len(samples) < MIN_ROWS:
        raise InputError(f"{table} has {len(samples)} rows; a fit needs at least {MIN_ROWS}")
    on_chip = Counter(each.job.chip.name for each in samples)
    commonest = on_chip.most_common(1)[0][0]
    if len(on_chip) > 1:
        typer.echo(f"One set of rates is fitted to {', '.join(on_chip)}; the file describes {commonest}.", err=True)
    chip = next(each.job.chip for each in samples if each.job.chip.name == commonest)
    with progress("Fitting"):
        evidence = Evidence(samples)
        fit, after_us = evidence.fit(chip.rates), evidence.cross_validated_us(chip.rates)
    write_atomically(output, chip_yaml(chip, fit, f"{on_chip[commonest]} tilings of {table.name}"))
    show_accuracy(
        f"Before: the rates of {chip.name}", evidence.measured.breakdown(samples, evidence.predicted_us(chip.rates))
    )
    unit = "problems" if evidence.has_several_problems else "rows, which flatters: the table has one problem"
    show_accuracy(f"After: cross-validated over {unit}", evidence.measured.breakdown(samples, after_us))
    show_fit(chip.rates, fit)
    typer.echo(f"Saved {output}; use it with --chip {output}", err=True)
