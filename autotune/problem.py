"""What is multiplied: C[M,N] = A[M,K] x B[K,N] + bias[N]."""

import msgspec

from autotune.errors import InputError, choose

ELEMENT_BYTES = {"fp16": 2, "bf16": 2, "fp32": 4, "int8": 1, "int32": 4}
ACCUMULATOR_BYTES = 4  # fp32 or int32, as is the bias
# The Matmul API's type table for A2 and A3. The first output type of each input type is its default.
OUTPUT_TYPES = {
    "fp16": ("fp16", "fp32", "bf16", "int8"),
    "bf16": ("bf16", "fp32", "fp16", "int8"),
    "fp32": ("fp32", "fp16", "bf16"),
    "int8": ("int32", "fp16", "int8"),
}
MAX_SIZE = 2**31 - 1  # TCubeTiling's fields are int32
MAX_PRODUCT = 2**54  # keeps every byte count exact in a float64

_SPELLINGS = {
    "fp16": ("float16", "half", "f16"),
    "bf16": ("bfloat16",),
    "fp32": ("float32", "float", "f32"),
    "int8": ("i8", "s8"),
    "int32": ("i32", "s32"),
}
_CHOICES = {
    "a_format": ("nd", "nz"),
    "b_format": ("nd", "nz"),
    "c_format": ("nd", "nz"),
    "a_position": ("gm", "vecout"),
    "b_position": ("gm", "vecout"),
    "c_position": ("gm", "vecin"),
}


def type_name(spelling: str) -> str:
    """Our name for a type as PyTorch, NumPy or CANN spell it; anything else comes back unchanged."""
    bare = str(spelling).strip().lower().removeprefix("torch.").removeprefix("dt_")
    return next((name for name, others in _SPELLINGS.items() if bare == name or bare in others), spelling)


class Problem(msgspec.Struct, frozen=True, forbid_unknown_fields=True, rename={"m": "M", "k": "K", "n": "N"}):
    """Sizes, types and layouts. Building one checks it and settles its spellings."""

    m: int
    k: int
    n: int
    dtype: str = "fp16"
    out_dtype: str = ""  # empty: the default for dtype
    trans_a: bool = False  # A is stored [K,M]
    trans_b: bool = False  # B is stored [N,K]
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
        out_dtype = choose("out_dtype", type_name(self.out_dtype or OUTPUT_TYPES[dtype][0]), ELEMENT_BYTES)
        if out_dtype not in OUTPUT_TYPES[dtype]:
            raise InputError(f"the chip cannot write {out_dtype} from {dtype}; use {' or '.join(OUTPUT_TYPES[dtype])}")
        settled = {field: choose(field, getattr(self, field), valid) for field, valid in _CHOICES.items()}
        for field, value in {"dtype": dtype, "out_dtype": out_dtype, **settled}.items():
            msgspec.structs.force_setattr(self, field, value)

    @property
    def element_bytes(self) -> int:
        return ELEMENT_BYTES[self.dtype]

    @property
    def out_bytes(self) -> int:
        return ELEMENT_BYTES[self.out_dtype]

    @property
    def c0(self) -> int:
        """Input elements in one 32-byte strip of a fractal."""
        return 32 // self.element_bytes

    @property
    def flops(self) -> int:
        return 2 * self.m * self.k * self.n

    @property
    def footprint_bytes(self) -> int:
        """A, B and C together."""
        return (self.m + self.n) * self.k * self.element_bytes + self.m * self.n * self.out_bytes

    @property
    def shapes(self) -> str:
        return f"A[{self.m},{self.k}] x B[{self.k},{self.n}]"
