"""The types of a matrix's elements."""

import re
from collections.abc import Iterable
from enum import Enum

from autotune.core.errors import InputError, choose

STRIP_BYTES = 32  # a fractal is 16 rows of one strip
FRACTAL_ROWS = 16
ACCUMULATOR_BYTES = 4  # fp32 or int32, as is the bias

_OTHER_SPELLINGS = {
    **dict.fromkeys(("float16", "half", "f16"), "fp16"),
    **dict.fromkeys(("bfloat16",), "bf16"),
    **dict.fromkeys(("float32", "float", "f32"), "fp32"),
    **dict.fromkeys(("i8", "s8"), "int8"),
    **dict.fromkeys(("i32", "s32"), "int32"),
    **dict.fromkeys(("float8_e4m3fn", "fp8_e4m3fn", "e4m3"), "fp8_e4m3"),
    **dict.fromkeys(("float8_e5m2", "e5m2"), "fp8_e5m2"),
}
# Types that a cube has and the model has not: how they are spelt, and why.
_UNSUPPORTED = {
    r"mx.*|(fp|float)4.*|.*e8m0.*": "MX types have matrices of scales, whose copies and rules are not modelled",
    r"hif(loat)?8": "hifloat8 has the sizes and rules of fp8, so tune it as fp8_e4m3",
}


class DType(str, Enum):
    """Equal to its name, so `dtype == "bf16"` holds."""

    bytes: int

    fp16 = "fp16", 2
    bf16 = "bf16", 2
    fp32 = "fp32", 4
    int8 = "int8", 1
    int32 = "int32", 4
    fp8_e4m3 = "fp8_e4m3", 1
    fp8_e5m2 = "fp8_e5m2", 1

    def __new__(cls, name: str, size_bytes: int) -> "DType":
        member = str.__new__(cls, name)
        member._value_, member.bytes = name, size_bytes
        return member

    def __str__(self) -> str:
        return self.name

    @property
    def c0(self) -> int:
        """Elements in one strip of a fractal."""
        return STRIP_BYTES // self.bytes

    @property
    def accumulator(self) -> "DType":
        return DType.int32 if self in (DType.int8, DType.int32) else DType.fp32

    @classmethod
    def named(cls, spelling: str, what: str = "dtype", among: Iterable[str] = ()) -> "DType":
        name = type_name(spelling)
        for pattern, reason in _UNSUPPORTED.items() if name not in cls.__members__ else ():
            if re.fullmatch(pattern, _bare(spelling)):
                raise InputError(f"{what} {str(spelling)[:80]!r} is not supported: {reason}")
        if _bare(spelling) in ("fp8", "float8"):  # by its letters, the nearest name would be fp32
            among = cls.fp8_e4m3.name, cls.fp8_e5m2.name
        return cls[choose(what, name, among or cls.__members__)]


def _bare(spelling: str) -> str:
    return str(spelling).strip().lower().removeprefix("torch.").removeprefix("dt_")


def type_name(spelling: str) -> str:
    """Our name for a type as PyTorch, NumPy or CANN spell it; anything else comes back unchanged."""
    bare = _bare(spelling)
    return bare if bare in DType.__members__ else _OTHER_SPELLINGS.get(bare, spelling)
