"""Tables of given tilings, with or without measured times."""

import math
from dataclasses import fields, replace
from functools import cache
from pathlib import Path
from typing import Any

from autotune.core.errors import InputError
from autotune.core.problem import MAX_SIZE
from autotune.core.tiling import Tiling
from autotune.files.columns import PARSERS, SIZES, known_cells, unknown_columns
from autotune.files.tables import Row, Table, has_columns, parse_rows, positive_number, read_table, whole_number
from autotune.files.yaml_lists import row_of
from autotune.kernels import all_fields, all_kernels
from autotune.kernels.job import Job, processor_named
from autotune.request import ProblemOptions, TargetOptions
from autotune.search.accuracy import Sample


def with_cells(row: Row, options: Any) -> Any:
    """A group of options, with the row's own columns winning."""
    cells = {each.name: row.get(each.name, PARSERS[type(each.default)]) for each in fields(options)}
    return replace(options, **{name: value for name, value in cells.items() if value is not None})


class JobReader:
    """Turns rows into jobs, loading each chip once."""

    def __init__(self, layout: ProblemOptions, target: TargetOptions) -> None:
        self.layout, self.target = layout, target
        self._processor = cache(processor_named)

    def __call__(self, row: Row) -> Job:
        problem = with_cells(row, self.layout).problem(*(row.required(size, whole_number) for size in SIZES))
        target = with_cells(row, self.target)
        return target.job(problem, self._processor(target.chip))


def _field(text: str) -> int:
    if abs(value := whole_number(text)) > MAX_SIZE:
        raise InputError(f"{value} does not fit the tiling's 32 bits")
    return value


def read_samples(
    path: Path, layout: ProblemOptions, target: TargetOptions, timed: bool = False
) -> tuple[Table, list[Sample]]:
    """With `timed`, every row must have its time_us."""
    table, job_of = read_table(path, (*SIZES, *["time_us"] * timed)), JobReader(layout, target)
    field_columns = [field for field in all_fields() if has_columns(table.header, [field])]

    def sample(row: Row) -> Sample:
        job = job_of(row_of(row.place, known_cells(row)))
        if job.kernel.runs_here:
            raise InputError(f"this needs an Ascend chip; the {job.processor.name} is timed, by `search` and `check`")
        if foreign := [field for field in field_columns if field not in job.kernel.fields and row.get(field, str)]:
            owner = next(kernel.name for kernel in all_kernels() if foreign[0] in kernel.fields)
            raise InputError(
                f"{foreign[0]} is a field of {owner}, not of {job.kernel.name}; add a kernel column or --kernel {owner}"
            )
        if absent := [field for field in job.kernel.fields if field not in field_columns]:
            raise InputError(f"the header lacks the column{'s' * (len(absent) > 1)} {', '.join(absent)}")
        tiling = Tiling({field: row.required(field, _field) for field in job.kernel.fields})
        time_us = (row.required if timed else row.get)("time_us", positive_number)
        return Sample(
            job,
            tiling,
            time_us or math.nan,
            row.get("default_us", positive_number) or math.nan,
            row.get("source", str) or "",
        )

    table.note_left_out()
    if not table.rows:
        raise InputError(f"{path} has a header but no rows")
    unknown_columns(table.rows, path)
    return table, parse_rows(table.rows, sample)
