"""Tables as people save them: CSV with any separator, or a workbook. Columns are read by name."""

import csv
import io
import logging
import math
import re
import unicodedata
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache, partial
from itertools import chain, islice, starmap
from pathlib import Path
from typing import IO, NamedTuple, TypeVar

from autotune.core.errors import InputError
from autotune.core.textio import read_bytes
from autotune.files.encodings import BYTE_ORDER_MARK, open_text

MAX_WORKBOOK_BYTES = 256 * 2**20
MAX_LINE_LETTERS = 2**20
MAX_ROWS = 1_000_000
MAX_NUMBER = 1e15  # as microseconds, decades; sums of such stay finite
MAX_TITLE_ROWS = 50
_SPREADSHEET_ERRORS = ("#REF!", "#N/A", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!")  # they start no comment
MAX_FAULTS_SHOWN = 50
MIN_HEADER_NAMES = 3  # a line with this many of the columns' names is no title
WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
SEPARATORS = ",;\t| "
NO_VALUE = ("N/A", "NA")  # as msprof writes an empty cell
TRUTHS = {
    **dict.fromkeys(("1", "1.0", "true", "yes", "y", "t"), True),
    **dict.fromkeys(("0", "0.0", "false", "no", "n", "f"), False),
}
_TOTAL = re.compile(r"((grand|sub)[ -]?)?totals?( *\(.*\)| +\w+)?|合计|总计|小计|汇总|总和|平均值?")
_SIZES = r"\d+(\.\.\d+)?(x\d+(\.\.\d+)?)+"  # as in 16x64x64 or 1..8x64x64
_STATISTIC = re.compile(r"sum|mean|average|avg")  # which a layer may be called too

Value = TypeVar("Value")
log = logging.getLogger("autotune")


class TableFault(InputError):
    """Found at one row, but of the whole table or of an option, and so told once."""


class NoHeader(InputError):
    """No row of the file has the columns that were asked for."""

    top = ""  # the text in which they were looked for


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
    text = unicodedata.normalize("NFKC", text)  # full-width digits, no-break spaces
    if grouped := re.fullmatch(r"[1-9]\d{0,2}([,.' ])\d{3}(\1\d{3})*(?!\1)[.,]\d+", text):  # 1,234.5 or 1.234,5
        text = text.replace(grouped[1], "")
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
    if text.lower() not in TRUTHS:
        raise InputError(f"{text[:40]!r} is neither true (1) nor false (0)")
    return TRUTHS[text.lower()]


class Row(NamedTuple):
    place: str  # file and line
    cells: list[str]
    columns: dict[str, int]  # by column_key; the same for all rows of a table
    header: Sequence[str] = ()  # as typed

    def spelling(self, key: str) -> str:
        return next((name for name in self.header if column_key(name) == key), key)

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
    left_out: Sequence[str] = ()  # the place and kind of each row that holds numbers but is no data

    def has(self, column: str) -> bool:
        return has_columns(self.header, [column])

    def note_left_out(self) -> None:
        for note in self.left_out:
            log.warning(note)


Lines = Iterator[tuple[int, list[str]]]


def has_columns(header: Iterable[str], columns: Iterable[str]) -> bool:
    return set(map(column_key, columns)) <= set(map(column_key, header))


def the_columns(names: Sequence[str]) -> str:
    return f"the {'columns' if len(names) > 1 else 'column'} {', '.join(names)}"


def is_comment(cells: list[str]) -> bool:
    return bool(cells) and cells[0].lstrip().startswith("#") and cells[0].strip() not in _SPREADSHEET_ERRORS


def _texts(file: IO[str], path: Path) -> Iterator[str]:
    file.seek(0)
    for line, text in enumerate(iter(partial(file.readline, MAX_LINE_LETTERS), ""), 1):
        if len(text) == MAX_LINE_LETTERS:
            raise InputError(f"{path}, line {line} is longer than the limit of {MAX_LINE_LETTERS:,} letters")
        yield text.removeprefix(BYTE_ORDER_MARK) if line == 1 else text


def _text_lines(file: IO[str], separator: str, path: Path) -> Lines:
    reader = csv.reader(_texts(file, path), delimiter=separator, skipinitialspace=True)
    try:
        for cells in reader:
            if separator == " " and cells[:1] == ["#"]:  # a comment, or a header as NumPy writes it: # M N K
                cells[:2] = ["".join(cells[:2])]
            yield reader.line_num, cells
    except csv.Error as error:
        raise InputError(f"{path}, line {reader.line_num}: {error}") from None


def _cell_text(cell: object) -> str:
    return str(cell).removesuffix(".0") if isinstance(cell, float) else str(cell)


def _sheets(path: Path) -> Iterator[Lines]:
    from python_calamine import CalamineError, CalamineWorkbook  # few tables are workbooks

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(read_bytes(path, MAX_WORKBOOK_BYTES)))
        for name in book.sheet_names:
            with warnings.catch_warnings():
                # It asks for load_merged_cells, which no release for Python 3.10 takes. We use no merged cells.
                warnings.filterwarnings("ignore", ".*load_merged_cells")
                sheet = book.get_sheet_by_name(name)
            if sheet.end and sheet.end[0] > MAX_ROWS:
                raise InputError(f"{path}: the sheet {name} has more than the limit of {MAX_ROWS:,} rows")
            yield enumerate((list(map(_cell_text, row)) for row in sheet.to_python(skip_empty_area=False)), 1)
    except CalamineError as error:
        raise InputError(f"{path} is not a readable workbook: {error}") from None


