import ctypes

import numpy as np
import pytest

from autotune.backend.microkernel import FLAT_TILE, multiply_add
from autotune.backend.products import Product


@pytest.mark.parametrize("dtype", [np.float32, np.int32])
@pytest.mark.parametrize("rows, cols, depth", [(16, 16, 1), (32, 48, 7), (48, 16, 130)])
def test_multiply_add_adds_the_product_and_touches_nothing_else(dtype, rows, cols, depth):
    rng = np.random.default_rng(0)
    a, b, c = (rng.integers(-99, 99, shape) for shape in [(rows, depth), (depth, cols), (rows + 1, cols)])
    got = c.astype(dtype).ravel()
    a_cells, b_cells, address = (
        a.astype(dtype),
        b.astype(dtype),
        multiply_add(FLAT_TILE._replace(product=Product.MULTIPLY if dtype is np.int32 else Product.FMA)),
    )
    call = ctypes.CFUNCTYPE(None, *[ctypes.c_int64] * 6)(address)
    call(a_cells.ctypes.data, b_cells.ctypes.data, got.ctypes.data, rows, cols, depth)
    c[:rows] += a @ b
    np.testing.assert_array_equal(got, c.ravel())
