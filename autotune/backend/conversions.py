"""What changes a value on its way into the cube or out of it: rounding to HF32, and dequantisation."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from autotune.backend.layouts import Cells
from autotune.backend.plan import Calls, Plan
from autotune.core.dtype import DType

BF16_MANTISSA_BITS = 7
HF32_MANTISSA_BITS = 10  # the vendor does not confirm it for Atlas A2 and A3


class Scales(NamedTuple):
    channel: NDArray[np.float32]  # by [group, column]; with a scale per tensor, one column serves all
    token: NDArray[np.float32] | None = None  # by row


def _with_mantissa(values: Cells, bits: int) -> NDArray[np.float32]:
    """To the nearest, and ties to even."""
    mantissa, exponent = np.frexp(values)
    steps = 2 ** (bits + 1)
    return np.asarray(np.ldexp(np.rint(mantissa * steps) / steps, exponent), np.float32)


def rounded_to_hf32(values: Cells) -> Cells:
    return _with_mantissa(values, HF32_MANTISSA_BITS)


def _rounded(values: NDArray[np.float32], dtype: DType) -> NDArray[Any]:
    if dtype is DType.int8:
        return np.asarray(np.clip(np.rint(values), -128, 127), np.int8)
    if dtype is DType.bf16:
        return _with_mantissa(values, BF16_MANTISSA_BITS)  # ml_dtypes takes longer to load than a search
    return values.astype(np.float16)


def dequantised(plan: Plan, calls: Calls, sums: Cells, scales: Scales) -> NDArray[np.float32]:
    """Each call scales its own box of the int32 sums in fp32, and rounds it to C's type. What none wrote is NaN."""
    c = np.full(sums.shape, np.nan, np.float32)
    channel = np.broadcast_to(scales.channel, (len(scales.channel), sums.shape[1]))
    for group, m0, m, n0, n in np.array([plan.groups_at(calls.m0), calls.m0, calls.m, calls.n0, calls.n]).T.tolist():
        rows, columns = slice(m0, m0 + m), slice(n0, n0 + n)
        box = sums[rows, columns].astype(np.float32) * channel[group, columns]
        if scales.token is not None:
            box *= scales.token[rows, None]
        c[rows, columns] = _rounded(box, plan.problem.out_dtype)
    return c
