"""How a matmul is cut: one tiling, or many as a struct of arrays. The kernel says which fields there are."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from autotune.core.arrays import Floats, Ints, Mask

_HASH_SHIFT, _HASH_FACTOR = np.uint64(29), np.uint64(0x9E3779B97F4A7C15)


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
    def of(cls, *tilings: Tiling) -> Tilings:
        return cls(**{name: [tiling[name] for tiling in tilings] for name in tilings[0]})

    @classmethod
    def join(cls, parts: Sequence[Tilings]) -> Tilings:
        return cls(**{name: np.concatenate([part.columns[name] for part in parts]) for name in parts[0].columns})

    def __getattr__(self, name: str) -> Floats:
        """Declares the columns, which are attributes, to type checkers."""
        raise AttributeError(name)

    def __len__(self) -> int:
        return self._rows

    def __getitem__(self, rows: slice | Mask | Ints | list[int]) -> Tilings:
        picked: Any = np.flatnonzero(rows) if isinstance(rows, np.ndarray) and rows.dtype == bool else rows
        return Tilings(**{name: column[picked] for name, column in self.columns.items()})

    def replace(self, **columns: ArrayLike) -> Tilings:
        return Tilings(**{**self.columns, **columns})

    def without(self, fields: Container[str]) -> Tilings:
        return Tilings(**{name: column for name, column in self.columns.items() if name not in fields})

    def in_order(self, fields: Iterable[str]) -> Tilings:
        """Those columns alone, and in that order."""
        return Tilings(**{name: self.columns[name] for name in fields})

    def row(self, index: int | np.integer[Any]) -> Tiling:
        return Tiling({name: int(column[index]) for name, column in self.columns.items()})

    def hashes(self, fields: Iterable[str] | None = None) -> NDArray[np.uint64]:
        """Of each row's `fields` (default: all). They sort far quicker than whole rows do."""
        hashes = np.zeros(len(self), np.uint64)
        for name in sorted(self.columns) if fields is None else fields:
            hashes = (hashes ^ hashes >> _HASH_SHIFT) * _HASH_FACTOR + self.columns[name].astype(np.uint64)
        return hashes

    def first_of_each(self, fields: Iterable[str] | None = None) -> Ints:
        """Indices, in order, of the first row with each combination of `fields`."""
        return np.sort(np.unique(self.hashes(fields), return_index=True)[1])

    def distinct(self) -> Tilings:
        return self[self.first_of_each()]
