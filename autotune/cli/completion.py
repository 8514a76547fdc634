"""The values that the shell offers for an option. Where none fits, it offers files."""

from collections.abc import Callable

from autotune.core.chip import chip_names
from autotune.core.dtype import DType
from autotune.core.problem import OUTPUT_TYPES
from autotune.kernels import REGISTRY, THIS_MACHINE
from autotune.kernels.spaces import SPACE_NAMES


def chips() -> list[str]:

    return [*chip_names(), THIS_MACHINE]


def input_types() -> list[str]:

    return list(OUTPUT_TYPES)


def all_types() -> list[str]:

    return list(DType.__members__)


def kernels() -> list[str]:
    return list(REGISTRY)


def spaces() -> list[str]:

    return list(SPACE_NAMES)


def for_option(name: str, metavar: str) -> Callable[[], list[str]] | None:
    """For an option of a group. A metavar such as nd|nz lists its own values."""
    if metavar.islower():
        return lambda: metavar.split("|")
    return {"chip": chips, "dtype": input_types, "out_dtype": all_types, "kernel": kernels, "space": spaces}.get(name)
