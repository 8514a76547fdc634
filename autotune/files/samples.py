"""Tables of given tilings, with or without measured times."""

import logging
import math
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TypeVar

from autotune.core.chip import DEFAULT_CHIP, Processor
from autotune.core.errors import InputError
from autotune.core.problem import MAX_SIZE
from autotune.core.tiling import Tiling
from autotune.files.chip_paths import listed_chip
from autotune.files.columns import SIZES, Cells, known_cells, unknown_columns
from autotune.files.tables import (
    Row,
    Table,
    TableFault,
    has_columns,
    parse_rows,
    positive_number,
    read_table,
    the_columns,
    whole_number,
)
from autotune.files.tuner_tables import tuner_of, with_our_columns, without_failures
from autotune.kernels import TUNERS, all_fields, all_kernels
from autotune.kernels.job import Job, processor_named
from autotune.kernels.kernel import Kernel
from autotune.request import ProblemOptions, TargetOptions, ascend_chip
from autotune.search.accuracy import Sample

Options = TypeVar("Options", ProblemOptions, TargetOptions)

log = logging.getLogger("autotune")


def _with_cells(options: Options, cells: Cells) -> Options:
    """A group of options, with a row's own columns winning."""
    return replace(options, **{name: cells[name] for name in vars(options) if name in cells})


class JobReader:
    """Turns the rows of the table at `path` into jobs, loading each chip once."""

    def __init__(
        self,
        path: Path,
        layout: ProblemOptions,
        target: TargetOptions,
        load: Callable[[str], Processor] = processor_named,
    ) -> None:
        self.layout, self.target = layout, target
        self._of_cell = cache(lambda cell: load(listed_chip(cell, path)))
        self._of_option = cache(load)

    def _processor(self, cells: Cells) -> Processor:
        if "chip" in cells:
            return self._of_cell(cells["chip"])
        try:
            return self._of_option(self.target.chip)
        except InputError as error:
            raise TableFault(error) from None

    def __call__(self, cells: Cells) -> Job:
        if empty := [size for size in SIZES if size not in cells]:
            raise InputError(f"column {empty[0]} is empty")
        problem = _with_cells(self.layout, cells).problem(*(cells[size] for size in SIZES))
        return _with_cells(self.target, cells).job(problem, self._processor(cells))


def _field(text: str) -> int:
    if abs(value := whole_number(text)) > MAX_SIZE:
        raise InputError(f"{value} does not fit the tiling's 32 bits")
    return value


def _read_tilings(path: Path, job_of: JobReader, timed: bool) -> Table:
    """A table of ours, or the results of a kernel's own tuner with our columns added."""
    time_columns = ("time_us", *(tuner.time_column for tuner in TUNERS))
    table = read_table(path, *([(*SIZES, column) for column in time_columns] if timed else [SIZES]))
    if not (tuner := tuner_of(table)):
        if timed and not table.has("time_us"):
            raise InputError(f"{path}: found no header with the column time_us")
        return table
    table = with_our_columns(table, tuner, job_of)
    if not (job_of.target.chip or table.has("chip")):
        log.warning(f"{tuner.name} does not record the chip, so {DEFAULT_CHIP} is assumed; name yours with --chip.")
    if timed and not (table := without_failures(table)).rows:
        raise InputError(f"{path}: every run failed, so there is no time to learn from")
    return table


def read_samples(
    path: Path, layout: ProblemOptions, target: TargetOptions, timed: bool = False, defaults: bool = False
) -> tuple[Table, list[Sample]]:
    """With `timed`, every row must have its time_us.

    With `defaults`, a row's tiling is its default and not its cells; that is empty where the default is unknown.
    """
    job_of = JobReader(path, layout, target, ascend_chip)
    table = _read_tilings(path, job_of, timed)

    @cache
    def foreign_columns(kernel: Kernel) -> list[str]:
        return [field for field in all_fields() if table.has(field) and not has_columns(kernel.fields, [field])]

    @cache
    def absent_columns(kernel: Kernel) -> list[str]:
        return [field for field in kernel.fields if not table.has(field)]

    def given_tiling(row: Row, kernel: Kernel) -> Tiling:
        if foreign := [field for field in foreign_columns(kernel) if row.get(field, str)]:
            owner = next(other.name for other in all_kernels() if foreign[0] in other.fields)
            raise InputError(
                f"{foreign[0]} is a field of {owner}, not of {kernel.name}; add a kernel column or --kernel {owner}"
            )
        if absent := absent_columns(kernel):
            raise TableFault(f"{path}: the header lacks {the_columns(absent)}")
        return Tiling({field: row.required(field, _field) for field in kernel.fields})

    def sample(row: Row) -> Sample:
        job = job_of(known_cells(row))
        if defaults:
            default = job.default()
            tiling = default if isinstance(default, Tiling) else Tiling({})
        else:
            tiling = given_tiling(row, job.kernel)
        time_us = (row.required if timed else row.get)("time_us", positive_number)
        default_us = row.get("default_us", positive_number)
        if defaults and any(row.get(field, _field) not in (None, tiling.get(field)) for field in job.kernel.fields):
            time_us = default_us  # the row's time is another tiling's
        return Sample(job, tiling, time_us or math.nan, default_us or math.nan, row.get("source", str) or "")

    table.note_left_out()
    if not table.rows:
        raise InputError(f"{path} has a header but no rows")
    unknown_columns(table.rows, path)
    return table, parse_rows(table.rows, sample)
