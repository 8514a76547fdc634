import numpy as np
import pytest

from autotune.backend.microkernel import multiply_add


@pytest.mark.parametrize("dtype", [np.float32, np.int32])
@pytest.mark.parametrize("rows, cols, depth", [(16, 16, 1), (32, 48, 7), (48, 16, 130)])
def test_multiply_add_adds_the_product_and_touches_nothing_else(dtype, rows, cols, depth):
    rng = np.random.default_rng(0)
    a, b, c = (rng.integers(-99, 99, shape) for shape in [(rows, depth), (depth, cols), (rows + 1, cols)])
    got = c.astype(dtype).ravel()
    multiply_add(a.astype(dtype).ravel(), b.astype(dtype).ravel(), got, rows, cols, depth)
    c[:rows] += a @ b
    np.testing.assert_array_equal(got, c.ravel())
