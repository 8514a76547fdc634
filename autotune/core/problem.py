"""What is multiplied: C[M,N] = A[M,K] x B[K,N], and what follows the product."""

import re
from typing import Any

import msgspec
from msgspec import UNSET, UnsetType

from autotune.core.dtype import DType
from autotune.core.errors import InputError, choose
from autotune.core.groups import Groups, Routing, busy_groups, checked_groups, group_count, routings

MAX_SIZE = 2**31 - 1  # a tiling's fields are int32
MAX_PRODUCT = 2**54  # keeps every byte count exact in a float64

# What a cube can write from each input type. The first is the default.
OUTPUT_TYPES = {
    "fp16": ("fp16", "fp32", "bf16", "int8"),
    "bf16": ("bf16", "fp32", "fp16", "int8"),
    "fp32": ("fp32", "fp16", "bf16"),
    "int8": ("int32", "fp16", "int8"),
    "fp8_e4m3": ("fp16", "bf16", "fp32", "fp8_e4m3"),
    "fp8_e5m2": ("fp16", "bf16", "fp32", "fp8_e4m3"),
}
SCALES = ("none", "tensor", "channel", "token")  # token: one for each row of A, and one for each column of B too
SCALED_OUTPUT_TYPES = ("fp16", "bf16", "int8", "int32")  # an operator that writes int32 takes scales, and skips them
# What a plain matmul lacks, with the value that says so. Each kernel names those that it takes.
FEATURES: dict[str, object] = {"scale": "none", "groups": 0, "hf32": False}
# The first choice of each is the default.
LAYOUT_CHOICES = {
    "a_format": ("nd", "nz"),
    "b_format": ("nd", "nz"),
    "c_format": ("nd", "nz"),
    "a_position": ("gm", "vecout"),
    "b_position": ("gm", "vecout"),
    "c_position": ("gm", "vecin"),
}


def scale_name(spelling: str) -> str:
    """Also as PyTorch and CANN spell it: per_channel, pertoken, per-token+per-channel."""
    bare = re.sub(r"per[-_ ]?", "", spelling.strip().lower())
    return choose("scale", "token" if bare in ("token+channel", "channel+token") else bare or "none", SCALES)


class Tensor(msgspec.Struct, frozen=True):
    """How A, B or C is stored."""

    dtype: DType
    format: str = "nd"
    position: str = "gm"
    transposed: bool = False  # A is stored [K,M], or B [N,K]


class Epilogue(msgspec.Struct, frozen=True):
    """What is done to the product before it is written."""

    bias: bool = False  # added to the sums, and so before any scale
    scale: str = "none"


class Problem(msgspec.Struct, frozen=True):
    """Make one with `Problem.of`, which checks it. Each key of its flat form is an attribute too."""

    m: int
    k: int
    n: int
    a: Tensor
    b: Tensor
    c: Tensor
    epilogue: Epilogue = Epilogue()
    groups: Groups = 0  # M counts the rows of all of them
    hf32: bool = False  # the cube rounds fp32 operands to HF32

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
    def scale(self) -> str:
        return self.epilogue.scale

    @property
    def is_scaled(self) -> bool:
        return self.scale != "none" and self.out_dtype != "int32"

    @property
    def lacks_scales(self) -> bool:
        """Whether C can be had from the sums only by scales, of which the problem says nothing."""
        converts = self.out_dtype.bytes == 1 or (self.dtype == "int8" and self.out_dtype != "int32")
        return converts and self.scale == "none"

    @property
    def group_count(self) -> int:
        return group_count(self.groups)

    @property
    def routings(self) -> tuple[Routing, ...]:
        """A plain matmul has one, of one group."""
        return routings(self.groups, self.m)

    @property
    def b_columns(self) -> float:
        """Of all the B that are read."""
        return self.n * busy_groups(self.groups, self.m) if self.groups else self.n

    def features(self) -> list[str]:
        return [key for key, absent in FEATURES.items() if getattr(self, key) != absent]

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
        rows = (size for size, operand in ((self.m, self.a), (self.b_columns, self.b)) if operand.position == "gm")
        return round(sum(rows) * self.k * self.dtype.bytes)

    @property
    def footprint_bytes(self) -> int:
        """A, B and C together."""
        return round((self.m + self.b_columns) * self.k * self.dtype.bytes) + self.m * self.n * self.out_dtype.bytes

    @property
    def shapes(self) -> str:
        groups = f"{self.group_count}," if self.groups else ""
        return f"A[{self.m},{self.k}] x B[{groups}{self.k},{self.n}]"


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
    # A plain matmul has none of these set, so they are in none of its stored digests. Any other has all three.
    scale: str | UnsetType = UNSET
    groups: Groups | UnsetType = UNSET
    hf32: bool | UnsetType = UNSET

    def __post_init__(self) -> None:
        for name, size in (("M", self.m), ("K", self.k), ("N", self.n)):
            if not 1 <= size <= MAX_SIZE:
                raise InputError(f"{name} is {size}; a size must be from 1 to {MAX_SIZE:,} (the tiling is 32-bit)")
        if self.m * self.k * self.n > MAX_PRODUCT:
            raise InputError(f"M x K x N is {self.m * self.k * self.n:.3g}; the limit is 2^54 ({MAX_PRODUCT:.3g})")
        dtype = DType.named(self.dtype, among=OUTPUT_TYPES).name
        scale = scale_name(self.scale or "none")
        if scale != "none" and dtype != "int8":
            raise InputError(f"--scale {scale} dequantises an int8 product, and this one is {dtype}; add --dtype int8")
        if self.hf32 and dtype != "fp32":
            raise InputError(f"--hf32 rounds fp32 operands, and these are {dtype}; add --dtype fp32")
        out_dtype = _checked_output(self.out_dtype, dtype, scale)
        features = {"scale": scale, "groups": checked_groups(self.groups or 0, self.m), "hf32": bool(self.hf32)}
        stated = dict.fromkeys(FEATURES, UNSET) if features == FEATURES else features
        layouts = {key: choose(key, getattr(self, key), choices) for key, choices in LAYOUT_CHOICES.items()}
        for key, value in {"dtype": dtype, "out_dtype": out_dtype, **layouts, **stated}.items():
            msgspec.structs.force_setattr(self, key, value)

    def problem(self) -> Problem:
        a = Tensor(DType[self.dtype], self.a_format, self.a_position, self.trans_a)
        b = Tensor(DType[self.dtype], self.b_format, self.b_position, self.trans_b)
        c = Tensor(DType[self.out_dtype], self.c_format, self.c_position)
        epilogue = Epilogue(self.bias, self.scale or "none")
        return Problem(self.m, self.k, self.n, a, b, c, epilogue, self.groups or 0, bool(self.hf32))


def _checked_output(given: str, dtype: str, scale: str) -> str:
    choices = OUTPUT_TYPES[dtype] if scale == "none" else SCALED_OUTPUT_TYPES
    out_dtype = DType.named(given or choices[0], "out_dtype")
    if out_dtype not in choices:
        or_scale = ", or add --scale" if (dtype, out_dtype) == ("int8", "bf16") else ""
        raise InputError(f"the chip cannot write {out_dtype} from {dtype}; use {' or '.join(choices)}{or_scale}")
    if scale == "token" and out_dtype.bytes != 2:
        raise InputError(f"--scale token gives fp16 or bf16, not {out_dtype}")
    return out_dtype.name
