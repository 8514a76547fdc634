"""What a study minimises. The backend, this CPU's clock and a card are the three objectives."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext
from statistics import median
from typing import Annotated, NamedTuple

import msgspec
import numpy as np

from autotune.core.parts import Measured
from autotune.core.tiling import Tiling

CLOCK_NOISE = 0.02  # the usual standard deviation of one measured time, as a share of it


class Estimate(NamedTuple):
    time_us: float
    uncertainty: float = 0  # standard deviation, as a share of the time; 0 if a repeat would give the same
    pipes_us: dict[str, float] | None = None


class Failure(NamedTuple):
    reason: str  # completes "the command ..."
    output: str = ""


class Run(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One trial of a study. Until it has a time or a failure, it is a claim that keeps other workers off."""

    tiling: Tiling
    repeat: bool = False  # of a finalist
    worker: str = ""
    device: str = ""  # machine and card
    expires: float = 0  # seconds since 1970, after which a claim's worker is taken for dead
    time_us: Annotated[float, msgspec.Meta(gt=0)] | None = None
    uncertainty: float = CLOCK_NOISE
    pipes_us: dict[str, float] = {}
    failure: str = ""

    @property
    def finished(self) -> bool:
        return bool(self.time_us or self.failure)


class Finalist(NamedTuple):
    tiling: Tiling
    times_us: tuple[float, ...]

    @property
    def time_us(self) -> float:
        return median(self.times_us)

    @property
    def spread(self) -> float:
        """The interquartile range, as a share of the median."""
        low_us, high_us = np.percentile(self.times_us, [25, 75])
        return float(high_us - low_us) / self.time_us


class Outcome(NamedTuple):
    """Of a whole study."""

    study: str  # its name
    runs: list[Run]
    finalists: list[Finalist]  # fastest first
    model_choice: Finalist | None = None  # if it is among them


class Objective(ABC):
    """Gives one tiling's time. Its attributes say how a study should spend its runs."""

    trials: int  # different tilings to try
    repeats = 0  # of each finalist, in turns
    trusted_rows = 1  # of the shortlist, which are tried in order before anything is learnt
    may_settle = False  # it may end before `trials`, once no other tiling is likely to win
    trials_end = math.inf  # by time.perf_counter: then the finalists start
    deadline = math.inf  # likewise, for the finalists' last repeat
    looks_widely = False  # it is worth trying tilings that the model thinks poor
    device = ""  # what it runs on, among the workers that share a study
    longest_run_s = 0.0  # after this, a worker that has not reported is taken for dead

    @abstractmethod
    def __call__(self, tiling: Tiling, repeat: bool) -> Estimate | Failure: ...

    def expect(self, tilings: Iterable[Tiling]) -> None:  # noqa: B027
        """These will most likely be asked for, in this order."""

    def study_names(self) -> list[str]:
        """Of the stored study whose runs hold for this objective. A new study takes the first."""
        return ["study"]

    def exclusive(self) -> AbstractContextManager[object]:
        """Held from the choice of a tiling until its run is recorded."""
        return nullcontext()

    def keep(self, study: str, runs: list[Run]) -> None:  # noqa: B027
        """Sees the study's finished runs: at the start, and after each new one."""

    def measured(self, outcome: Outcome) -> Measured | None:
        """The clock's account of the winner; None if the times are predictions."""
        return None
