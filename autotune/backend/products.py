"""How a vector of 32-bit sums gains its products. A *word* of an operand is one lane's worth: 1, 2 or 4 along K."""

from enum import Enum
from typing import TYPE_CHECKING

from autotune.core.dtype import DType

if TYPE_CHECKING:
    from autotune.backend.machine import Target


class Product(Enum):
    """An instruction, and the elements along K in each of its words."""

    elements: int

    FMA = "fmuladd", 1
    MULTIPLY = "mul", 1  # int32
    PMADDWD = "pmaddwd", 2  # int8, widened to int16
    DPBUSD = "vpdpbusd", 4  # VNNI: int8, of which one operand is made unsigned
    SDOT = "sdot", 4
    DPBF16 = "vdpbf16ps", 2  # it takes subnormal numbers for zero

    def __new__(cls, instruction: str, elements: int) -> "Product":
        member = object.__new__(cls)
        member._value_, member.elements = instruction, elements
        return member

    @property
    def is_integer(self) -> bool:
        return self not in (Product.FMA, Product.DPBF16)

    def takes_as_stored(self, dtype: DType) -> bool:
        """Whether four bytes of a row along K are a word as they are."""
        return self.elements * dtype.bytes == 4


def best_products(cpu: "Target") -> tuple[Product, Product]:
    """For int8 and for bf16, in this CPU's widest vectors."""
    if cpu.is_arm:
        return Product.SDOT if cpu.has("dotprod") else Product.MULTIPLY, Product.FMA
    if not cpu.triple.startswith("x86_64"):
        return Product.MULTIPLY, Product.FMA
    if cpu.has("avx512f"):
        has_pairs, has_quads = cpu.has("avx512bw"), cpu.has("avx512vnni")
    else:
        has_pairs, has_quads = cpu.has("avx2") or not cpu.has("avx"), cpu.has("avxvnni")
    for_int8 = Product.DPBUSD if has_quads else Product.PMADDWD if has_pairs else Product.MULTIPLY
    return for_int8, Product.DPBF16 if cpu.has("avx512bf16") else Product.FMA
