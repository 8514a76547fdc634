import contextlib
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from autotune.request import ProblemOptions, TargetOptions

if TYPE_CHECKING:
    from autotune.search.accuracy import Sample

ADDED_COLUMNS = (
    "legal",
    "errors",
    "cautions",
    "predicted_us",
    "l1_bytes",
    "a_bytes",
    "b_bytes",
    "a_copies",
    "b_copies",
    "mmads",
)


def _scores(sample: "Sample", walked: bool) -> dict[str, object]:
    from autotune.search.verdict import by_the_rules

    verdict = by_the_rules(sample.job, sample.tiling)
    ids = {"errors": " ".join(verdict.errors or ()), "cautions": " ".join(verdict.cautions or ())}
    scores = {"legal": int(not verdict.errors), **ids}
    if "L1" in verdict.buffers:
        scores["l1_bytes"] = verdict.buffers["L1"].used_bytes
    if verdict.errors:
        return scores
    predicted = sample.job.kernel.predict(sample.job, sample.tiling, walked)
    return {**scores, "predicted_us": predicted.time_us, **predicted.traffic()}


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
) -> None:
    """Add by_the_rules, traffic and predicted time to a table of tilings; report accuracy if it has time_us.

    Example: autotune score tilings.csv -o scored.csv
    """
    import numpy as np

    from autotune.core.outputs import write_atomically
    from autotune.files.guard import Output, guard
    from autotune.files.kinds import SCORED_TABLE
    from autotune.files.samples import read_samples
    from autotune.files.tables import column_key, csv_text
    from autotune.search.accuracy import Measured
    from autotune.views.accuracy import show_accuracy
    from autotune.views.terminal import progress

    given, samples = read_samples(table, layout, target)
    guard([Output("-o", output, SCORED_TABLE)], [table, target.chip, *(each.job.chip.file for each in samples)])
    scores = []
    with progress("Scoring") as advance:
        for sample in samples:
            scores.append(_scores(sample, walked=trials > 0))
            advance(len(scores), len(samples))
    kept = [index for index, name in enumerate(given.header) if column_key(name) not in map(column_key, ADDED_COLUMNS)]
    rows = (
        [*(row.cells[index] for index in kept), *(each.get(name, "") for name in ADDED_COLUMNS)]
        for row, each in zip(given.rows, scores, strict=True)
    )
    text = csv_text([[*(given.header[index] for index in kept), *ADDED_COLUMNS], *rows])
    if output:
        write_atomically(output, text)
    else:
        sys.stdout.write(text)
    counts = "the backend's counts" if trials else "the closed-form estimate (--trials 0)"
    print(
        f"{len(scores):,} rows, {sum(not each['legal'] for each in scores):,} illegal. predicted_us is from {counts}.",
        file=sys.stderr,
    )
    predicted_us = np.array([each.get("predicted_us", np.nan) for each in scores])
    if groups := Measured.of(samples).breakdown(samples, predicted_us):
        with contextlib.redirect_stdout(sys.stdout if output else sys.stderr):
            show_accuracy("Predicted against measured", groups)
