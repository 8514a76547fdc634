"""The matmuls in msprof's op_summary and kernel_details files."""

import logging
import math
import re
from array import array
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import product
from operator import itemgetter
from typing import NamedTuple

from autotune.core.errors import InputError
from autotune.core.problem import Problem
from autotune.files.columns import check_shape_count
from autotune.files.profile_chips import ChipTraces, filled
from autotune.files.tables import (
    NO_VALUE,
    Row,
    column_key,
    each_parsed,
    has_columns,
    is_comment,
    parse_rows,
    positive_number,
)
from autotune.files.yaml_lists import row_of
from autotune.kernels.operators import ALL_CORES_OPERATOR, ALL_CORES_SIDE, PLAIN_OPERATORS
from autotune.request import ProblemOptions, TargetOptions

_TENSOR_COLUMNS = tuple(
    f"{side} {part}" for side in ("Input", "Output") for part in ("Shapes", "Data Types", "Formats")
)
# Each form's columns for an operator's name, type and time.
PROFILE_HEADERS = (("Op Name", "OP Type", "Task Duration(us)"), ("Name", "Type", "Duration(us)"))
_TRACED_CALLS = 100  # of one shape: more would say nothing new of the chip
_ASK_FOR_SHAPES = "profile at level 1, with shapes recorded"
log = logging.getLogger("autotune")


class Profiled(NamedTuple):
    """All the calls of one problem by one operator."""

    place: str
    name: str
    operator: str
    problem: Problem
    calls: int
    mean_us: float | None  # None where it does not compare with the target's times


class _Calls(NamedTuple):
    """The calls with one operator and one text for their tensors."""

    first: Row  # cut down to its name, operator and tensors
    times_us: "array[float]"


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
    layout = "nz" if "NZ" in layout.upper() else "nd"  # FORMAT_ND, NCL, NCHW and the rest all keep rows whole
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


def _readings(row: Row) -> list[Problem]:
    """Each problem that a call's shapes allow: several, where equal sizes leave a transpose open."""
    cells = [row.required(column, str) for column in _TENSOR_COLUMNS]
    inputs, outputs = (list(zip(*map(_parts, part), strict=False)) for part in (cells[:3], cells[3:]))
    if len(inputs) < 2:
        raise InputError(f"column Input Shapes: {cells[0][:40]!r} holds no A and B; {_ASK_FOR_SHAPES}")
    a, b, c = _matrix("Input", *inputs[0]), _matrix("Input", *inputs[1]), _matrix("Output", *outputs[0])
    if a.dtype != b.dtype:
        raise InputError(f"column Input Data Types: A is {a.dtype} and B is {b.dtype}; they must have one type")
    operands = {
        "dtype": a.dtype,
        "out_dtype": c.dtype,
        "bias": len(inputs) > 2 and bool(inputs[2][0]),
        "a_format": a.layout,
        "b_format": b.layout,
        "c_format": c.layout,
    }
    readings = []
    for trans_a, trans_b in product((False, True), repeat=2):
        (m, a_k), (b_k, n) = a.sides(trans_a), b.sides(trans_b)
        sizes = (_common_size(m, c.rows), _common_size(a_k, b_k), _common_size(n, c.columns))
        if all(sizes):
            readings.append(Problem.of(*sizes, trans_a=trans_a, trans_b=trans_b, **operands))
    if not readings:
        raise InputError(f"column Output Shapes: no product of {cells[0][:60]} has the shape {cells[3][:40]}")
    return readings


def _chosen(readings: list[list[Problem]], layout: ProblemOptions) -> list[Problem]:
    """One reading of each call. A model stores its weights alike, so an open B follows those that can be told."""
    told = {each[0].trans_b for each in readings if len({p.trans_b for p in each}) == 1}
    trans_b = layout.trans_b or told == {True}
    problems = [min(each, key=lambda p: (p.trans_a != layout.trans_a, p.trans_b != trans_b)) for each in readings]
    for p in dict.fromkeys(p for p, each in zip(problems, readings, strict=True) if len(each) > 1):
        why = ", with B like every call whose layout can be told" if told == {p.trans_b} else ""
        log.warning(
            f"{p.shapes}: sizes are equal, so the profile cannot tell what is transposed. Taken as "
            f"trans_a={p.trans_a:d}, trans_b={p.trans_b:d}{why}; --trans-a and --trans-b set them in such cases."
        )
    return problems


