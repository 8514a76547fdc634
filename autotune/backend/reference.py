"""The plain matmul that every result is compared with."""

import numpy as np

from autotune.backend.jit import compiled
from autotune.backend.layouts import Cells


@compiled(fastmath={"reassoc", "contract"})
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
    _three_loops(a.ravel(), b.T.ravel(), np.zeros(n, a.dtype) if bias is None else bias, c, m, k, n)
    return c.reshape(m, n)
