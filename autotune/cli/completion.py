"""The values that the shell offers for an option. Where none fits, it offers files."""

from collections.abc import Callable

from autotune.kernels import REGISTRY, THIS_MACHINE


def chips() -> list[str]:
    from autotune.core.chip import chip_names

    return [*chip_names(), THIS_MACHINE]


def input_types() -> list[str]:
    from autotune.core.problem import OUTPUT_TYPES

    return list(OUTPUT_TYPES)


def all_types() -> list[str]:
    from autotune.core.dtype import DType

    return list(DType.__members__)


def kernels() -> list[str]:
    return list(REGISTRY)


def spaces() -> list[str]:
    from autotune.kernels.spaces import SPACE_NAMES

    return list(SPACE_NAMES)


def export_formats() -> list[str]:
    from autotune.files.exports import all_formats

    return list(all_formats())


def for_option(name: str, metavar: str) -> Callable[[], list[str]] | None:
    """For an option of a group. A metavar such as nd|nz lists its own values."""
    if metavar.islower():
        return lambda: metavar.split("|")
    return {"chip": chips, "dtype": input_types, "out_dtype": all_types, "kernel": kernels, "space": spaces}.get(name)
