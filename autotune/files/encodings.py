"""A table's bytes as text."""

import io
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO

import chardet

from autotune.core.errors import InputError
from autotune.core.textio import read_bytes

BYTE_ORDER_MARK = "\ufeff"
# With the byte order named, a mark is a character like any other, and can be written back as it was.
_UNICODE = ("utf-8", "utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
# What editors and spreadsheets save. Among all that chardet knows, a few letters are too little to choose by.
_ENCODINGS = (*_UNICODE, "gb18030", "cp1252")
_BLOCK_BYTES = 2**12
_SAMPLE_BYTES = 2**17


def _sample(file: IO[bytes]) -> bytes:
    """The file from its first letters beyond ASCII, which may lie far down; without any, its start."""
    for block in iter(partial(file.read, _BLOCK_BYTES), b""):
        if not block.isascii():
            return block + file.read(_SAMPLE_BYTES)
    file.seek(0)
    return file.read(_BLOCK_BYTES)


def encoding_of(file: IO[bytes], path: Path) -> str:
    sample = _sample(file)
    if marked := [each for each in _UNICODE if sample.startswith(BYTE_ORDER_MARK.encode(each))]:
        return marked[0]
    if re.fullmatch(rb"[\t\r\n -~]*", sample):
        return "utf-8"
    if not (encoding := chardet.detect(sample, include_encodings=_ENCODINGS)["encoding"]):
        raise InputError(f"{path} is not a text file; save it as UTF-8")
    return encoding


@contextmanager
def open_text(path: Path) -> Iterator[IO[str]]:
    """A table's text, to be read in pieces and from its start again. It may start with a byte-order mark."""
    try:
        # A pipe cannot be read twice.
        with path.open("rb") if os.path.isfile(path) else io.BytesIO(read_bytes(path)) as file:
            encoding = encoding_of(file, path)
            file.seek(0)
            with io.TextIOWrapper(file, encoding) as text:
                yield text
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    except UnicodeDecodeError as error:
        near = error.object[max(error.start - 20, 0) : error.end + 20].decode(error.encoding, "replace")
        raise InputError(f"{path} is not {error.encoding} throughout, as in {near!r}; save it as UTF-8") from None
