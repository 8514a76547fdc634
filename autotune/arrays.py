"""Whole-number arithmetic on the float arrays that hold tilings and counts."""

from typing import Any, TypeAlias

import numpy as np

Array: TypeAlias = Any  # a NumPy array, or a scalar that broadcasts against one


def ceil_div(value: Array, divisor: Array) -> Array:
    return np.ceil(value / divisor)


def round_up(value: Array, unit: Array) -> Array:
    return np.ceil(value / unit) * unit


def remainder(value: Array, divisor: Array) -> Array:
    """Several times quicker than `%` on floats."""
    return value - np.floor(value / divisor) * divisor


def power_of_two_below(value: Array) -> Array:
    """The largest power of two that is at most `value`, and 1 below that."""
    return np.ldexp(0.5, np.frexp(np.maximum(value, 1))[1])
