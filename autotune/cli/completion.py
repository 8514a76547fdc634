"""The values that the shell offers for an option. Where none fits, it offers files."""

from collections.abc import Callable


def chips() -> list[str]:
    from autotune.chip import HOST, chip_names

    return [*chip_names(), HOST]


def input_types() -> list[str]:
    from autotune.problem import OUTPUT_TYPES

    return list(OUTPUT_TYPES)


def all_types() -> list[str]:
    from autotune.problem import ELEMENT_BYTES

    return list(ELEMENT_BYTES)


def kernels() -> list[str]:
    from autotune.kernels import KERNELS

    return list(KERNELS)


def spaces() -> list[str]:
    from autotune.space import SPACE_NAMES

    return list(SPACE_NAMES)


def export_formats() -> list[str]:
    from autotune.files.exports import FORMATS

    return list(FORMATS)


def for_option(name: str, metavar: str) -> Callable[[], list[str]] | None:
    """For an option of a group. A metavar such as nd|nz lists its own values."""
    if metavar.islower():
        return lambda: metavar.split("|")
    return {"chip": chips, "dtype": input_types, "out_dtype": all_types, "kernel": kernels, "space": spaces}.get(name)