def _rows(path: Path, header: list[str], lines: Lines) -> Iterator[Row]:
    """The lines that hold something, comments and totals among them."""
    keys = [column_key(name) for name in header]
    if repeated := [name for index, name in enumerate(header) if keys[index] and keys[index] in keys[:index]]:
        raise InputError(f"{path}: the header has the column {repeated[0]} twice")
    columns = {key: index for index, key in enumerate(keys)}
    for line, cells in lines:
        if any(map(str.strip, cells[len(header) :])) and not is_comment(cells):
            raise InputError(f"{path}, line {line}: {len(cells)} cells under a header of {len(header)}")
        is_header = cells and cells[0].strip() == header[0] and list(map(column_key, cells)) == keys
        if any(map(str.strip, cells)) and not is_header:
            yield Row(f"{path}, line {line}", cells + [""] * (len(header) - len(cells)), columns, header)


def _under_header(path: Path, readings: Iterator[Lines], headers: Sequence[Sequence[str]]) -> tuple[list[str], Lines]:
    """The header and the lines below it, in the first reading that has one."""
    seen: list[list[str]] = []
    for lines in readings:
        top = list(islice(lines, MAX_TITLE_ROWS))
        found = [at for at, (_, cells) in enumerate(top) if any(has_columns(cells, each) for each in headers)]
        if found:
            at = min(found, key=lambda at: is_comment(top[at][1]))  # a comment is the header only for want of another
            return [cell.strip() for cell in top[at][1]], chain(top[at + 1 :], lines)
        seen += (cells for _, cells in top)
    lacks = ([name for name in each if not has_columns(cells, [name])] for cells in [[], *seen] for each in headers)
    missing = min(lacks, key=len)
    error = NoHeader(f"{path}: found no header with {the_columns(missing)}")
    error.top = "\n".join(map(" ".join, seen))
    raise error


@contextmanager
def open_table(path: Path, *headers: Sequence[str]) -> Iterator[tuple[list[str], Iterator[Row]]]:
    """The first row that has all the columns of one of `headers`, and the rows below it as they are read."""
    if path.suffix.lower() in WORKBOOKS:
        sheets = _sheets(path)
        header, lines = _under_header(path, sheets, headers)
        with suppress(NoHeader):
            _under_header(path, sheets, headers)
            log.warning(f"{path}: several sheets hold such a table; the first is read.")
        yield header, _rows(path, header, lines)
        return
    with open_text(path) as file:
        header, lines = _under_header(path, (_text_lines(file, each, path) for each in SEPARATORS), headers)
        yield header, _rows(path, header, lines)


def _label(row: Row) -> str:
    """The first cell that holds a word."""
    return next((cell for cell in row.cells if any(map(str.isalpha, cell))), "").lower().strip(" *:\uff1a")


def _is_total(row: Row, above: list[Row]) -> bool:
    if not _STATISTIC.fullmatch(label := _label(row)):
        return bool(_TOTAL.fullmatch(label))
    if not above or _label(above[-1]) == label:
        return False
    try:
        own, *others = ([each.required(size, whole_number) for size in "MKN"] for each in (row, *above))
    except InputError:
        return True
    divisor = 1 if label == "sum" else len(others)
    return own == [round(sum(sizes) / divisor) for sizes in zip(*others, strict=True)]


