"""ND and NZ. NZ pads a matrix to whole fractals, and stores them column by column, each row by row."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from autotune.core.arrays import parts_of

Cells: TypeAlias = NDArray[
    np.number[Any]
]  # the backend holds every element in the accumulator's type: float32 or int32


def to_nz(matrix: Cells, fractal_rows: int, fractal_columns: int) -> Cells:
    rows, columns = matrix.shape
    padded = np.pad(matrix, ((0, -rows % fractal_rows), (0, -columns % fractal_columns)))
    return padded.reshape(len(padded), -1, fractal_columns).transpose(1, 0, 2).ravel()


def from_nz(flat: Cells, rows: int, columns: int, fractal_columns: int) -> Cells:
    strips = flat.reshape(parts_of(columns, fractal_columns), -1, fractal_columns)
    return strips.transpose(1, 0, 2).reshape(strips.shape[1], -1)[:rows, :columns]
