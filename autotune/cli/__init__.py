"""The command line. A command parses, calls and shows; it imports what it needs only when it runs."""

import atexit
import gc
import logging
import re
import sys
from typing import Annotated

import typer

from autotune.cli import access, batch, calibrate, check, chips, export, report, score, search, shapes
from autotune.cli.groups import with_groups
from autotune.cli.process import guard_streams, unwind_on_signals
from autotune.core.errors import InputError, VerdictError

app = typer.Typer(
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    search.search,
    check.check,
    batch.batch,
    shapes.shapes,
    score.score,
    calibrate.calibrate,
    export.export,
    report.report,
    access.access,
    chips.chips,
):
    app.command()(with_groups(command))


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"autotune {version('ascend-autotune')}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Finds, verifies and explains matmul tilings for Ascend Atlas A2 and A3 chips, without a card.

    Example: autotune search 4096 4096 4096 -o best.yaml
    """


def main(arguments: list[str] | None = None) -> None:
    if arguments is None:
        # The process is ours. Collecting among the many objects of Numba and Optuna, as they load and again at exit,
        # would take a fifth of a search's time.
        gc.set_threshold(200_000)
        atexit.register(gc.freeze)
        guard_streams()
        unwind_on_signals()
    log = logging.getLogger("autotune")
    log.handlers, log.level = [logging.StreamHandler()], logging.INFO
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]  # the locale may lack a name's letters
    # With a space in front, a negative size reaches its own check instead of passing for an unknown option.
    given = [
        f" {word}" if re.fullmatch(r"-\d+", word) else word
        for word in (sys.argv[1:] if arguments is None else arguments)
    ]
    try:
        app(given, prog_name="autotune")
    except (InputError, VerdictError, OSError) as error:  # the last from a full disk under a cache or a trial's files
        from autotune.views.terminal import printable

        print(f"Error: {printable(error)}", file=sys.stderr)
        sys.exit(1 if isinstance(error, VerdictError) else 2)
