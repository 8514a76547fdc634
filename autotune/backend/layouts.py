"""ND and NZ. NZ pads a matrix to whole fractals, and stores them column by column, each row by row."""

import numpy as np

from autotune.core.arrays import Array


def to_nz(matrix: Array, fractal_rows: int, fractal_columns: int) -> Array:
    rows, columns = matrix.shape
    padded = np.pad(matrix, ((0, -rows % fractal_rows), (0, -columns % fractal_columns)))
    return padded.reshape(len(padded), -1, fractal_columns).transpose(1, 0, 2).ravel()


def from_nz(flat: Array, rows: int, columns: int, fractal_columns: int) -> Array:
    strips = flat.reshape(-(-columns // fractal_columns), -1, fractal_columns)
    return strips.transpose(1, 0, 2).reshape(strips.shape[1], -1)[:rows, :columns]
