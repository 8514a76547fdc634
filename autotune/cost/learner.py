"""A Gaussian process that is a sum of parts. The shipped correction, `calibrate` and the sampler all use it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np

from autotune.core.arrays import Floats, Numbers

Where = TypeVar("Where")

LEAST_VARIANCE = 1e-8


@dataclass(frozen=True)
class Part(Generic[Where]):
    """One way in which errors go together."""

    sd: float
    between: Callable[[Where, Where], Floats]  # the covariances at unit size, shaped (left, right)
    own: Callable[[Where], Numbers] = lambda _: 1  # the variances, likewise


def likeness(left: Floats, right: Floats) -> Floats:
    """From 1 down to 0 with the distance between each row of `left` and each of `right`."""
    exponents = left @ right.T
    exponents -= (left * left).sum(axis=1)[:, None] / 2
    exponents -= (right * right).sum(axis=1) / 2
    alike: Floats = np.exp(exponents, out=exponents)
    return alike


def prior_covariance(parts: Sequence[Part[Where]], left: Where, right: Where) -> Floats:
    first, *others = (part.sd**2 * part.between(left, right) for part in parts)
    return sum(others, first)


class Process(Generic[Where]):
    """What is believed once `values` were seen. Far from them, it returns to 0 and the parts' own deviations."""

    def __init__(self, parts: Sequence[Part[Where]], seen: Where, values: Floats, noise: Floats) -> None:
        """`noise` is the covariance of all else in the values."""
        self.parts, self._seen = parts, seen
        self._inverse = np.linalg.inv(prior_covariance(parts, seen, seen) + noise)
        self._weights = self._inverse @ values

    def __call__(self, wanted: Where) -> tuple[Floats, Floats]:
        """The mean at each of `wanted`, and its standard deviation."""
        across = prior_covariance(self.parts, wanted, self._seen)
        explained = np.einsum("ij,ij->i", across @ self._inverse, across)
        variance = sum(part.sd**2 * part.own(wanted) for part in self.parts) - explained
        return across @ self._weights, np.sqrt(np.maximum(variance, LEAST_VARIANCE))

    def covariance(self, left: Where, right: Where) -> Floats:
        from_left, from_right = (prior_covariance(self.parts, each, self._seen) for each in (left, right))
        return prior_covariance(self.parts, left, right) - from_left @ (self._inverse @ from_right.T)
