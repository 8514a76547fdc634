"""The types of a matrix's elements."""

from enum import Enum

from autotune.core.errors import choose

STRIP_BYTES = 32  # a fractal is 16 rows of one strip
FRACTAL_ROWS = 16
ACCUMULATOR_BYTES = 4  # fp32 or int32, as is the bias

_OTHER_SPELLINGS = {
    **dict.fromkeys(("float16", "half", "f16"), "fp16"),
    **dict.fromkeys(("bfloat16",), "bf16"),
    **dict.fromkeys(("float32", "float", "f32"), "fp32"),
    **dict.fromkeys(("i8", "s8"), "int8"),
    **dict.fromkeys(("i32", "s32"), "int32"),
}


class DType(str, Enum):
    """Equal to its name, so `dtype == "bf16"` holds."""

    bytes: int

    fp16 = "fp16", 2
    bf16 = "bf16", 2
    fp32 = "fp32", 4
    int8 = "int8", 1
    int32 = "int32", 4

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
    def named(cls, spelling: str, what: str = "dtype") -> "DType":
        return cls[choose(what, type_name(spelling), cls.__members__)]


def type_name(spelling: str) -> str:
    """Our name for a type as PyTorch, NumPy or CANN spell it; anything else comes back unchanged."""
    bare = str(spelling).strip().lower().removeprefix("torch.").removeprefix("dt_")
    return bare if bare in DType.__members__ else _OTHER_SPELLINGS.get(bare, spelling)