def table_of(path: Path, header: list[str], rows: Iterable[Row]) -> Table:
    """The rows that are data: neither comments nor totals."""
    kept: list[Row] = []
    left_out = []
    for row in rows:
        if is_comment(row.cells):
            if re.search(r"\d", "".join(row.cells)):
                left_out.append(f"{row.place} is left out: it starts with #.")
        elif _is_total(row, kept):
            left_out.append(f"{row.place} is left out: it is a row of totals.")
        else:
            kept.append(row)
        if len(kept) + len(left_out) > MAX_ROWS:
            raise InputError(f"{path} has more than the limit of {MAX_ROWS:,} rows")
    return Table(header, kept, left_out)


def read_table(path: Path, *headers: Sequence[str]) -> Table:
    """The table under the first row that has all the columns of one of `headers`."""
    with open_table(path, *headers) as (header, rows):
        return table_of(path, header, rows)


def bare_cells(line: str) -> list[str]:
    """The cells of a line that no header explains: `16 4096 6144`, `qkv;16;4096;6144` or `16x4096x6144`."""
    separator = next((each for each in ";\t|," if each in line), " ")
    line = re.sub(r"(?<=\d) *[xX*\u00d7] *(?=\d)", "x", line.strip())
    cells = [cell.strip(' "') for cell in line.split(separator) if cell or separator != " "]
    return [part for cell in cells for part in (cell.split("x") if re.fullmatch(_SIZES, cell) else [cell])]


def _bare_table(path: Path, header: list[str], lines: Lines) -> Table:
    comments = []
    for line, cells in lines:
        if is_comment(cells):
            comments.append((line, cells))
        elif any(cell[:1].isdigit() for cell in cells):
            return table_of(path, header, _rows(path, header, chain(comments, [(line, cells)], lines)))
        elif len(set(map(column_key, header)) & set(map(column_key, cells))) >= MIN_HEADER_NAMES:
            raise InputError(f"{path}, line {line} is a header, which names the columns; leave out --columns")
    return Table(header, [])


def read_headerless(path: Path, header: list[str]) -> Table:
    """A table whose columns the user has named. A title without numbers, and a comment after a row, are passed over."""
    if path.suffix.lower() in WORKBOOKS:
        return _bare_table(path, header, next(_sheets(path), iter(())))
    with open_text(path) as file:
        cells = ([text] if is_comment([text]) else bare_cells(text.partition("#")[0]) for text in _texts(file, path))
        return _bare_table(path, header, enumerate(cells, 1))


def each_parsed(rows: Iterable[Row], parse: Callable[[Row], Value]) -> Iterator[Value]:
    """The rows' values as they come, and at the end one error that names every bad row."""
    faults, bad_rows = [], 0
    for row in rows:
        try:
            yield parse(row)
        except TableFault:
            raise
        except InputError as error:
            if (bad_rows := bad_rows + 1) <= MAX_FAULTS_SHOWN:
                faults.append(f"{row.place}: {error}")
    if bad_rows > MAX_FAULTS_SHOWN:
        faults.append(f"and {bad_rows - MAX_FAULTS_SHOWN} more rows")
    if faults:
        raise InputError("\n".join(faults))


def parse_rows(rows: Iterable[Row], parse: Callable[[Row], Value]) -> list[Value]:
    """Every row's value, or one error that names every bad row."""
    return list(each_parsed(rows, parse))


def cell_text(cell: object) -> str:
    """The rows of groups are separated by spaces."""
    return "" if cell is None else " ".join(map(str, cell)) if isinstance(cell, tuple) else str(cell)


def _as_text(column: int, cell: object) -> object:
    """A spreadsheet would run a cell that starts like a formula, and a row that starts with # would be a comment."""
    is_formula = (
        isinstance(cell, str)
        and cell.lstrip().startswith(("=", "+", "-", "@"))
        and not re.fullmatch(r"[+-][\d.,]+", cell)
    )
    return f"'{cell}" if is_formula or (column == 0 and is_comment([str(cell)])) else cell_text(cell)


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    text, cells = io.StringIO(), [list(starmap(_as_text, enumerate(row))) for row in rows]
    if len(set(map(len, cells))) > 1:
        raise InputError("these rows have different columns, so they cannot be one table; write them separately")
    csv.writer(text, lineterminator="\n").writerows(cells)
    return text.getvalue()
