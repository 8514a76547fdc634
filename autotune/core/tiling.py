"""How a matmul is cut: one tiling, or many as a struct of arrays. The kernel says which fields there are."""

from __future__ import annotations

import hashlib
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from autotune.core.arrays import Floats, Ints, Mask, first_of_each

_MOST_COLUMNS = 64
_HASH_FACTORS = np.frombuffer(hashlib.shake_128().digest(8 * _MOST_COLUMNS), "<i8") | 1  # odd, and otherwise random


class Tiling(Mapping[str, int]):
    """Whole numbers under the kernel's own names, each of which is an attribute too. It cannot be changed."""

    __slots__ = ("_fields", "_hash")
    _fields: dict[str, int]
    _hash: int

    def __init__(self, fields: Mapping[str, int] | None = None, /, **more: int) -> None:
        self._fields = {**(fields or {}), **more}
        self._hash = hash(frozenset(self._fields.items()))

    def __getitem__(self, name: str) -> int:
        return self._fields[name]

    def __getattr__(self, name: str) -> int:
        if name not in self._fields:
            raise AttributeError(f"this tiling has no field {name}")
        return self._fields[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._fields)

    def __len__(self) -> int:
        return len(self._fields)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tiling) and self._fields == other._fields

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[type[Tiling], tuple[dict[str, int]]]:
        return Tiling, (self._fields,)

    def __repr__(self) -> str:
        return f"Tiling({assignments(self, ', ')})"

    def fields(self) -> dict[str, int]:
        return dict(self._fields)

    def changes_from(self, other: Tiling) -> dict[str, int]:
        return {name: value for name, value in self._fields.items() if value != other[name]}


def assignments(fields: Mapping[str, int], separator: str = " ") -> str:
    return separator.join(f"{name}={value}" for name, value in fields.items())


class Tilings:
    """Many tilings, whole or still growing, as one array per field.

    The arrays are float64: exact for every count that a Problem allows, quicker to divide than integers, and unable
    to wrap round on a wild hand-written tiling.
    """

    def __init__(self, **columns: ArrayLike) -> None:
        arrays = {name: np.asarray(column, np.float64) for name, column in columns.items()}
        rows = next((len(column) for column in arrays.values() if column.ndim), 1)
        self.columns = {name: column if column.ndim else np.full(rows, column) for name, column in arrays.items()}
        self._rows = rows
        self.__dict__.update(self.columns)

    @classmethod
    def _of_columns(cls, columns: dict[str, Floats], rows: int) -> Tilings:
        """Of arrays that are known to be right, in a fraction of the time."""
        t = cls.__new__(cls)
        t.__dict__.update(columns, columns=columns, _rows=rows)
        return t

    @classmethod
    def of(cls, *tilings: Tiling) -> Tilings:
        names = list(tilings[0])
        table = np.array([[tiling._fields[name] for tiling in tilings] for name in names], np.float64)
        return cls._of_columns(dict(zip(names, table, strict=True)), len(tilings))

    @classmethod
    def alone(cls, tiling: Tiling) -> Tilings:
        """With numbers in place of arrays, for the rules: they judge it in half the time. It cannot be indexed."""
        numbers: dict[str, Any] = {name: np.float64(value) for name, value in tiling._fields.items()}
        return cls._of_columns(numbers, 1)

    @classmethod
    def join(cls, parts: Sequence[Tilings]) -> Tilings:
        if len(parts) == 1:
            return parts[0]
        columns = {name: np.concatenate([part.columns[name] for part in parts]) for name in parts[0].columns}
        return cls._of_columns(columns, sum(map(len, parts)))

    def __getattr__(self, name: str) -> Floats:
        """Declares the columns, which are attributes, to type checkers."""
        raise AttributeError(name)

    def __len__(self) -> int:
        return self._rows

    def __getitem__(self, rows: slice | Mask | Ints | list[int]) -> Tilings:
        picked: Any = rows.nonzero()[0] if isinstance(rows, np.ndarray) and rows.dtype == bool else rows
        columns = {name: column[picked] for name, column in self.columns.items()}
        return self._of_columns(columns, len(next(iter(columns.values()))) if columns else 1)

    def replace(self, **columns: ArrayLike) -> Tilings:
        if not self.columns.keys() - columns.keys():
            return Tilings(**{**self.columns, **columns})
        arrays = {name: np.asarray(column, np.float64) for name, column in columns.items()}
        whole = {name: column if column.ndim else np.full(self._rows, column) for name, column in arrays.items()}
        return self._of_columns(self.columns | whole, self._rows)

    def without(self, fields: Container[str]) -> Tilings:
        columns = {name: column for name, column in self.columns.items() if name not in fields}
        return self._of_columns(columns, self._rows if columns else 1)

    def in_order(self, fields: Iterable[str]) -> Tilings:
        """Those columns alone, and in that order."""
        return Tilings(**{name: self.columns[name] for name in fields})

    def row(self, index: int | np.integer[Any]) -> Tiling:
        return Tiling({name: int(column[index]) for name, column in self.columns.items()})

    def hashes(self, fields: Iterable[str] | None = None) -> NDArray[np.uint64]:
        """Of each row's `fields` (default: all). They sort far quicker than whole rows do."""
        names = sorted(self.columns) if fields is None else list(fields)
        table = np.array([self.columns[name] for name in names], np.int64).reshape(len(names), len(self))
        table *= _HASH_FACTORS[: len(names), None]
        hashes: NDArray[np.uint64] = table.view(np.uint64).sum(axis=0)
        return hashes

    def first_of_each(self, fields: Iterable[str] | None = None) -> Ints:
        """Indices, in order, of the first row with each combination of `fields`."""
        return first_of_each(self.hashes(fields))

    def distinct(self) -> Tilings:
        rows = self.first_of_each()
        return self if len(rows) == len(self) else self[rows]
