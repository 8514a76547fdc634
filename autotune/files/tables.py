"""Tables as people save them: CSV with any separator, or a workbook. Columns are read by name."""

import csv
import io
import logging
import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple, TypeVar

from autotune.errors import InputError
from autotune.textio import read_bytes, read_text

MAX_TABLE_BYTES = 256 * 2**20
MAX_ROWS = 1_000_000
MAX_NUMBER = 1e15  # as microseconds, decades; sums of such stay finite
MAX_TITLE_ROWS = 50
MAX_FAULTS_SHOWN = 50
MIN_HEADER_NAMES = 3  # a line with this many of the columns' names is no title
WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
_SEPARATORS = ",;\t| "
_TRUTHS = {
    **dict.fromkeys(("1", "1.0", "true", "yes", "y", "t"), True),
    **dict.fromkeys(("0", "0.0", "false", "no", "n", "f"), False),
}

Value = TypeVar("Value")


class NoHeader(InputError):
    """No row of the file has the columns that were asked for."""


@lru_cache(maxsize=4096)
def column_key(name: object) -> str:
    """`trans_b`, `transB` and `Trans B` are one column."""
    return re.sub(r"[\W_]", "", str(name).lower())


def whole_number(text: str) -> int:
    if re.fullmatch(r"\d{1,3}[.,]000", text):
        raise InputError(f"{text!r} could be {text[:-4]} or {text[:-4]}000; write it without the separator")
    if re.fullmatch(r"[1-9]\d{0,2}([,.'_\s])\d{3}(\1\d{3}){0,3}", text):
        return int(re.sub(r"\D", "", text))
    if match := re.fullmatch(r"([+-]?\d{1,18})([.,]0*)?", text):
        return int(match[1])
    raise InputError(f"{text[:40]!r} is not a whole number")


def positive_number(text: str) -> float:
    if re.fullmatch(r"[1-9]\d{0,2},\d{3}", text):
        raise InputError(f"the comma in {text!r} could mark decimals or thousands; write a point, or nothing")
    try:
        number = float(text.replace(",", "."))
    except ValueError:
        raise InputError(f"{text[:40]!r} is not a number") from None
    if not (math.isfinite(number) and number > 0):
        raise InputError(f"{text[:40]} is not a positive number")
    if number > MAX_NUMBER:
        raise InputError(f"{text[:40]} is above the limit of {MAX_NUMBER:g}")
    return number


def truth(text: str) -> bool:
    if text.lower() not in _TRUTHS:
        raise InputError(f"{text[:40]!r} is neither true (1) nor false (0)")
    return _TRUTHS[text.lower()]


class Row(NamedTuple):
    place: str  # file and line
    cells: list[str]
    columns: dict[str, int]  # by column_key; the same for all rows of a table

    def get(self, column: str, parse: Callable[[str], Value]) -> Value | None:
        """A cell's value; None if the cell is empty or the column absent."""
        index = self.columns.get(column_key(column), len(self.cells))
        text = self.cells[index].strip() if index < len(self.cells) else ""
        try:
            return parse(text) if text else None
        except InputError as error:
            raise InputError(f"column {column}: {error}") from None

    def required(self, column: str, parse: Callable[[str], Value]) -> Value:
        if (value := self.get(column, parse)) is None:
            raise InputError(f"column {column} is empty")
        return value


class Table(NamedTuple):
    header: list[str]
    rows: list[Row]

    def has(self, column: str) -> bool:
        return column_key(column) in map(column_key, self.header)


Lines = Iterator[tuple[int, list[str]]]


def _text_lines(text: str, separator: str, path: Path) -> Lines:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    try:
        for cells in reader:
            if separator == " " and cells[:1] == ["#"]:  # a comment, or a header as NumPy writes it: # M N K
                cells[:2] = ["".join(cells[:2])]
            yield reader.line_num, cells
    except csv.Error as error:
        raise InputError(f"{path}, line {reader.line_num}: {error}") from None


def _readings(path: Path) -> Iterator[Lines]:
    """Each way to see the file as rows: one per separator, or one per sheet."""
    if path.suffix.lower() not in WORKBOOKS:
        text = read_text(path, MAX_TABLE_BYTES)
        yield from (_text_lines(text, separator, path) for separator in _SEPARATORS)
        return
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(read_bytes(path, MAX_TABLE_BYTES)))
        for name in book.sheet_names:
            rows = book.get_sheet_by_name(name).to_python(skip_empty_area=False, nrows=MAX_ROWS + MAX_TITLE_ROWS + 1)
            yield enumerate(
                (
                    [str(cell).removesuffix(".0") if isinstance(cell, float) else str(cell) for cell in row]
                    for row in rows
                ),
                1,
            )
    except CalamineError as error:
        raise InputError(f"{path} is not a readable workbook: {error}") from None


