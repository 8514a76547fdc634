"""The commands. Each is the function `autotune.cli.NAME.NAME`, whose docstring continues its help.

A command's module is imported only once the command is named, so that `autotune --help` loads no NumPy.
"""

import inspect
from importlib import import_module
from typing import TYPE_CHECKING

import typer
from typer.core import TyperCommand, TyperGroup

from autotune.kernels import TILING_EXAMPLE

if TYPE_CHECKING:
    from typer._click import Command, Context

SUMMARIES = {
    "search": "Find the best tiling for A[M,K] x B[K,N], and say why it wins.",
    "check": "Judge a given tiling: every broken rule and the nearest legal tiling, or else its run and cost.",
    "batch": (
        "Tune a list of shapes into one table, or check that the table is current. A row's columns win over options."
    ),
    "shapes": "List the matmuls that one device runs for a model, as CSV for `batch`.",
    "score": "Add legality, traffic and predicted time to a table of tilings; report accuracy if it has time_us.",
    "calibrate": "Fit the model to measured times, or survey a card, and write a chip file for --chip.",
    "export": "Write results in the form that a kernel or the runtime takes. Every tiling is judged again first.",
    "report": "Draw a result as one HTML page that works offline.",
    "access": "Show same-address conflicts of an element-wise kernel under each split and order.",
    "chips": "List the known chips.",
}


def _loaded(name: str) -> "Command":
    function = getattr(import_module(f"autotune.cli.{name}"), name)
    examples = inspect.cleandoc(function.__doc__ or "").format(tiling=TILING_EXAMPLE)
    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    app.command(name, help=f"{SUMMARIES[name]}\n\n{examples}")(function)
    return typer.main.get_command(app)


class LazyCommands(TyperGroup):
    """It lists the commands by their summaries alone, and loads the one that runs, shows its help or is completed."""

    def parse_args(self, ctx: "Context", args: list[str]) -> list[str]:
        for name, summary in SUMMARIES.items():
            self.add_command(TyperCommand(name, help=summary))
        return super().parse_args(ctx, args)

    def resolve_command(self, ctx: "Context", args: list[str]) -> "tuple[str | None, Command | None, list[str]]":
        if args[0] in SUMMARIES:
            self.add_command(_loaded(args[0]))
        return super().resolve_command(ctx, args)
