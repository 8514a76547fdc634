import sys
from pathlib import Path
from typing import Annotated

import typer

from autotune.cli import completion
from autotune.core.errors import InputError, choose
from autotune.kernels import FORMAT_HELP

_FORMAT_HELP = {**FORMAT_HELP, "csv": "a table, for every kernel"}


def export(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A result document from search, check or batch.")],
    form: Annotated[
        str,
        typer.Option(
            "--format",
            metavar="|".join(_FORMAT_HELP),
            help="; ".join(f"{name}: {words}" for name, words in _FORMAT_HELP.items()) + ".",
            autocompletion=completion.export_formats,
        ),
    ],
    output: Annotated[
        Path, typer.Option("-o", "--output", metavar="PATH", help="The file; for a bank, the TUNE_BANK_PATH folder.")
    ],
    name: Annotated[
        list[str] | None, typer.Option("--name", metavar="NAME", help="Take the results of this name. Repeatable.")
    ] = None,
    index: Annotated[
        list[int] | None, typer.Option(metavar="N", help="Take this result, counted from 0. Repeatable.")
    ] = None,
    kernel: Annotated[
        str,
        typer.Option(metavar="NAME", help="Take only the results for this kernel.", autocompletion=completion.kernels),
    ] = "",
    chip: Annotated[
        str,
        typer.Option(
            metavar="NAME|FILE",
            help="Judge and export for this chip.",
            show_default="each result's",
            autocompletion=completion.chips,
        ),
    ] = "",
    namespace: Annotated[str, typer.Option(metavar="NAME", help="cpp: the header's namespace.")] = "autotune",
    replace: Annotated[
        bool, typer.Option("--replace", help="bank: take over keys that it has; their lines are saved beside it.")
    ] = False,
) -> None:
    """Write results in the form that a kernel or the runtime takes. Every tiling is judged again first.

    Example: autotune export best.yaml --format cpp -o tilings.h
    """
    from autotune.core.outputs import Kind, write_atomically
    from autotune.files.exports import Selection, all_formats, read_entries
    from autotune.files.guard import Output, guard
    from autotune.kernels.export import Destination
    from autotune.views.terminal import printable, progress

    formats, options = all_formats(), {"namespace": namespace, "replace": replace}
    form = choose("format", form, formats)
    for option, value in options.items():
        if value != Destination._field_defaults[option] and option not in formats[form].options:
            owners = (name for name, each in formats.items() if option in each.options)
            raise InputError(f"--{option} goes with --format {' or '.join(owners)}")

    def say(line: str) -> None:
        print(printable(line), file=sys.stderr)

    def save(content: str | bytes, kind: Kind) -> None:
        problems = (entry.job.problem for entry in entries if entry.stored.measured_us)
        timed = {(str(p.m), str(p.k), str(p.n)) for p in problems}
        guard([Output("-o", output, kind, timed)], [file, *(entry.job.processor.file for entry in entries)])
        write_atomically(output, content)
        say(f"Saved {output}")

    entries, left_out = read_entries(file, form, Selection(name or (), index or (), kernel), chip)
    for reason in left_out:
        say(f"Left out {reason}")
    with progress("Exporting") as advance:
        formats[form].write(entries, Destination(output, save, say, advance, namespace, replace))
