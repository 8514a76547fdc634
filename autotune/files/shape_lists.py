"""Shape lists in every form that `batch` takes. Each form becomes rows of text, which one reader turns into shapes."""

import logging
from collections.abc import Callable
from functools import partial
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

import msgspec
import yaml

from autotune.core.errors import InputError, choose
from autotune.core.groups import parse_groups
from autotune.core.parts import Label, Profile
from autotune.core.problem import FEATURES, Problem
from autotune.core.result import Result, as_one, by_request
from autotune.core.spans import Span, check_any_m
from autotune.core.textio import parse_yaml, read_bytes
from autotune.files.blas_logs import refuse_blas_rows, refuse_blas_text
from autotune.files.columns import SIZES, Cells, check_not_merged, check_shape_count, known_cells, unknown_columns
from autotune.files.documents import document_of
from autotune.files.profile_jobs import BY_OPERATOR, ProfileOptions, profiled_jobs
from autotune.files.profiles import PROFILE_HEADERS, Calls, read_calls
from autotune.files.samples import JobReader
from autotune.files.tables import (
    NoHeader,
    Row,
    column_key,
    has_columns,
    open_table,
    parse_rows,
    read_headerless,
    table_of,
)
from autotune.files.yaml_lists import ASK_FOR_ORDER, entries, listed_rows, row_of
from autotune.kernels import REGISTRY
from autotune.kernels.job import Job, processor_named
from autotune.request import ProblemOptions, TargetOptions

MAX_LIST_BYTES = 64 * 2**20  # as YAML or JSON
log = logging.getLogger("autotune")


class Shape(NamedTuple):
    """One row of a list."""

    label: Label
    job: Job  # with a range, for its largest M
    serves_m: Span | None = None

    def blank(self) -> Result:
        """Its entry, before any search."""
        return Result(subject=msgspec.structs.replace(self.job.subject(), serves_m=self.serves_m), label=self.label)


class ShapeList(NamedTuple):
    shapes: list[Shape]
    profile: Profile | None = None  # that they come from


class _Rows(NamedTuple):
    shapes: list[Row]
    defaults: Row | None = None
    profile: Profile | None = None


def _result_row(place: str, result: Result) -> Row:
    # A result's options are those that its tiling needs: one that is off does not say that the kernel lacks it.
    options = result.options.in_use() if result.options else {}
    target = {"chip": result.chip_file or result.chip, "kernel": result.kernel, "l2": result.l2}
    problem = FEATURES | msgspec.to_builtins(result.problem.flat()) | {"M": str(result.serves_m or result.problem.m)}
    return row_of(place, msgspec.to_builtins(result.label) | problem | target | options)


def _yaml_rows(path: Path, columns: list[str]) -> _Rows:
    data = read_bytes(path, MAX_LIST_BYTES)
    if (root := parse_yaml(data, path, as_nodes=True)) is None:
        return _Rows([])
    if isinstance(root, yaml.MappingNode) and "results" in entries(root, path):
        results, profile = document_of(parse_yaml(data, path), path)
        groups = by_request(results)
        numbers = accumulate(map(len, groups), initial=1)
        rows = [_result_row(f"{path}, result {n}", as_one(each)) for n, each in zip(numbers, groups, strict=False)]
        return _Rows(rows, profile=profile)
    defaults, rows = listed_rows(root, path, columns)
    return _Rows(rows, defaults)


def _table_rows(path: Path, columns: list[str], chip: str, decode_rows: int) -> _Rows | Calls:
    try:
        if columns:
            table = read_headerless(path, columns)
        else:
            with open_table(path, SIZES, *PROFILE_HEADERS) as (header, rows):
                if not has_columns(header, SIZES):
                    return read_calls(header, rows, chip, decode_rows, path)
                table = table_of(path, header, rows)
    except NoHeader as error:
        refuse_blas_text(error.top, path)
        raise InputError(f"{error}. If the list has no header, {ASK_FOR_ORDER}") from None
    table.note_left_out()
    return _Rows(table.rows)


def _named_columns(given: str) -> list[str]:
    """--columns as a header. Three letters, as in MNK, will do."""
    columns = list(given) if len(given) == len(SIZES) else [name.strip() for name in given.split(",") if given]
    if columns and (missing := [size for size in SIZES if column_key(size) not in map(column_key, columns)]):
        raise InputError(f"--columns {given} lacks {' and '.join(missing)}")
    return columns


def _check_ranged(span: Span, own: Cells, cells: Cells, layout: ProblemOptions) -> None:
    if own.get("M", span.high) not in span.sizes:
        raise InputError(f"M is {own['M']}, which is not in serves_m, {span}")
    if "profiled_us" in cells or "profiled_op" in cells:
        raise InputError(f"a profiled call has one M, not the range {span}; give that call a row of its own")
    check_any_m(parse_groups(cells.get("groups", layout.groups)))


def read_shapes(
    path: Path,
    layout: ProblemOptions,
    target: TargetOptions,
    columns: str,
    check: Callable[[Shape], None],
    for_profile: ProfileOptions = BY_OPERATOR,
) -> ShapeList:
    """The list's shapes, in order, or one error that names every bad row. `check` may refuse a shape too."""
    job_of, header = JobReader(path, layout, target), _named_columns(columns)
    # A bad option is one fault, not one in every row.
    Problem.of(1, 1, 1, layout.dtype)
    choose("kernel", target.kernel, REGISTRY)
    processor = processor_named(target.chip)
    is_yaml = path.suffix.lower() in (".yaml", ".yml", ".json")
    listed = _yaml_rows(path, header) if is_yaml else _table_rows(path, header, target.chip, for_profile.decode_rows)
    if isinstance(listed, Calls):
        jobs, profile = profiled_jobs(listed, layout, target, for_profile, lambda job: check(Shape(Label(), job)))
        return ShapeList([Shape(label, job) for label, job in jobs], profile)
    rows, heads = listed.shapes, [listed.defaults] if listed.defaults else []
    if not rows:
        raise InputError(f"{path} holds no shapes")
    check_shape_count(len(rows), path)
    refuse_blas_rows(rows)
    defaults = parse_rows(heads, partial(known_cells, takes_ranges=True))[0] if heads else {}
    if unused := unknown_columns(heads + rows, path):
        log.warning(f"Passed over the columns {', '.join(name[:40] for name in unused[:20])}.")

    def shape(row: Row) -> Shape:
        own = known_cells(row, takes_ranges=True)
        cells = {name: value for name, value in defaults.items() if name != "serves_m" or "M" not in own} | own
        if span := cells.get("serves_m"):
            _check_ranged(span, own, cells, layout)
            cells["M"] = span.high
        job = job_of(cells)
        dtype = job.problem.dtype
        if (b_dtype := cells.get("b_dtype")) and b_dtype != dtype:
            raise InputError(f"column b_dtype: B is {b_dtype[:40]} and A is {dtype}; they must have one type")
        label = Label(**{name: cells[name] for name in Label.__struct_fields__ if name in cells})
        read = Shape(label, job, span)
        check(read)
        return read

    shapes = parse_rows(rows, shape)
    check_not_merged((row, each.label.name, each.blank().subject) for row, each in zip(rows, shapes, strict=True))
    if target.chip and (others := sum(each.job.processor != processor for each in shapes)):
        log.warning(f"{others:,} rows name a chip of their own, which wins over {target.chip}.")
    return ShapeList(shapes, listed.profile)
