"""A search space: the values that each tiling field may take, and how hard to look."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

import msgspec
import numpy as np
from msgspec import UNSET, UnsetType

from autotune.core.arrays import Floats, parts_of
from autotune.core.options import LIMITS, Axis, LimitNumber

WHOLE = "whole"  # a step that spans the core's piece

Count = Annotated[int, msgspec.Meta(ge=1, le=100_000)]


class Effort(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    splits: Count
    blocks: Count
    base_k_span: Annotated[float, msgspec.Meta(ge=1)]
    passes: Annotated[int, msgspec.Meta(ge=1, le=10)]
    shortlist: Count
    trials: Annotated[int, msgspec.Meta(ge=0, le=100_000)]
    enumerated: Annotated[int, msgspec.Meta(ge=0, le=10**9)] = 0  # candidates, at most, in a pass over the whole space
    counted: Annotated[int, msgspec.Meta(ge=0, le=100_000)] = 0  # of the shortlist, ranked on the backend's counts


class Space(msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    format: Literal[1] = 1
    name: str
    fields: dict[str, Any]  # field -> its values, ascending; a field that is absent is derived
    allow: tuple[str, ...]  # cautions that a winner may carry
    effort: Effort
    pins: dict[str, int] = {}  # from --fix; also in `fields`

    # The kernel's limits, as in Options. One that is unset is not encoded, and so is in no stored digest.
    split: Axis | UnsetType = UNSET
    no_tails: bool | UnsetType = UNSET
    piece_multiple: LimitNumber | UnsetType = UNSET
    veccalc_bytes_per_element: LimitNumber | UnsetType = UNSET

    def limits(self) -> dict[str, int | str]:
        return {name: getattr(self, name) for name in LIMITS if getattr(self, name) is not UNSET}

    def values(self, field: str) -> Floats | None:
        """The listed numbers, or None where the search derives the field."""
        listed = self.fields.get(field)
        return None if listed is None else np.array([value for value in listed if value != WHOLE], float)

    def has_whole(self, field: str) -> bool:
        return WHOLE in self.fields.get(field, ())

    def with_effort(self, **changes: int) -> "Space":
        return msgspec.structs.replace(self, effort=msgspec.structs.replace(self.effort, **changes))

    def with_one_pass(self, shortlist: int = 256) -> "Space":
        """The same values, searched in a fraction of the time."""
        splits, blocks = parts_of(self.effort.splits, 2), parts_of(self.effort.blocks, 2)
        shortlist = min(self.effort.shortlist, shortlist)
        return self.with_effort(passes=1, splits=splits, blocks=blocks, shortlist=shortlist, enumerated=0, counted=0)

    def pinned(self, pins: Mapping[str, int]) -> "Space":
        fields = {**self.fields, **{field: (value,) for field, value in pins.items()}}
        return msgspec.structs.replace(self, fields=fields, pins={**self.pins, **pins})
