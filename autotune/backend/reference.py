"""The plain matmul that every result is compared with."""

import numpy as np

from autotune.backend.conversions import Scales
from autotune.backend.jit import entry
from autotune.backend.layouts import Cells
from autotune.core.arrays import Floats
from autotune.core.groups import Routing

PLAIN_MACS = 2**22  # beyond so many, NumPy's BLAS takes the place of the three loops, in a tenth of the time


@entry(fastmath={"reassoc", "contract"})
def _three_loops(a: Cells, b_transposed: Cells, bias: Cells, c: Cells, m: int, k: int, n: int) -> None:
    for i in range(m):
        for j in range(n):
            total, row, column = bias[j], a[i * k : (i + 1) * k], b_transposed[j * k : (j + 1) * k]
            for p in range(k):
                total += row[p] * column[p]
            c[i * n + j] = total


def reference(a: Cells, b: Cells, bias: Cells | None = None) -> Cells:
    """a[M,K] @ b[K,N] + bias[N], in a's type. One accumulator per output starts from the bias."""
    (m, k), n = a.shape, b.shape[1]
    c = np.empty(m * n, a.dtype)
    _three_loops(a.ravel(), b.T.ravel(), np.zeros(n, a.dtype) if bias is None else bias.ravel(), c, m, k, n)
    return c.reshape(m, n)


def _exact_product(a: Cells, b: Cells, bias: Cells | None) -> Cells:
    """Of whole numbers whose sums a's type holds, so that any order of adding gives the same."""
    if a.size * b.shape[1] <= PLAIN_MACS:
        return reference(a, b, bias)
    product = a @ b if a.dtype == np.float32 else (a.astype(float) @ b.astype(float)).astype(a.dtype)
    return product if bias is None else product + bias


def grouped_reference(routing: Routing, a: Cells, b: Cells, bias: Cells | None) -> Cells:
    """Each group's rows of `a`, times its own of b[G,K,N], plus its own of bias[G,N]. All are small whole numbers."""
    rows = np.split(a, np.cumsum(routing)[:-1])
    return np.vstack([_exact_product(own, b[g], None if bias is None else bias[g]) for g, own in enumerate(rows)])


def scaled_reference(routing: Routing, sums: Cells, scales: Scales) -> Floats:
    """In float64, and not rounded."""
    scaled: Floats = sums.astype(np.float64) * np.repeat(scales.channel.astype(np.float64), routing, axis=0)
    return scaled if scales.token is None else scaled * scales.token[:, None]
