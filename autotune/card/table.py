"""A study's measurements as rows of a table that `calibrate` and `score` read."""

import csv
import io
import os
from collections import Counter
from functools import cache
from pathlib import Path

from autotune.card.table_text import TableText
from autotune.core.errors import InputError
from autotune.core.locks import machine_lock
from autotune.core.objective import Run
from autotune.core.outputs import check_writable
from autotune.core.parts import Label, Measured
from autotune.core.result import Result
from autotune.core.tiling import Tiling
from autotune.files.columns import SIZES
from autotune.files.exports import entries_csv
from autotune.files.guard import has_content
from autotune.files.tables import WORKBOOKS, read_table
from autotune.kernels.export import Exported
from autotune.kernels.job import Job

_REQUIRED_COLUMNS = (*SIZES, "time_us")


def _stamp(path: Path) -> tuple[int, int] | None:
    """What changes with the file. A long table is read again only then."""
    return (path.stat().st_size, path.stat().st_mtime_ns) if path.exists() else None


class Measurements:
    """The table of --measurements. Making it raises InputError if rows cannot be added."""

    def __init__(self, file: str, job: Job) -> None:
        self._path, self._job = Path(file), job
        self._row = cache(self._row_of)
        check_writable(self._path)
        if self._path.suffix.lower() in WORKBOOKS:
            raise InputError(f"--measurements writes CSV, and {file} names a workbook")
        with machine_lock(os.path.realpath(self._path)):
            self._read()
        self._text.encoded(job.chip.file)  # the only cell that the table's encoding may lack letters for

    def _read(self) -> None:
        self._stamp = _stamp(self._path)
        self._old_rows = read_table(self._path, _REQUIRED_COLUMNS).rows if has_content(self._path) else []
        self._held: Counter[tuple[str, ...]] | None = None  # counted once the new rows' columns are known
        self._text = TableText(self._path, _REQUIRED_COLUMNS)

    def _row_of(self, study: str, tiling: Tiling, time_us: float) -> dict[str, str]:
        stored = Result(
            subject=self._job.subject(tiling), label=Label(name=study), measured=Measured(measured_us=time_us)
        )
        entry = Exported(study, self._job, tiling, (), stored)
        return next(csv.DictReader(io.StringIO(entries_csv([entry]))))

    def add(self, study: str, runs: list[Run]) -> None:
        """A row for each run that gave a time, less those that the table has from this worker or another."""
        if not (rows := [self._row(study, run.tiling, run.time_us) for run in runs if run.time_us]):
            return
        columns = list(rows[0])
        with machine_lock(os.path.realpath(self._path)):
            if self._stamp != _stamp(self._path):  # by another worker, or by a write that was cut short
                self._read()
            if self._held is None:
                own_rows = (row for row in self._old_rows if row.get("name", str) == study)
                self._held = Counter(tuple(row.get(name, str) or "" for name in columns) for row in own_rows)
            seen, missing = Counter[tuple[str, ...]](), []
            for row in rows:
                cells = tuple(row.values())
                seen[cells] += 1
                if seen[cells] > self._held[cells]:
                    missing.append(row)
            if missing:
                self._text.add(missing)
                self._held |= seen
                self._stamp = _stamp(self._path)
