"""Tables of given tilings, with or without measured times."""

import math
from dataclasses import fields, replace
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from autotune.errors import InputError
from autotune.files.columns import PARSERS, SIZES, known_cells, unknown_columns
from autotune.files.tables import Row, Table, parse_rows, positive_number, read_table, whole_number
from autotune.files.yaml_lists import row_of
from autotune.job import Job
from autotune.kernels import kernel_of
from autotune.problem import MAX_SIZE, Problem
from autotune.request import ProblemOptions, TargetOptions
from autotune.search.accuracy import Sample
from autotune.tiling import CUBE_FIELDS, Tiling


def with_cells(row: Row, options: Any) -> Any:
    """A group of options, with the row's own columns winning."""
    cells = {each.name: row.get(each.name, PARSERS[type(each.default)]) for each in fields(options)}
    return replace(options, **{name: value for name, value in cells.items() if value is not None})


class JobReader:
    """Turns rows into jobs, loading each chip once."""

    def __init__(self, layout: ProblemOptions, target: TargetOptions) -> None:
        self.layout, self.target = layout, target
        self._template = cache(lambda target: target.job(Problem(1, 1, 1)))

    def problem(self, row: Row) -> Problem:
        return with_cells(row, self.layout).problem(*(row.required(size, whole_number) for size in SIZES))

    def __call__(self, row: Row) -> Job:
        problem = self.problem(row)
        job = msgspec.structs.replace(self._template(with_cells(row, self.target)), problem=problem)
        kernel_of(job)
        return job


def _field(text: str) -> int:
    if abs(value := whole_number(text)) > MAX_SIZE:
        raise InputError(f"{value} does not fit the tiling's 32 bits")
    return value


def read_samples(
    path: Path, layout: ProblemOptions, target: TargetOptions, timed: bool = False
) -> tuple[Table, list[Sample]]:
    """With `timed`, every row must have its time_us."""
    table, job_of = read_table(path, (*SIZES, *CUBE_FIELDS, *["time_us"] * timed)), JobReader(layout, target)

    def sample(row: Row) -> Sample:
        job = job_of(row_of(row.place, known_cells(row)))
        if job.kernel != "matmulv3" and row.get("tilingEnable", str) is not None:
            raise InputError(
                f"tilingEnable is a field of MatMulV3, not of {job.kernel}; add a kernel column or --kernel matmulv3"
            )
        tiling = Tiling(**{field: row.required(field, _field) for field in kernel_of(job).fields})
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
