"""A table's bytes as text."""

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO

import chardet

from autotune.core.errors import InputError
from autotune.core.textio import read_bytes

# What editors and spreadsheets save. Among all that chardet knows, a few letters are too little to choose by.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gb18030", "cp1252")
_BLOCK_BYTES = 2**12
_SAMPLE_BYTES = 2**17


def _sample(file: IO[bytes]) -> bytes:
    """The file from its first letters beyond ASCII, which may lie far down; without any, its start."""
    for block in iter(partial(file.read, _BLOCK_BYTES), b""):
        if not block.isascii():
            return block + file.read(_SAMPLE_BYTES)
    file.seek(0)
    return file.read(_BLOCK_BYTES)


@contextmanager
def open_text(path: Path) -> Iterator[IO[str]]:
    """A table's text, to be read in pieces and from its start again."""
    try:
        # A pipe cannot be read twice.
        with path.open("rb") if os.path.isfile(path) else io.BytesIO(read_bytes(path)) as file:
            if not (encoding := chardet.detect(_sample(file), include_encodings=_ENCODINGS)["encoding"]):
                raise InputError(f"{path} is not a text file; save it as UTF-8")
            file.seek(0)
            with io.TextIOWrapper(file, encoding) as text:
                yield text
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    except UnicodeDecodeError as error:
        near = error.object[max(error.start - 20, 0) : error.end + 20].decode(error.encoding, "replace")
        raise InputError(f"{path} is not {error.encoding} throughout, as in {near!r}; save it as UTF-8") from None
