"""Array types, and whole-number arithmetic on the float arrays that hold tilings and counts."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.floating[Any]]
Ints: TypeAlias = NDArray[np.integer[Any]]
Mask: TypeAlias = NDArray[np.bool_]
Numbers: TypeAlias = Floats | float  # one for each tiling, or one for all
Flags: TypeAlias = Mask | bool

TIME_DIGITS = 4  # times that agree to this many digits tie, on every machine


def ceil_div(value: Numbers, divisor: Numbers) -> Floats:
    quotient: Floats = np.ceil(value / divisor)
    return quotient


def round_up(value: Numbers, unit: Numbers) -> Floats:
    return ceil_div(value, unit) * unit


def remainder(value: Numbers, divisor: Numbers) -> Floats:
    """Several times quicker than `%` on floats."""
    rest: Floats = value - np.floor(value / divisor) * divisor
    return rest


def power_of_two_below(value: Numbers) -> Floats:
    """The largest power of two that is at most `value`, and 1 below that."""
    power: Floats = np.ldexp(0.5, np.frexp(np.maximum(value, 1))[1])
    return power


def parts_of(size: int, unit: int) -> int:
    """`ceil_div` for Python's integers, which stay exact at any size."""
    return -(-size // unit)


def rounded_us(times_us: Floats) -> Floats:
    decimals = TIME_DIGITS - 1 - np.floor(np.log10(times_us))
    # Only positive powers of ten are exact in every version of NumPy.
    up, down = 10.0 ** np.maximum(decimals, 0), 10.0 ** np.maximum(-decimals, 0)
    return np.asarray(np.round(times_us * up / down) * down / up)


def first_of_each(keys: NDArray[Any]) -> Ints:
    """Indices, in order, of the first entry with each key. Several times quicker than `unique` and its stable sort."""
    order = keys.argsort()
    in_order, is_new = keys[order], np.ones(len(keys), bool)
    is_new[1:] = in_order[1:] != in_order[:-1]
    firsts: Ints = np.minimum.reduceat(order, is_new.nonzero()[0])
    firsts.sort()
    return firsts
