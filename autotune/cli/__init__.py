"""The command line. A command parses, calls and shows."""

import atexit
import gc
import io
import logging
import re
import sys
from typing import Annotated

import typer

from autotune.cli.commands import LazyCommands
from autotune.cli.process import guard_streams, unwind_on_signals
from autotune.core.errors import InputError, VerdictError

app = typer.Typer(
    cls=LazyCommands,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version  # would slow every command

        print(f"autotune {version('ascend-autotune')}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Finds, verifies and explains matmul tilings for Ascend Atlas A2, A3 and 950 chips, without a card.

    Example: autotune search 4096 4096 4096 -o best.yaml
    """


def main(arguments: list[str] | None = None) -> None:
    if arguments is None:
        # The process is ours. Collecting among the many objects of NumPy and Optuna, as they load and again at exit,
        # would take a fifth of a search's time.
        gc.set_threshold(200_000)
        atexit.register(gc.freeze)
        guard_streams()
        unwind_on_signals()
    log = logging.getLogger("autotune")
    log.handlers, log.level = [logging.StreamHandler()], logging.INFO
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # the locale may lack a name's letters
    # With a space in front, a negative size reaches its own check instead of passing for an unknown option.
    given = [
        f" {word}" if re.fullmatch(r"-\d+", word) else word
        for word in (sys.argv[1:] if arguments is None else arguments)
    ]
    try:
        app(given, prog_name="autotune")
    except (InputError, VerdictError, OSError) as error:  # the last from a full disk under a cache or a trial's files
        from autotune.views.terminal import printable  # Rich would slow --help

        print(f"Error: {printable(error)}", file=sys.stderr)
        sys.exit(1 if isinstance(error, VerdictError) else 2)
