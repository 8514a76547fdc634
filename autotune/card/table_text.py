"""Adds rows to a user's text table in its own separator, line ends and encoding, and leaves its other lines alone."""

import csv
import io
from collections.abc import Iterable, Sequence
from itertools import product
from pathlib import Path

from autotune.core.errors import InputError
from autotune.core.outputs import append, write_atomically
from autotune.core.textio import read_bytes
from autotune.files.encodings import BYTE_ORDER_MARK, encoding_of
from autotune.files.tables import MAX_TITLE_ROWS, SEPARATORS, column_key, is_comment


def _column_keys(line: str, separator: str) -> list[str]:
    if separator == " ":
        line = line.strip("# " + BYTE_ORDER_MARK)  # a header as NumPy writes it: # M N K
    return [column_key(name) for name in next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])]


class TableText:
    """The text of the table whose header has the `required` columns. A missing or empty file becomes plain CSV."""

    def __init__(self, path: Path, required: Sequence[str]) -> None:
        self._path = path
        self._encoding, self._separator, self._line_end = "utf-8", ",", "\n"
        self._keys: list[str] = []  # of the header's columns
        self._ends_midline = False
        if not (data := read_bytes(path) if path.exists() else b""):
            return
        self._encoding = encoding_of(io.BytesIO(data), path)
        lines, wanted = self._lines(data), set(map(column_key, required))
        # A comment is the header only for want of another.
        top = sorted(lines[:MAX_TITLE_ROWS], key=lambda line: is_comment([line.lstrip(BYTE_ORDER_MARK)]))
        for line, separator in product(top, SEPARATORS):
            header = line.rstrip("\r\n")
            if wanted <= set(keys := _column_keys(header, separator)):
                self._keys, self._separator, self._line_end = keys, separator, line[len(header) :] or "\n"
                self._ends_midline = not lines[-1].endswith(("\r", "\n"))
                return
        raise InputError(f"cannot add rows to {path}: its header is not one line of text; name another file")

    def _lines(self, data: bytes) -> list[str]:
        return list(io.StringIO(data.decode(self._encoding, "surrogateescape"), newline=""))

    def encoded(self, text: str) -> bytes:
        try:
            return text.encode(self._encoding, "surrogateescape")
        except UnicodeError:
            raise InputError(
                f"{self._path} is in {self._encoding}, which cannot hold {text!r}; save it as UTF-8"
            ) from None

    def _joined(self, cells: Iterable[str]) -> str:
        """The csv module would leave an empty cell bare, and between spaces it would vanish."""

        def quoted(cell: str) -> str:
            is_plain = not set(cell) & set(self._separator + '"\r\n') and (cell or self._separator != " ")
            return cell if is_plain else '"' + cell.replace('"', '""') + '"'

        return self._separator.join(map(quoted, cells))

    def _widened(self, line: str, columns: list[str]) -> str:
        """A header gains the columns; tables that were joined have several. Old rows are read as empty there."""
        text = line.rstrip("\r\n")
        if _column_keys(text, self._separator) != self._keys:
            return line
        return text + self._separator + self._joined(columns) + line[len(text) :]

    def add(self, rows: list[dict[str, str]]) -> None:
        """A column that the table lacks is added, or a row would lose its chip, its type or its state of L2."""
        lacking = [
            name for name, cell in rows[0].items() if column_key(name) not in self._keys and (cell or not self._keys)
        ]
        keys = [*self._keys, *map(column_key, lacking)]
        keyed = ({column_key(name): cell for name, cell in row.items()} for row in rows)
        added = self._line_end if self._ends_midline else ""
        added += "".join(self._joined(row.get(key, "") for key in keys) + self._line_end for row in keyed)
        if not self._keys:
            write_atomically(self._path, self.encoded(self._joined(lacking) + self._line_end + added))
        elif lacking:
            old = "".join(self._widened(line, lacking) for line in self._lines(read_bytes(self._path)))
            write_atomically(self._path, self.encoded(old + added))
        else:
            append(self._path, self.encoded(added))
        self._keys, self._ends_midline = keys, False
