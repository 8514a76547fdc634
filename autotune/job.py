"""Everything that a tiling is judged against: the problem, the chip, the kernel and its options."""

from typing import Annotated

import msgspec

from autotune.chip import Chip
from autotune.errors import choose
from autotune.problem import Problem

L2_STATES = ("cold", "warm")


class Options(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """What the user's kernel has, beyond its template's defaults."""

    split_k: bool = False
    unit_flag: bool = False
    k_stagger: bool = False
    static_tiling: bool = False
    mix: bool = False  # cube and vector cores in one kernel
    veccalc_bytes: Annotated[int, msgspec.Meta(ge=0, le=2**31)] = 0  # UB that the kernel keeps for its own buffers


class Job(msgspec.Struct, frozen=True):
    problem: Problem
    chip: Chip
    kernel: str = "mdl"
    l2: str = "cold"
    options: Options = Options()

    def __post_init__(self) -> None:
        msgspec.structs.force_setattr(self, "l2", choose("L2 state", self.l2, L2_STATES))
        msgspec.structs.force_setattr(self, "kernel", self.kernel.strip().lower())

    @property
    def cores(self) -> int:
        """The most that usedCoreNum may be: a mixed kernel counts vector cores."""
        return self.chip.vector_cores if self.options.mix else self.chip.cube_cores

    def with_options(self, **changes: bool) -> "Job":
        return msgspec.structs.replace(self, options=msgspec.structs.replace(self.options, **changes))