def _table(path: Path, header: list[str], lines: Lines) -> Table:
    keys = [column_key(name) for name in header]
    if repeated := [name for index, name in enumerate(header) if keys[index] and keys[index] in keys[:index]]:
        raise InputError(f"{path}: the header has the column {repeated[0]} twice")
    columns, rows = {key: index for index, key in enumerate(keys)}, []
    for line, cells in lines:
        if any(cell.strip() for cell in cells[len(header) :]) and not cells[0].startswith("#"):
            raise InputError(f"{path}, line {line}: {len(cells)} cells under a header of {len(header)}")
        if (
            any(cell.strip() for cell in cells)
            and cells != header
            and not (cells[0].startswith("#") and len(cells) < len(header))
        ):
            rows.append(Row(f"{path}, line {line}", cells + [""] * (len(header) - len(cells)), columns))
        if len(rows) > MAX_ROWS:
            raise InputError(f"{path} has more than the limit of {MAX_ROWS:,} rows")
    return Table(header, rows)


def read_table(path: Path, *headers: Sequence[str]) -> Table:
    """The table under the first row that has all the columns of one of `headers`."""
    fewest_missing = list(headers[0])

    def header_in(lines: Lines) -> list[str]:
        nonlocal fewest_missing
        for _, cells in islice(lines, MAX_TITLE_ROWS):
            keys = set(map(column_key, cells))
            missing = min(([name for name in header if column_key(name) not in keys] for header in headers), key=len)
            if not missing:
                return [cell.strip() for cell in cells]
            fewest_missing = min(fewest_missing, missing, key=len)
        return []

    readings = _readings(path)
    for lines in readings:
        if header := header_in(lines):
            if path.suffix.lower() in WORKBOOKS and any(map(header_in, readings)):
                logging.getLogger("autotune").warning(f"{path}: several sheets hold such a table; the first is read.")
            return _table(path, header, lines)
    raise NoHeader(
        f"{path}: found no header with the column{'s' * (len(fewest_missing) > 1)} {', '.join(fewest_missing)}"
    )


def bare_cells(line: str) -> list[str]:
    """The cells of a line that no header explains: `16 4096 6144`, `qkv;16;4096;6144` or `16x4096x6144`."""
    separator = next((each for each in ";\t|," if each in line), " ")
    line = re.sub(r"(?<=\d) *[xX*\u00d7] *(?=\d)", "x", line.strip())
    cells = [cell.strip(' "') for cell in line.split(separator) if cell or separator != " "]
    return [part for cell in cells for part in (cell.split("x") if re.fullmatch(r"\d+(x\d+)+", cell) else [cell])]


def read_headerless(path: Path, header: list[str]) -> Table:
    """A table whose columns the user has named. Comments, and a title without numbers, are passed over."""
    if path.suffix.lower() in WORKBOOKS:
        lines = next(_readings(path))
    else:
        texts = enumerate(io.StringIO(read_text(path, MAX_TABLE_BYTES), newline=None), 1)
        lines = ((line, bare_cells(text.partition("#")[0])) for line, text in texts)
    for line, cells in lines:
        if any(cell[:1].isdigit() for cell in cells):
            return _table(path, header, chain([(line, cells)], lines))
        if len(set(map(column_key, header)) & set(map(column_key, cells))) >= MIN_HEADER_NAMES:
            raise InputError(f"{path}, line {line} is a header, which names the columns; leave out --columns")
    return Table(header, [])


def parse_rows(rows: Iterable[Row], parse: Callable[[Row], Value]) -> list[Value]:
    """Every row's value, or one error that names every bad row."""
    values, faults = [], []
    for row in rows:
        try:
            values.append(parse(row))
        except InputError as error:
            faults.append(f"{row.place}: {error}")
    if faults:
        more = [f"and {len(faults) - MAX_FAULTS_SHOWN} more rows"] * (len(faults) > MAX_FAULTS_SHOWN)
        raise InputError("\n".join(faults[:MAX_FAULTS_SHOWN] + more))
    return values


def _as_text(cell: object) -> object:
    """A spreadsheet would run a cell that starts like a formula."""
    risky = (
        isinstance(cell, str)
        and cell.lstrip().startswith(("=", "+", "-", "@"))
        and not re.fullmatch(r"[+-][\d.,]+", cell)
    )
    return f"'{cell}" if risky else cell


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(_as_text, row) for row in rows)
    return text.getvalue()
