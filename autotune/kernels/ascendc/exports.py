"""The formats in which a Matmul API kernel takes its tiling."""

from autotune.core.errors import InputError
from autotune.core.outputs import Kind, head, starts_with
from autotune.kernels.ascendc.cube_tiling import SIZE_BYTES, pack
from autotune.kernels.ascendc.header import header_text, kernel_notes
from autotune.kernels.export import HOW_TO_SELECT, Destination, Exported, Format


def _write_header(entries: list[Exported], to: Destination) -> None:
    to.save({to.path: (header_text(entries, to.namespace), HEADER)})


def _only_one(distinct: set[object], holder: str) -> None:
    """A result's repeats under other names do not count."""
    if len(distinct) > 1:
        raise InputError(f"{holder} holds one tiling, and there are {len(distinct):,}; {HOW_TO_SELECT}")


def _check_one_m(entries: list[Exported], holder: str) -> None:
    for entry in entries:
        if len(entry.stored.span.sizes) > 1:
            raise InputError(
                f"{entry.label} serves M of {entry.stored.span}, and {holder} holds one M; use --format cpp, or search "
                "for that M"
            )


def _write_struct(entries: list[Exported], to: Destination) -> None:
    _check_one_m(entries, "a bin file")
    _only_one({(entry.job.problem, entry.job.kernel.name, entry.tiling) for entry in entries}, "a bin file")
    to.save({to.path: (pack(entries[0].job.problem, entries[0].tiling), STRUCT)})
    for note in kernel_notes(entries[0]):  # the struct has no room for them
        to.say(note)


def _write_project(entries: list[Exported], to: Destination) -> None:
    from autotune.kernels.ascendc.project import sources  # every search imports this module
    from autotune.kernels.runner import UNTRIED

    _check_one_m(entries, "a project")
    _only_one({entry.job.subject(entry.tiling).digest for entry in entries}, "a project")
    files = sources.project_files(entries[0])
    kinds = dict.fromkeys(files, sources.UNCHANGED_SOURCE) | {sources.TILING_FILE: STRUCT}
    to.save({to.path / name: (content, kinds[name]) for name, content in files.items()})
    to.say(f"Its README.md says how to build and run it. {UNTRIED}")


HEADER = Kind("a header from `export`", starts_with(rb"(?s:.*)// Written by `autotune export`"))
STRUCT = Kind("a TCubeTiling", lambda path: len(data := head(path)) == SIZE_BYTES and b"\0\0\0" in data)
FORMATS = {
    "cpp": Format(_write_header, options=("namespace",)),
    "bin": Format(_write_struct),
    "project": Format(_write_project),
}
