"""The columns that describe a problem and its target, under every spelling that people use."""

from collections.abc import Callable, Iterable
from dataclasses import fields
from difflib import SequenceMatcher
from itertools import product
from typing import Any

from autotune.errors import InputError
from autotune.files.tables import Row, column_key, positive_number, truth, whole_number
from autotune.request import ProblemOptions, TargetOptions

SIZES = ("M", "K", "N")
PARSERS: dict[type, Callable[[str], Any]] = {bool: truth, int: whole_number, str: str}
# Passing over a misspelling of one of these would change the problem in silence.
_DECISIVE = ("dtype", "out_dtype", "trans_a", "trans_b", "bias", "a_format", "b_format", "kernel")


def _calls(text: str) -> int:
    if (calls := whole_number(text)) < 0:
        raise InputError(f"{calls} is below 0")
    return calls


def _single(text: str) -> int:
    if whole_number(text) != 1:
        raise InputError(f"a batch of {text} is not supported; fold it into M if B is shared, or give it as count")
    return 1


_COLUMNS: dict[str, Callable[[str], Any]] = {
    "name": str,
    **dict.fromkeys(SIZES, whole_number),
    **{each.name: PARSERS[type(each.default)] for group in (ProblemOptions, TargetOptions) for each in fields(group)},
    "count": _calls,
    "profiled_us": positive_number,
    "profiled_op": str,
    "batch": _single,
    "b_dtype": str,
    "row_major_a": truth,
    "row_major_b": truth,
}
_SPELLINGS = {
    "name": ("layer", "label", "op_name"),
    "count": ("calls", "repeat", "repeats"),
    "dtype": ("in_dtype", "input_dtype", "a_dtype", "dtype_a", "data_type", "precision"),
    "b_dtype": ("dtype_b", "weight_dtype"),
    "out_dtype": ("output_dtype", "c_dtype", "dtype_c"),
    "trans_a": ("trans_a_flag", "transpose_a", "a_trans", "is_trans_a", "transpose_x1", "ta"),
    "trans_b": ("trans_b_flag", "transpose_b", "b_trans", "is_trans_b", "transpose_x2", "tb"),
    "bias": ("has_bias", "is_bias", "use_bias", "bias_flag"),
    "batch": ("b", "batch_size", "batch_count"),
    "chip": ("soc", "soc_version"),
}
_COLUMN_OF = {column_key(other): name for name in _COLUMNS for other in (name, *_SPELLINGS.get(name, ()))}


def known_cells(row: Row) -> dict[str, str]:
    """A row's filled cells under our names. All its bad cells are named together."""
    cells: dict[str, str] = {}
    faults = []
    for key, index in row.columns.items():
        if not ((name := _COLUMN_OF.get(key)) and (text := row.cells[index].strip())):
            continue
        try:
            value = _COLUMNS[name](text)
        except InputError as error:
            faults.append(f"column {name}: {error}")
            continue
        if name.startswith("row_major"):
            name, value = name.replace("row_major", "trans"), not value
        if cells.setdefault(name, str(value)) != str(value) and name != "name":
            faults.append(f"column {key} contradicts another column for {name}")
    if faults:
        raise InputError("; ".join(faults))
    return cells


def unknown_columns(keys: Iterable[str], where: object) -> list[str]:
    """The column keys that mean nothing here. One that nearly spells an absent, decisive column is an error."""
    given = dict.fromkeys(keys)
    unknown, known = [key for key in given if key and key not in _COLUMN_OF], set(map(_COLUMN_OF.get, given))
    for key, name in product(unknown, (name for name in _DECISIVE if name not in known)):
        wanted = column_key(name)
        if sorted(key) == sorted(wanted) or (len(key) < 20 and SequenceMatcher(None, key, wanted).ratio() >= 0.8):
            raise InputError(f"{where}: unknown column {key}. Did you mean {name}? If not, rename or remove it")
    return unknown
