"""What any kernel's model says of one tiling, and ways to ask it about many at once."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache

import numpy as np

from autotune.core.arrays import rounded_us
from autotune.core.parts import Comparison, Forecast
from autotune.core.space import Space
from autotune.core.tiling import Tiling, Tilings
from autotune.kernels.job import Job


class Predicted:
    """One legal tiling's time by the model. A kernel's subclass keeps what that time is made of."""

    def __init__(self, job: Job, tiling: Tiling, time_us: float, is_exact: bool) -> None:
        self.job, self.tiling, self.time_us = job, tiling, time_us
        self.is_exact = is_exact  # its work was counted by running it, not by closed forms

    @property
    def ranked_us(self) -> float:
        """What a search minimises."""
        return self.time_us

    @property
    def widths(self) -> tuple[float, float] | None:
        """Of the 90% interval below and above, in natural logs; None if nobody knows, so no gain can be promised."""
        return None

    def gain_widths(self, baseline: "Predicted") -> tuple[float, float] | None:
        """The same for the baseline's time over this one."""
        return None

    @property
    def has_measured_pairs(self) -> bool:
        """Whether such tilings were timed beside their defaults, so that an interval for a gain has been tested."""
        return False

    @property
    def interval_us(self) -> tuple[float, float] | None:
        """Meant to hold the real time in 90% of cases."""
        if self.widths is None:
            return None
        below, above = self.widths
        low_us, high_us = rounded_us(self.time_us * np.exp([-below, above])).tolist()
        return low_us, high_us

    def forecast(self) -> Forecast:
        low_us, high_us = self.interval_us or (None, None)
        return Forecast(
            predicted_us=self.time_us, predicted_low_us=low_us, predicted_high_us=high_us, ranked_us=self.ranked_us
        )

    def traffic(self) -> dict[str, int]:
        return {}

    def why_slower(self, best: "Predicted") -> str:
        return "is predicted slower" if self.time_us > best.time_us else "ties"

    def why_faster(self, baseline: "Predicted") -> str:
        """A clause that names the cause; empty if the model has none to give."""
        return ""

    def alternatives(self, others: Tilings, space: Space | None) -> Comparison:
        """What a change to the user's kernel would gain with this tiling or `others`; given a space, with any."""
        return Comparison()


def predict_all(requests: Sequence[tuple[Job, Tiling]], exact: bool = True) -> list[Predicted]:
    """For jobs of any kernels."""
    found: dict[int, Predicted] = {}
    for kernel in dict.fromkeys(job.kernel for job, _ in requests):
        places = [place for place, (job, _) in enumerate(requests) if job.kernel is kernel]
        found |= zip(places, kernel.predict_all([requests[place] for place in places], exact), strict=True)
    return [found[place] for place in range(len(requests))]


def predictor(job: Job, expected: Iterable[Tiling], exact: bool) -> Callable[[Tiling], Predicted]:
    """Predicts the expected tilings together and at once, and any other when it is first asked for."""
    tilings = list(dict.fromkeys(expected))
    known = dict(zip(tilings, job.kernel.predict_all([(job, each) for each in tilings], exact), strict=True))
    return cache(lambda tiling: known.get(tiling) or job.kernel.predict(job, tiling, exact))
