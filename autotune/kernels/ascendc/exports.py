"""The formats in which a Matmul API kernel takes its tiling."""

from autotune.core.errors import InputError
from autotune.core.outputs import Kind, head, starts_with
from autotune.kernels.ascendc.cube_tiling import SIZE_BYTES, pack
from autotune.kernels.ascendc.header import header_text, kernel_notes
from autotune.kernels.export import HOW_TO_SELECT, Destination, Exported, Format


def _write_header(entries: list[Exported], to: Destination) -> None:
    to.save(header_text(entries, to.namespace), HEADER)


def _write_struct(entries: list[Exported], to: Destination) -> None:
    """Of the one result; its repeats under other names do not count."""
    distinct = {(entry.job.problem, entry.job.kernel.name, entry.tiling) for entry in entries}
    if len(distinct) > 1:
        raise InputError(f"a bin file holds one tiling, and there are {len(distinct):,}; {HOW_TO_SELECT}")
    to.save(pack(entries[0].job.problem, entries[0].tiling), STRUCT)
    for note in kernel_notes(entries[0]):  # the struct has no room for them
        to.say(note)


HEADER = Kind("a header from `export`", starts_with(rb"(?s:.*)// Written by `autotune export`"))
STRUCT = Kind("a TCubeTiling", lambda path: len(data := head(path)) == SIZE_BYTES and b"\0\0\0" in data)
FORMATS = {"cpp": Format(_write_header, options=("namespace",)), "bin": Format(_write_struct)}
