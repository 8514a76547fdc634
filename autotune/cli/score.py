import contextlib
import sys
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from autotune.cli.groups import with_groups
from autotune.core.outputs import write_atomically
from autotune.files.guard import Output, guard
from autotune.files.kinds import SCORED_TABLE
from autotune.files.samples import read_samples
from autotune.files.scores import scored_csv, scores_of
from autotune.request import ProblemOptions, TargetOptions
from autotune.search.accuracy import Measured
from autotune.views.accuracy import show_accuracy
from autotune.views.terminal import progress


@with_groups
def score(
    table: Annotated[Path, typer.Argument(metavar="TABLE.csv", help="One problem and tiling a row.")],
    layout: ProblemOptions,
    target: TargetOptions,
    output: Annotated[
        Path | None,
        typer.Option("-o", "--output", metavar="OUT.csv", help="Where the table goes.", show_default="standard output"),
    ] = None,
    trials: Annotated[
        int, typer.Option(min=0, metavar="N", help="0 gives the closed-form estimate, not the backend's counts.")
    ] = 1,
    default: Annotated[
        bool,
        typer.Option("--default", help="Fill in each row's default tiling, and score that. A row needs no tiling."),
    ] = False,
) -> None:
    """Example: autotune score tilings.csv -o scored.csv"""
    given, samples = read_samples(table, layout, target, defaults=default)
    guard([Output("-o", output, SCORED_TABLE)], [table, target.chip, *(each.job.chip.file for each in samples)])
    scores = []
    with progress("Scoring") as advance:
        for each in scores_of(samples, exact=trials > 0):
            scores.append(each)
            advance(len(scores), len(samples))
    text = scored_csv(given, scores, samples if default else ())
    if output:
        write_atomically(output, text)
    else:
        sys.stdout.write(text)
    counts = "the backend's counts" if trials else "the closed-form estimate (--trials 0)"
    unknown = sum(not each.tiling for each in samples)
    illegal = sum(not each.is_legal for each in scores) - unknown
    without = f", {unknown:,} without a known default" if unknown else ""
    print(f"{len(scores):,} rows, {illegal:,} illegal{without}. predicted_us is from {counts}.", file=sys.stderr)
    predicted_us = np.array([each.predicted_us for each in scores])
    if groups := Measured.of(samples).breakdown(samples, predicted_us):
        with contextlib.redirect_stdout(sys.stdout if output else sys.stderr):
            show_accuracy("Predicted against measured", groups)
