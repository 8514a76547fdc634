"""What a user's own kernel code can do. Each kernel says which of these it takes."""

from typing import Annotated

import msgspec


class Options(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    split_k: bool = False
    unit_flag: bool = False
    k_stagger: bool = False
    static_tiling: bool = False
    mix: bool = False  # cube and vector cores in one kernel
    veccalc_bytes: Annotated[int, msgspec.Meta(ge=0, le=2**31)] = 0  # UB that the kernel keeps for its own buffers

    def in_use(self) -> dict[str, int]:
        return {name: value for name, value in msgspec.structs.asdict(self).items() if value}
