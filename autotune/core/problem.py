"""What is multiplied: C[M,N] = A[M,K] x B[K,N], and what follows the product."""

from typing import Any

import msgspec

from autotune.core.dtype import DType, type_name
from autotune.core.errors import InputError, choose

MAX_SIZE = 2**31 - 1  # a tiling's fields are int32
MAX_PRODUCT = 2**54  # keeps every byte count exact in a float64

# What a cube can write from each input type. The first is the default.
OUTPUT_TYPES = {
    "fp16": ("fp16", "fp32", "bf16", "int8"),
    "bf16": ("bf16", "fp32", "fp16", "int8"),
    "fp32": ("fp32", "fp16", "bf16"),
    "int8": ("int32", "fp16", "int8"),
}
# The first choice of each is the default.
LAYOUT_CHOICES = {
    "a_format": ("nd", "nz"),
    "b_format": ("nd", "nz"),
    "c_format": ("nd", "nz"),
    "a_position": ("gm", "vecout"),
    "b_position": ("gm", "vecout"),
    "c_position": ("gm", "vecin"),
}


class Tensor(msgspec.Struct, frozen=True):
    """How A, B or C is stored."""

    dtype: DType
    format: str = "nd"
    position: str = "gm"
    transposed: bool = False  # A is stored [K,M], or B [N,K]


class Epilogue(msgspec.Struct, frozen=True):
    """What is done to the product before it is written."""

    bias: bool = False


class Problem(msgspec.Struct, frozen=True):
    """Make one with `Problem.of`, which checks it. Each key of its flat form is an attribute too."""

    m: int
    k: int
    n: int
    a: Tensor
    b: Tensor
    c: Tensor
    epilogue: Epilogue = Epilogue()

    @staticmethod
    def of(*sizes_and_types: Any, **keys: Any) -> "Problem":
        """Takes the fields of a FlatProblem."""
        return FlatProblem(*sizes_and_types, **keys).problem()

    def flat(self) -> "FlatProblem":
        return FlatProblem(*(getattr(self, key) for key in FlatProblem.__struct_fields__))

    def changed(self, **keys: Any) -> "Problem":
        """With other values for some fields of the flat form."""
        return Problem.of(**{key: getattr(self, key) for key in FlatProblem.__struct_fields__} | keys)

    @property
    def dtype(self) -> DType:
        return self.a.dtype

    @property
    def out_dtype(self) -> DType:
        return self.c.dtype

    @property
    def trans_a(self) -> bool:
        return self.a.transposed

    @property
    def trans_b(self) -> bool:
        return self.b.transposed

    @property
    def bias(self) -> bool:
        return self.epilogue.bias

    @property
    def a_format(self) -> str:
        return self.a.format

    @property
    def b_format(self) -> str:
        return self.b.format

    @property
    def c_format(self) -> str:
        return self.c.format

    @property
    def a_position(self) -> str:
        return self.a.position

    @property
    def b_position(self) -> str:
        return self.b.position

    @property
    def c_position(self) -> str:
        return self.c.position

    @property
    def a_shape(self) -> tuple[int, int]:
        """Rows and columns of A as it is stored."""
        return (self.k, self.m) if self.a.transposed else (self.m, self.k)

    @property
    def b_shape(self) -> tuple[int, int]:
        return (self.n, self.k) if self.b.transposed else (self.k, self.n)

    @property
    def flops(self) -> int:
        return 2 * self.m * self.k * self.n

    @property
    def gm_input_bytes(self) -> int:
        rows = (size for size, operand in ((self.m, self.a), (self.n, self.b)) if operand.position == "gm")
        return sum(rows) * self.k * self.dtype.bytes

    @property
    def footprint_bytes(self) -> int:
        """A, B and C together."""
        return (self.m + self.n) * self.k * self.dtype.bytes + self.m * self.n * self.out_dtype.bytes

    @property
    def shapes(self) -> str:
        return f"A[{self.m},{self.k}] x B[{self.k},{self.n}]"


class FlatProblem(msgspec.Struct, frozen=True, forbid_unknown_fields=True, rename={"m": "M", "k": "K", "n": "N"}):
    """A problem as options, columns and documents give it. Making one checks it and settles its spellings."""

    m: int
    k: int
    n: int
    dtype: str = "fp16"
    out_dtype: str = ""  # empty: the default for dtype
    trans_a: bool = False
    trans_b: bool = False
    bias: bool = False
    a_format: str = "nd"
    b_format: str = "nd"
    c_format: str = "nd"
    a_position: str = "gm"
    b_position: str = "gm"
    c_position: str = "gm"

    def __post_init__(self) -> None:
        for name, size in (("M", self.m), ("K", self.k), ("N", self.n)):
            if not 1 <= size <= MAX_SIZE:
                raise InputError(f"{name} is {size}; a size must be from 1 to {MAX_SIZE:,} (the tiling is 32-bit)")
        if self.m * self.k * self.n > MAX_PRODUCT:
            raise InputError(f"M x K x N is {self.m * self.k * self.n:.3g}; the limit is 2^54 ({MAX_PRODUCT:.3g})")
        dtype = choose("dtype", type_name(self.dtype), OUTPUT_TYPES)
        out_dtype = DType.named(self.out_dtype or OUTPUT_TYPES[dtype][0], "out_dtype").name
        if out_dtype not in OUTPUT_TYPES[dtype]:
            raise InputError(f"the chip cannot write {out_dtype} from {dtype}; use {' or '.join(OUTPUT_TYPES[dtype])}")
        layouts = {key: choose(key, getattr(self, key), choices) for key, choices in LAYOUT_CHOICES.items()}
        for key, value in {"dtype": dtype, "out_dtype": out_dtype, **layouts}.items():
            msgspec.structs.force_setattr(self, key, value)

    def problem(self) -> Problem:
        a = Tensor(DType[self.dtype], self.a_format, self.a_position, self.trans_a)
        b = Tensor(DType[self.dtype], self.b_format, self.b_position, self.trans_b)
        c = Tensor(DType[self.out_dtype], self.c_format, self.c_position)
        return Problem(self.m, self.k, self.n, a, b, c, Epilogue(self.bias))
