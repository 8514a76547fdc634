import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from autotune.cli import completion
from autotune.errors import InputError, VerdictError, choose

if TYPE_CHECKING:
    from autotune.files.exports import Entry

DEFAULT_NAMESPACE = "autotune"


def _say(*lines: str) -> None:
    from autotune.views.terminal import printable

    for line in lines:
        print(printable(line), file=sys.stderr)


def _export_bank(entries: "list[Entry]", root: Path, replace: bool) -> None:
    import shlex

    from autotune.files.bank import merge_into_banks
    from autotune.views.terminal import progress

    with progress("Judging at every size of each key") as advance:
        banks, left_out = merge_into_banks(entries, root, replace, advance)
    _say(*(f"Left out {reason}" for reason in left_out))
    if not any(bank.added or bank.present for bank in banks):
        raise VerdictError("every result was left out, so nothing was written")
    for bank in banks:
        _say(f"{bank.path}: {bank.added:,} added, {bank.present:,} already there, {len(bank.lines):,} in all")
        if bank.replaced:
            _say(f"{bank.replaced_path}: {len(bank.replaced):,} replaced, and saved here")
    _say(
        f"Before starting the program: export TUNE_BANK_PATH={shlex.quote(str(root.absolute()))}",
        "An entry acts only where aclnnMatmul sends its shape to MatMulV3.",
    )


def _export_file(entries: "list[Entry]", form: str, source: Path, output: Path, namespace: str) -> None:
    from autotune.files.exports import entries_csv, only_struct
    from autotune.files.guard import Output, guard
    from autotune.files.header import header_text, kernel_notes
    from autotune.files.kinds import EXPORTS
    from autotune.outputs import write_atomically

    content: str | bytes
    if form == "bin":
        content = only_struct(entries)
    else:
        content = header_text(entries, namespace) if form == "cpp" else entries_csv(entries)
    problems = (entry.job.problem for entry in entries if entry.stored.measured_us)
    timed = {(str(p.m), str(p.k), str(p.n)) for p in problems}
    guard([Output("-o", output, EXPORTS[form], timed)], [source, *(entry.job.chip.file for entry in entries)])
    write_atomically(output, content)
    if form == "bin":
        _say(*kernel_notes(entries[0]))  # the struct has no room for them
    _say(f"Saved {output}")


def export(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A result document from search, check or batch.")],
    form: Annotated[
        str,
        typer.Option(
            "--format",
            metavar="cpp|bin|bank|csv",
            help="For mdl and norm, a C++ header or one TCubeTiling; for matmulv3, a knowledge bank; for all, a table.",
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
    namespace: Annotated[str, typer.Option(metavar="NAME", help="cpp: the header's namespace.")] = DEFAULT_NAMESPACE,
    replace: Annotated[
        bool, typer.Option("--replace", help="bank: take over keys that it has; their lines are saved beside it.")
    ] = False,
) -> None:
    """Write results in the form that a kernel or the runtime takes. Every tiling is judged again first.

    Example: autotune export best.yaml --format cpp -o tilings.h
    """
    from autotune.files.exports import FORMATS, Selection, read_entries

    form = choose("format", form, FORMATS)
    for option, given, owner in (
        ("--replace", replace, "bank"),
        ("--namespace", namespace != DEFAULT_NAMESPACE, "cpp"),
    ):
        if given and form != owner:
            raise InputError(f"{option} goes with --format {owner}")
    entries, left_out = read_entries(file, form, Selection(name or (), index or (), kernel), chip)
    _say(*(f"Left out {reason}" for reason in left_out))
    if form == "bank":
        _export_bank(entries, output, replace)
    else:
        _export_file(entries, form, file, output, namespace)
