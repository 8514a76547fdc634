"""The results of a kernel's own tuner, as a table of tilings with times."""

import logging
import re
from collections.abc import Callable
from functools import partial

from autotune.files.columns import Cells, known_cells
from autotune.files.tables import Row, Table, column_key, parse_rows, positive_number
from autotune.kernels import TUNERS, Tuner, imported, kernel_named
from autotune.kernels.job import Job

log = logging.getLogger("autotune")


def tuner_of(table: Table) -> Tuner | None:
    """None for any other table, and for one that has been given the fields' columns already."""
    for tuner in TUNERS:
        if table.has(tuner.tiling_column) and table.has(tuner.time_column):
            texts = (row.get(tuner.tiling_column, str) or "" for row in table.rows)
            if any(text.startswith(tuner.prefix) for text in texts):
                return None if all(map(table.has, kernel_named(tuner.kernel).fields)) else tuner
    return None


def _time_us(text: str) -> float | None:
    return None if re.fullmatch(r"0+([.,]0*)?([eE][+-]?\d+)?", text) else positive_number(text)


def with_our_columns(table: Table, tuner: Tuner, job_of: Callable[[Cells], Job]) -> Table:
    """Adds the kernel, the state of L2, the fields and time_us, which is empty for a run that failed."""
    added = ["kernel", "l2", *kernel_named(tuner.kernel).fields, "time_us"]
    kept = [index for index, name in enumerate(table.header) if column_key(name) not in map(column_key, added)]
    header = [*(table.header[index] for index in kept), *added]
    columns, read = {column_key(name): index for index, name in enumerate(header)}, imported(tuner.reader)

    def translated(row: Row) -> Row:
        job = job_of(known_cells(row) | {"kernel": tuner.kernel})
        time_us = row.get(tuner.time_column, _time_us)
        tiling = row.required(tuner.tiling_column, partial(read, p=job.problem, has_run=bool(time_us)))
        cells = [tuner.kernel, row.get("l2", str) or tuner.l2, *tiling.values(), time_us or ""]
        return Row(row.place, [*(row.cells[index] for index in kept), *map(str, cells)], columns, header)

    return table._replace(header=header, rows=parse_rows(table.rows, translated))


def without_failures(table: Table) -> Table:
    timed = [row for row in table.rows if row.get("time_us", str)]
    if failed := [row for row in table.rows if not row.get("time_us", str)]:
        log.warning(f"Failed runs are left out: {len(failed):,} of {len(table.rows):,}, first at {failed[0].place}.")
    return table._replace(rows=timed)
