"""How hard, and how, one search looks."""

import math
from typing import TYPE_CHECKING

import msgspec

from autotune.core.errors import InputError, choose

if TYPE_CHECKING:
    from optuna.samplers import BaseSampler

MODEL_SAMPLER = "model"
SAMPLER_NAMES = (MODEL_SAMPLER, "tpe", "random")


class Settings(msgspec.Struct, frozen=True):
    trials: int | None = None  # None: the objective's own number
    seed: int = 0
    top: int = 3  # runners-up to report
    timeout: float | None = None  # seconds
    sampler: "str | BaseSampler" = MODEL_SAMPLER
    advises: bool = True  # on kernel options and on conflicts; advice beyond the tiling is always given

    def __post_init__(self) -> None:
        if self.timeout is not None and not 0 < self.timeout < math.inf:
            raise InputError(f"timeout is {self.timeout}; it must be a number of seconds above 0")
        for name, value in (("trials", self.trials), ("seed", self.seed), ("top", self.top)):
            if value is not None and value < 0:
                raise InputError(f"{name} is {value}; it must be 0 or more")
        if isinstance(self.sampler, str):
            msgspec.structs.force_setattr(self, "sampler", choose("sampler", self.sampler, SAMPLER_NAMES))

    @property
    def sampler_name(self) -> str:
        return self.sampler if isinstance(self.sampler, str) else type(self.sampler).__name__
