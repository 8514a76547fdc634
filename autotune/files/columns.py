"""The columns that describe a problem and its target, under every spelling that people use."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import fields
from difflib import SequenceMatcher
from functools import cache
from itertools import product
from typing import Any

from autotune.core.dtype import type_name
from autotune.core.errors import InputError, choose
from autotune.core.groups import parse_groups
from autotune.core.problem import scale_name
from autotune.core.spans import Span, parse_span
from autotune.files.tables import TRUTHS, Row, column_key, positive_number, truth, whole_number
from autotune.kernels import all_fields
from autotune.request import ProblemOptions, TargetOptions

Cells = dict[str, Any]  # parsed; each column has its own type
SIZES = ("M", "K", "N")
MAX_SHAPES = 50_000
_PARSERS: dict[object, Callable[[str], object]] = {bool: truth, int: whole_number, int | None: whole_number, str: str}
# Passing over a misspelling of one of these would change the problem in silence.
_DECISIVE = ("dtype", "out_dtype", "trans_a", "trans_b", "bias", "a_format", "b_format", "kernel", "scale", "hf32")
_MISSPELLING_LIKENESS = 0.8  # by difflib's ratio
_LONG_KEY_LETTERS = 20  # too many for a misspelling, and slow to compare
# Keys of columns that number, describe or time a row, and so cannot change its problem.
_REMARKS = re.compile(
    r"(case|device|layer|row)?(id|idx|index|no)|unnamed\d+|(note|comment|remark)s?|description|source|model|备注"
    r"|.*(time|duration|latency|predicted|default|mac|mte\d|fixpipe|scalar)(us|ms)?|[gt]flops"
    r"|legal|errors|cautions|l1bytes|[ab](bytes|copies)|mmads"
)
_IS_ROW_MAJOR = {
    **dict.fromkeys(("row", "rowmajor", "row_major"), True),
    **dict.fromkeys(("column", "col", "columnmajor", "column_major", "colmajor", "col_major"), False),
}


def check_shape_count(shapes: int, where: object) -> None:
    if shapes > MAX_SHAPES:
        raise InputError(f"{where} has more than the limit of {MAX_SHAPES:,} shapes; split it")


def _calls(text: str) -> int:
    if (calls := whole_number(text)) < 0:
        raise InputError(f"{calls} is below 0")
    return calls


def _single(text: str) -> int:
    if whole_number(text) != 1:
        raise InputError(
            f"a batch of {text} is not supported; fold it into M if B is shared, or give it as count. "
            f"If one call has a B for each, make M the total and add the column groups, as in {text}x64"
        )
    return 1


def _groups(text: str) -> str:
    """In a list that has grouped rows too, a plain one may say 0."""
    text = "none" if re.fullmatch(r"0(\.0*)?", text) else text
    parse_groups(text)
    return text


def _served(text: str) -> Span:
    return parse_span(text) or Span(*[whole_number(text)] * 2).checked()


def _is_row_major(layout: str) -> bool:
    return _IS_ROW_MAJOR[choose("layout", layout, _IS_ROW_MAJOR)]


def _row_major_only(layout: str) -> str:
    if not _is_row_major(layout):
        raise InputError("C must be row-major; for a column-major C, swap M with N and A with B, and flip each layout")
    return "row"


_COLUMNS: dict[str, Callable[[str], object]] = {
    "name": str,
    **dict.fromkeys(SIZES, whole_number),
    **{each.name: _PARSERS[each.type] for group in (ProblemOptions, TargetOptions) for each in fields(group)},
    "serves_m": _served,
    "count": _calls,
    "profiled_us": positive_number,
    **dict.fromkeys(("profiled_op", "phase", "assumed"), str),
    "batch": _single,
    "scale": scale_name,
    "groups": _groups,
    **dict.fromkeys(("dtype", "b_dtype", "out_dtype"), type_name),
    "row_major_a": truth,
    "row_major_b": truth,
    "order_a": _is_row_major,
    "order_b": _is_row_major,
    "order_c": _row_major_only,
}
_SPELLINGS = {
    "name": ("layer", "label", "op_name"),
    "count": ("calls", "repeat", "repeats", "call_count"),
    "dtype": ("in_dtype", "input_dtype", "a_dtype", "dtype_a", "a_type", "data_type", "precision"),
    "b_dtype": ("dtype_b", "b_type", "weight_dtype"),
    "out_dtype": ("output_dtype", "c_dtype", "dtype_c", "c_type"),
    "trans_a": ("trans_a_flag", "transpose_a", "a_trans", "is_trans_a", "transpose_x1", "ta", "a_t", "a_transposed"),
    "trans_b": ("trans_b_flag", "transpose_b", "b_trans", "is_trans_b", "transpose_x2", "tb", "b_t", "b_transposed"),
    "bias": ("has_bias", "is_bias", "use_bias", "bias_flag"),
    "batch": ("b", "batch_size", "batch_count"),
    "groups": ("group_rows", "group_sizes", "num_groups"),
    "hf32": ("allow_hf32", "enable_hf32"),
    "chip": ("soc", "soc_version"),
}
_COLUMN_OF = {column_key(other): name for name in _COLUMNS for other in (name, *_SPELLINGS.get(name, ()))}
_OPERAND_TYPES = {"a": "dtype", "b": "b_dtype", "c": "out_dtype"}


def _named_cells(row: Row) -> Iterator[tuple[str, str | None, str]]:
    """Each filled cell's key, our name for it if we have one, and its text."""
    for key, index in row.columns.items():
        if not (key and (text := row.cells[index].strip())):
            continue
        if key in _OPERAND_TYPES and ":" in text:  # fp16:row, as msTuner and CUTLASS write an operand
            dtype, _, order = text.partition(":")
            yield key, _OPERAND_TYPES[key], dtype
            yield key, f"order_{key}", order
        elif (layout := re.fullmatch(r"([abc])layout|layout([abc])", key)) and text.lower() in _IS_ROW_MAJOR:
            yield key, f"order_{layout[1] or layout[2]}", text
        else:
            yield key, _COLUMN_OF.get(key), text


