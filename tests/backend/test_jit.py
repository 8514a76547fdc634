"""What passes between Python and compiled code."""

import subprocess
import sys
from typing import NamedTuple

import numpy as np
import pytest

from autotune.backend.jit import compiled, entry


class Box(NamedTuple):
    scale: int
    is_negated: bool
    cells: np.ndarray


@compiled
def signed(box):
    return -box.scale if box.is_negated else box.scale


@entry()
def add_scaled(box, corner, out):
    for row in range(corner[0], box.cells.shape[0]):
        for column in range(corner[1], box.cells.shape[1]):
            out[row] += signed(box) * box.cells[row, column]
    return box.cells.size


@entry()
def count_up(step):
    total = 0
    for value in range(0, 10, step):
        total += value
    return total


@pytest.mark.parametrize("dtype", [np.float32, np.int64])
def test_tuples_flags_and_arrays_arrive_whole(dtype):
    cells, out = np.arange(12, dtype=dtype).reshape(3, 4), np.zeros(3)
    assert add_scaled(Box(np.int64(3), True, cells), (1, 2), out) == 12
    assert out.tolist() == [0, -3 * (6 + 7), -3 * (10 + 11)]


def test_what_would_be_misread_is_refused():
    with pytest.raises(ValueError, match="contiguous"):
        add_scaled(Box(1, False, np.ones((4, 4)).T), (0, 0), np.zeros(4))
    with pytest.raises(TypeError):
        count_up(1.5)


def test_an_error_in_compiled_code_is_raised():
    assert count_up(3) == 18
    with pytest.raises(RuntimeError, match="count_up"):
        count_up(0)


def test_with_code_on_disk_numba_stays_unloaded():
    code = "import sys, numpy, autotune; autotune.tune(64, 64, 64); autotune.matmul(*numpy.ones((2, 8, 8), 'f'))"
    command = [sys.executable, "-c", f"{code}; print('numba' in sys.modules)"]
    subprocess.run(command, check=True, capture_output=True)
    assert subprocess.check_output(command, text=True).strip() == "False"
