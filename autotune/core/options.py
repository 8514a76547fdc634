"""What a user's own kernel code can and cannot do. Each kernel says which of these it takes."""

from collections.abc import Iterable
from typing import Annotated, Literal

import msgspec

from autotune.core.errors import InputError

LIMITS = ("split", "no_tails", "piece_multiple", "veccalc_bytes_per_element")  # a search space may state these too
MAX_LIMIT_NUMBER = 2**16

Axis = Literal["m", "n"]
LimitNumber = Annotated[int, msgspec.Meta(ge=1, le=MAX_LIMIT_NUMBER)]


def flag(name: str, value: object = True) -> str:
    """An option as it is typed."""
    return "--" + name.replace("_", "-") + ("" if value is True else f" {value}")


class Options(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Stored digests cover the encoded form. It always has the fields with a factory, and the others only if set."""

    split_k: bool = msgspec.field(default_factory=bool)
    unit_flag: bool = msgspec.field(default_factory=bool)
    k_stagger: bool = msgspec.field(default_factory=bool)
    static_tiling: bool = msgspec.field(default_factory=bool)
    mix: bool = msgspec.field(default_factory=bool)  # cube and vector cores in one kernel
    # UB that the kernel keeps for its own buffers
    veccalc_bytes: Annotated[int, msgspec.Meta(ge=0, le=2**31)] = msgspec.field(default_factory=int)

    split: Axis | None = None  # the only axis along which C may be cut
    no_tails: bool = False  # every core's piece is whole
    piece_multiple: LimitNumber | None = None  # of both sides of a core's piece of C
    veccalc_bytes_per_element: LimitNumber | None = None  # more UB, for each element of C in a base block

    def in_use(self) -> dict[str, int | str]:
        return {name: value for name, value in msgspec.structs.asdict(self).items() if value}

    def limit_flags(self) -> list[str]:
        return [flag(name, value) for name, value in self.in_use().items() if name in LIMITS]

    def flags(self) -> list[str]:
        """The features and the limits in use."""
        return [flag(name, value) for name, value in self.in_use().items() if value is True or name in LIMITS]


def stated_names(several: Iterable[Options]) -> list[str]:
    """The columns of a table of these options. A limit has one only if some row uses it."""
    used = {name for options in set(several) for name in options.in_use()}
    return [name for name in Options.__struct_fields__ if name in used or name not in LIMITS]


def split_axis(given: str) -> str | None:
    """The axis that a user names, in any letter case; None for none."""
    if (axis := given.strip().lower()) not in ("", "m", "n"):
        raise InputError(f"--split is {given[:40]!r} and must be m or n; it is --split-k that lets K be split")
    return axis or None


def check_limit_number(name: str, value: int | None) -> None:
    if value is not None and not 1 <= value <= MAX_LIMIT_NUMBER:
        raise InputError(
            f"{flag(name)} is {value} and must be from 1 to {MAX_LIMIT_NUMBER:,}; leave it out for no such limit"
        )