def _plain_matmuls(rows: Iterable[Row], name: str, kind: str, where: object) -> Iterator[Row]:
    """The calls that can be tuned. The other matmuls get a note."""
    others: Counter[str] = Counter()
    found = shapeless = 0
    first_shapeless = ""
    for row in rows:
        given = row.get(kind, str) or ""
        is_plain = given.lower() in PLAIN_OPERATORS
        # At level 0 a call has a name, but neither type nor shapes.
        is_untyped = given.upper() in ("", *NO_VALUE) and "matmul" in (row.get(name, str.lower) or "")
        if not (is_plain or is_untyped):
            if "matmul" in given.lower() or "gemm" in given.lower():
                others[given[:40]] += 1
        elif is_comment(row.cells):
            log.warning(f"{row.place} is left out: it starts with #.")
        elif is_plain and filled(row, "Input Shapes") and filled(row, "Output Shapes"):
            found += 1
            yield row
        else:
            shapeless += 1
            first_shapeless = first_shapeless or row.place
    if others:
        kinds = ", ".join(each for each, _ in others.most_common(10))
        log.warning(f"Passed over {others.total():,} calls of batched, grouped, quantised or fused matmuls: {kinds}.")
    if shapeless and not found:
        raise InputError(f"{where}: this profile has no shapes; {_ASK_FOR_SHAPES}")
    if shapeless:
        log.warning(f"Passed over {shapeless:,} matmul calls without shapes or type, the first at {first_shapeless}.")
    if not found:
        raise InputError(f"{where}: column {kind} has no {' or '.join(dict.fromkeys(PLAIN_OPERATORS.values()))}")


def _grouped(header: list[str], rows: Iterable[Row], traces: ChipTraces, where: object) -> list[_Calls]:
    """A profile may hold millions of calls, so of each only the time is kept."""
    name, kind, duration = next(form for form in PROFILE_HEADERS if has_columns(header, form))

    columns = [column for column in (kind, *_TENSOR_COLUMNS, "HF32 Eligible") if has_columns(header, [column])]
    key_of = itemgetter(*(list(map(column_key, header)).index(column_key(column)) for column in columns))
    groups: dict[tuple[str, ...], _Calls] = {}

    def add(row: Row) -> None:
        key = key_of(row.cells)
        if (calls := groups.get(key)) is None:
            cells = {"name": row.get(name, str), "operator": PLAIN_OPERATORS[row.required(kind, str.lower)]}
            first = row_of(row.place, cells | dict(zip(columns, key, strict=True)))
            calls = groups[key] = _Calls(first, array("d"))
        calls.times_us.append(row.required(duration, positive_number))
        if len(calls.times_us) <= _TRACED_CALLS:
            traces.add(row)

    for _ in each_parsed(_plain_matmuls(rows, name, kind, where), add):
        check_shape_count(len(groups), where)
    return list(groups.values())


def _merged(groups: list[_Calls], problems: list[Problem]) -> Iterator[Profiled]:
    """Two texts, such as ND and NCL, may mean one problem."""
    merged: dict[tuple[str, Problem], _Calls] = {}
    for (first, times_us), problem in zip(groups, problems, strict=True):
        key = first.required("operator", str), problem
        merged.setdefault(key, _Calls(first, array("d"))).times_us.extend(times_us)
    for (operator, problem), (first, times_us) in merged.items():
        mean_us = round(math.fsum(times_us) / len(times_us), 3)
        yield Profiled(first.place, first.get("name", str) or "", operator, problem, len(times_us), mean_us)


def _check_target(matmuls: list[Profiled], traces: ChipTraces, target: TargetOptions, where: object) -> None:
    job = target.job(matmuls[0].problem)
    large = (each for each in matmuls if min(each.problem.m, each.problem.n) >= ALL_CORES_SIDE)
    traces.check(job.chip, any(each.operator == ALL_CORES_OPERATOR for each in large), where)
    for each in matmuls:
        if job.kernel.operator not in ("", each.operator):
            log.warning(
                f"{each.problem.shapes} ran as {each.operator}, so no {job.kernel.operator} entry will act on it."
            )


def profiled_matmuls(
    header: list[str], rows: Iterable[Row], layout: ProblemOptions, target: TargetOptions, where: object
) -> list[Profiled]:
    """The plain matmuls, in order of their first call. `layout` decides transposes that the shapes leave open."""
    if missing := [column for column in _TENSOR_COLUMNS if not has_columns(header, [column])]:
        raise InputError(f"{where}: this profile has no shapes (it lacks the column {missing[0]}); {_ASK_FOR_SHAPES}")
    if not target.chip:
        raise InputError(f"{where} is a profile, which does not name its chip; give --chip or set AUTOTUNE_CHIP")
    traces = ChipTraces()
    groups = _grouped(header, rows, traces, where)
    first_rows = [each.first for each in groups]
    problems = _chosen(parse_rows(first_rows, _readings), layout)
    matmuls = list(_merged(groups, problems))
    if target.job(matmuls[0].problem).kernel.runs_here:
        log.warning("The profile's times are an Ascend chip's, so they are not set beside this CPU's.")
        return [each._replace(mean_us=None) for each in matmuls]
    _check_target(matmuls, traces, target, where)
    eligible = (p for p, row in zip(problems, first_rows, strict=True) if row.get("HF32 Eligible", str.upper) == "YES")
    if any(p.dtype == "fp32" for p in eligible):
        log.warning("Some fp32 calls could use HF32, which is faster and less exact. Predictions are for full fp32.")
    return matmuls
