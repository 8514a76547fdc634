"""How a matmul is cut: one tiling, or many as a struct of arrays. Fields keep the vendor's names."""

from __future__ import annotations

from collections.abc import Container, Iterable, Sequence
from typing import Annotated, Any

import msgspec
import numpy as np

from autotune.arrays import Array

Int32 = Annotated[int, msgspec.Meta(ge=-(2**31), lt=2**31)]


class Tiling(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    usedCoreNum: Int32
    singleCoreM: Int32
    singleCoreN: Int32
    singleCoreK: Int32
    baseM: Int32
    baseN: Int32
    baseK: Int32
    stepM: Int32
    stepN: Int32
    stepKa: Int32
    stepKb: Int32
    depthA1: Int32
    depthB1: Int32
    iterateOrder: Int32
    dbL0A: Int32
    dbL0B: Int32
    dbL0C: Int32
    # MatMulV3 only
    l2MTileCnt: Int32 | None = None
    l2NTileCnt: Int32 | None = None
    l2MTileBlock: Int32 | None = None
    l2NTileBlock: Int32 | None = None
    l2IterateOrder: Int32 | None = None
    tilingEnable: Int32 | None = None
    # This CPU only: whether each operand is packed (1) or read in place (0), and the fp32 lanes of a vector
    packA: Int32 | None = None
    packB: Int32 | None = None
    vectorLanes: Int32 | None = None

    def fields(self) -> dict[str, int]:
        """The fields that this tiling's kernel has."""
        return msgspec.to_builtins(self)

    def changes_from(self, other: Tiling) -> dict[str, int]:
        return {field: value for field, value in self.fields().items() if value != getattr(other, field)}


CUBE_FIELDS = Tiling.__struct_fields__[:17]
V3_FIELDS = Tiling.__struct_fields__[:23]


class Tilings:
    """Many tilings, whole or still growing, as one array per field.

    The arrays are float64: exact for every count that a Problem allows, quicker to divide than integers, and unable
    to wrap round on a wild hand-written tiling.
    """

    def __init__(self, **columns: Any) -> None:
        arrays = {name: np.asarray(column, np.float64) for name, column in columns.items()}
        rows = next((len(column) for column in arrays.values() if column.ndim), 1)
        self.columns = {name: column if column.ndim else np.full(rows, column) for name, column in arrays.items()}
        self._rows = rows
        self.__dict__.update(self.columns)

    @classmethod
    def of(cls, *tilings: Tiling) -> Tilings:
        return cls(**{name: [getattr(tiling, name) for tiling in tilings] for name in tilings[0].fields()})

    @classmethod
    def join(cls, parts: Sequence[Tilings]) -> Tilings:
        return cls(**{name: np.concatenate([part.columns[name] for part in parts]) for name in parts[0].columns})

    def __getattr__(self, name: str) -> Array:
        """Declares the columns, which are attributes, to type checkers."""
        raise AttributeError(name)

    def __len__(self) -> int:
        return self._rows

    def __getitem__(self, rows: Any) -> Tilings:
        """The rows that a slice, a mask or an array of indices selects."""
        if isinstance(rows, np.ndarray) and rows.dtype == bool:
            rows = np.flatnonzero(rows)
        return Tilings(**{name: column[rows] for name, column in self.columns.items()})

    def replace(self, **columns: Any) -> Tilings:
        return Tilings(**{**self.columns, **columns})

    def without(self, fields: Container[str]) -> Tilings:
        return Tilings(**{name: column for name, column in self.columns.items() if name not in fields})

    def row(self, index: int) -> Tiling:
        return Tiling(**{name: int(column[index]) for name, column in self.columns.items()})

    def keys(self, fields: Iterable[str] | None = None) -> Array:
        """A 64-bit hash of each row's `fields` (default: all), which sorts far quicker than whole rows do."""
        key = np.zeros(len(self), np.uint64)
        for name in sorted(self.columns) if fields is None else fields:
            key = (key ^ key >> np.uint64(29)) * np.uint64(0x9E3779B97F4A7C15) + self.columns[name].astype(np.uint64)
        return key

    def first_of_each(self, fields: Iterable[str] | None = None) -> Array:
        """Indices, in order, of the first row with each combination of `fields`."""
        return np.sort(np.unique(self.keys(fields), return_index=True)[1])
