"""The matmuls in msprof's op_summary and kernel_details files."""

import logging
import math
import re
from collections import defaultdict
from functools import cache
from itertools import product
from typing import NamedTuple

from autotune.errors import InputError, choose
from autotune.files.tables import Row, Table, parse_rows, positive_number, whole_number
from autotune.problem import Problem
from autotune.request import ProblemOptions, TargetOptions

_TENSOR_COLUMNS = tuple(
    f"{side} {part}" for side in ("Input", "Output") for part in ("Shapes", "Data Types", "Formats")
)
# Each form's columns for an operator's name, type and time.
_FORMS = (("Op Name", "OP Type", "Task Duration(us)"), ("Name", "Type", "Duration(us)"))
PROFILE_HEADERS = tuple((*form, *_TENSOR_COLUMNS) for form in _FORMS)
_FORMATS = {"ND": "nd", "NCHW": "nd", "NCL": "nd", "NHWC": "nd", "FRACTAL_NZ": "nz"}
log = logging.getLogger("autotune")


class Profiled(NamedTuple):
    """All the calls of one problem."""

    place: str
    name: str
    problem: Problem
    calls: int
    mean_us: float


class _Matrix(NamedTuple):
    rows: range  # the sizes that it may have: an NZ shape shows them padded
    columns: range
    dtype: str
    layout: str

    def sides(self, transposed: bool) -> tuple[range, range]:
        return (self.columns, self.rows) if transposed else (self.rows, self.columns)


def _parts(cell: str) -> list[str]:
    return [part.strip() for part in cell.strip('"').split(";")]


def _matrix(side: str, shape: str, dtype: str, layout: str) -> _Matrix:
    layout = _FORMATS[choose(f"format in column {side} Formats:", layout, _FORMATS)]
    if not re.fullmatch(r"\d{1,10}(, *\d{1,10})+", shape):
        raise InputError(f"column {side} Shapes: {shape[:40]!r} is not the shape of a matrix")
    sizes, rank = [int(size) for size in shape.split(",")], 4 if layout == "nz" else 2
    if len(sizes) < rank or math.prod(sizes[:-rank]) != 1:
        raise InputError(f"column {side} Shapes: {shape[:40]} is not one {layout.upper()} matrix")
    strips, fractals, height, width = sizes[-4:] if layout == "nz" else (sizes[-1], sizes[-2], 1, 1)
    rows, columns = (range((n - 1) * unit + 1, n * unit + 1) for n, unit in ((fractals, height), (strips, width)))
    return _Matrix(rows, columns, dtype, layout)


def _common_size(first: range, second: range) -> int:
    """The largest size that both allow, or 0."""
    largest = min(first.stop, second.stop) - 1
    return largest if largest in first and largest in second else 0


def _problem(cells: tuple[str, ...], preferred: tuple[bool, bool]) -> tuple[Problem, bool]:
    """The problem of a call, and whether its shapes leave a transpose open."""
    inputs, outputs = (list(zip(*map(_parts, part), strict=False)) for part in (cells[:3], cells[3:]))
    if len(inputs) < 2:
        raise InputError(f"column Input Shapes: {cells[0][:40]!r} holds no A and B; profile at level 1, with shapes")
    a, b, c = _matrix("Input", *inputs[0]), _matrix("Input", *inputs[1]), _matrix("Output", *outputs[0])
    if a.dtype != b.dtype:
        raise InputError(f"column Input Data Types: A is {a.dtype} and B is {b.dtype}; they must have one type")
    readings = []
    for trans_a, trans_b in product(*((choice, not choice) for choice in preferred)):
        (m, a_k), (b_k, n) = a.sides(trans_a), b.sides(trans_b)
        sizes = (_common_size(m, c.rows), _common_size(a_k, b_k), _common_size(n, c.columns))
        readings += [(sizes, trans_a, trans_b)] * all(sizes)
    if not readings:
        raise InputError(f"column Output Shapes: no product of {cells[0][:60]} has the shape {cells[3][:40]}")
    (sizes, trans_a, trans_b), bias = readings[0], len(inputs) > 2 and bool(inputs[2][0])
    return Problem(*sizes, a.dtype, c.dtype, trans_a, trans_b, bias, a.layout, b.layout, c.layout), len(readings) > 1


def _note_open_transposes(problems: list[Problem]) -> None:
    for p in problems:
        log.warning(
            f"{p.shapes}: sizes are equal, so the profile cannot tell what is transposed. Taken as "
            f"trans_a={p.trans_a:d}, trans_b={p.trans_b:d}; --trans-a and --trans-b decide such cases."
        )


def _note_other_targets(first_rows: dict[Problem, Row], kind: str, target: TargetOptions) -> None:
    """Where the profile ran on something else than what is being tuned, the savings would mislead."""
    if target.is_host():
        return
    job = target.job(next(iter(first_rows)))
    cores = max(parse_rows(first_rows.values(), lambda row: row.get("Block Dim", whole_number) or 0))
    if cores > job.chip.cube_cores:
        log.warning(
            f"The profile ran on {cores} cores, and {job.chip.name} has {job.chip.cube_cores}: is --chip right?"
        )
    for p, row in first_rows.items():
        if job.kernel == "matmulv3" and (operator := row.required(kind, str)).lower() != "matmulv3":
            log.warning(f"{p.shapes} ran as {operator}, so a MatMulV3 bank entry will not act on it.")


def profiled_matmuls(table: Table, layout: ProblemOptions, target: TargetOptions, where: object) -> list[Profiled]:
    """The plain matmuls, in order of their first call. `layout` decides transposes that the shapes leave open."""
    name, kind, duration = next(form for form in _FORMS if all(map(table.has, form)))
    kinds = [(row.get(kind, str) or "").lower() for row in table.rows]
    rows = [row for row, each in zip(table.rows, kinds, strict=True) if re.fullmatch(r"matmul(v\d)?", each)]
    if others := sum("matmul" in each for each in kinds) - len(rows):
        log.warning(f"Passed over {others:,} calls of batched, grouped, quantised or fused matmuls.")
    if not rows:
        raise InputError(f"{where}: column {kind} has no MatMul, MatMulV2 or MatMulV3")
    problem_of = cache(lambda cells: _problem(cells, (layout.trans_a, layout.trans_b)))

    def call(row: Row) -> tuple[Problem, bool, float]:
        cells = tuple(row.required(column, str) for column in _TENSOR_COLUMNS)
        return *problem_of(cells), row.required(duration, positive_number)

    calls = parse_rows(rows, call)
    _note_open_transposes(list(dict.fromkeys(problem for problem, is_open, _ in calls if is_open)))
    first_rows: dict[Problem, Row] = {}
    times_us = defaultdict(list)
    for row, (problem, _, time_us) in zip(rows, calls, strict=True):
        first_rows.setdefault(problem, row)
        times_us[problem].append(time_us)
    _note_other_targets(first_rows, kind, target)
    if any(p.dtype == "fp32" and row.get("HF32 Eligible", str.upper) == "YES" for p, row in first_rows.items()):
        log.warning("Some fp32 calls could use HF32, which is faster and less exact. Predictions are for full fp32.")
    return [
        Profiled(row.place, row.get(name, str) or "", p, len(us := times_us[p]), round(math.fsum(us) / len(us), 3))
        for p, row in first_rows.items()
    ]
