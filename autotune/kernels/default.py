"""What the kernels' default tilings share. A default is the tiling that the vendor's own tiler gives."""

from typing import NamedTuple

from autotune.core.arrays import parts_of
from autotune.core.chip import Chip

KIB = 1024
USABLE_L1_BYTES = 512 * KIB - 256


class UnknownDefault(NamedTuple):
    reason: str  # a clause for the user


def has_standard_buffers(chip: Chip) -> bool:
    """The vendor's tilers are known for these sizes alone. A user's chip file may give others."""
    return (
        chip.l0a_bytes == chip.l0b_bytes == 64 * KIB
        and chip.l0c_bytes == 128 * KIB
        and chip.l1_bytes == 512 * KIB
        and chip.bias_table_bytes == KIB
    )


def padded(size: int, unit: int) -> int:
    """The least multiple of `unit` that is at least `size`."""
    return parts_of(size, unit) * unit


def divisors(number: int, limit: int) -> list[int]:
    """Those up to `limit`, in rising order."""
    return [divisor for divisor in range(1, min(number, limit) + 1) if number % divisor == 0]