def known_cells(row: Row, takes_ranges: bool = False) -> Cells:
    """The values of a row's filled cells, under our names. All its bad cells are named together.

    A range of M becomes `serves_m`.
    """
    cells: Cells = {}
    faults = []
    for key, name, text in _named_cells(row):
        if not name:
            continue
        try:
            span = parse_span(text) if name == "M" and takes_ranges else None
            name, value = ("serves_m", span) if span else (name, _COLUMNS[name](text))
        except InputError as error:
            faults.append(f"column {key if name.startswith('order') else name}: {error}")
            continue
        if name in ("row_major_a", "row_major_b", "order_a", "order_b"):
            name, value = f"trans_{name[-1]}", not value
        if cells.setdefault(name, value) != value and name != "name":
            faults.append(f"column {key} contradicts another column for {name}")
    if faults:
        raise InputError("; ".join(faults))
    return cells


def check_not_merged(rows: Iterable[tuple[Row, str | None, Hashable]]) -> None:
    """Refuses rows, each given with its name and job, that would be tuned as one though an unknown column differs."""

    @cache
    def is_harmless(key: str) -> bool:
        """A remark, or a field of a tiling."""
        return bool(_REMARKS.fullmatch(key)) or key in map(column_key, all_fields())

    alike: dict[Hashable, list[tuple[Row, dict[str, str]]]] = defaultdict(list)
    for row, name, job in rows:
        cells = {key: text.lower() for key, ours, text in _named_cells(row) if not (ours or is_harmless(key))}
        alike[job, name].append((row, cells))
        # Rows with names of their own may well differ in a label or a figure, but a flag speaks of the problem.
        alike[job].append((row, {key: text for key, text in cells.items() if text in TRUTHS}))
    for (first, expected), *others in alike.values():
        for row, cells in others:
            if keys := sorted({key for key, _ in cells.items() ^ expected.items()}):
                columns = ", ".join(map(row.spelling, keys))[:80]
                raise InputError(
                    f"{row.place} is the problem of {first.place} but for the unknown column {columns}. "
                    f"If that changes the problem, give it one of our names ({', '.join(_DECISIVE)}); if not, remove it"
                )


def unknown_columns(rows: list[Row], where: object) -> list[str]:
    """The filled columns that mean nothing here. One that nearly spells an absent, decisive column is an error."""
    row_with = {key: row for row in rows for key, name, _ in _named_cells(row) if not name}
    unknown = {key: row.spelling(key) for key, row in row_with.items()}
    known = {_COLUMN_OF.get(key) for row in rows for key in row.columns}
    for key, name in product(unknown, (name for name in _DECISIVE if name not in known)):
        wanted = column_key(name)
        if sorted(key) == sorted(wanted) or (
            len(key) < _LONG_KEY_LETTERS and SequenceMatcher(None, key, wanted).ratio() >= _MISSPELLING_LIKENESS
        ):
            raise InputError(
                f"{where}: unknown column {unknown[key]}. Did you mean {name}? If not, rename or remove it"
            )
    return list(unknown.values())
