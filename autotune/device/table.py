"""A study's measurements as rows of a table that `calibrate` and `score` read."""

import csv
import io
import os
from pathlib import Path

import msgspec

from autotune.device.ledger import Run
from autotune.device.locks import machine_lock
from autotune.errors import InputError
from autotune.files.exports import Entry, entries_csv
from autotune.files.samples import SIZES
from autotune.files.tables import WORKBOOKS, column_key, csv_text, read_table
from autotune.job import Job
from autotune.outputs import check_writable, write_atomically
from autotune.search.judge import legality
from autotune.tiling import CUBE_FIELDS


def rows_in(path: Path) -> list[dict[str, str]]:
    """What the table holds already. Raises InputError if rows cannot be added to it."""
    check_writable(path)
    if path.suffix.lower() in WORKBOOKS:
        raise InputError(f"--measurements writes CSV, and {path} names a workbook")
    if not path.exists() or not path.stat().st_size:
        return []
    table = read_table(path, (*SIZES, *CUBE_FIELDS, "time_us"))
    return [dict(zip(table.header, row.cells, strict=False)) for row in table.rows]


def add_rows(path: Path, job: Job, study: str, runs: list[Run]) -> None:
    """A row per run that gave a time, unless the table has that very row."""
    entries = []
    for run in (run for run in runs if run.time_us):
        stored = msgspec.structs.replace(legality(job, run.tiling), name=study, measured_us=run.time_us)
        entries.append(Entry(study, msgspec.structs.replace(job, options=stored.options), run.tiling, (), stored))
    if not entries:
        return
    with machine_lock(os.path.realpath(path)):
        old, new = rows_in(path), list(csv.DictReader(io.StringIO(entries_csv(entries))))
        header = {column_key(name): name for row in (*new[:1], *old[:1]) for name in row}
        keyed = ({column_key(name): cell for name, cell in row.items()} for row in (*old, *new))
        cells = [tuple(row.get(key, "") for key in header) for row in keyed]
        kept, known = cells[: len(old)], set(cells[: len(old)])
        write_atomically(path, csv_text([header.values(), *kept, *(row for row in cells if row not in known)]))
