"""Keeps problems with scales or HF32 out of the formats that would take them for plain ones."""

from collections.abc import Mapping
from functools import partial

from autotune.core.errors import InputError
from autotune.core.options import flag
from autotune.kernels.export import HOW_TO_SELECT, Destination, Exported, Format

_NOTED_IN = ("cpp", "bin")  # these hold a tiling alone, and say beside it what the kernel must do


def _write(name: str, form: Format, entries: list[Exported], to: Destination) -> None:
    by_key: dict[object, Exported] = {}
    for entry in entries:
        p = entry.job.problem
        if name not in _NOTED_IN and p.features():
            raise InputError(f"{entry.label}: --format {name} has no code for {flag(p.features()[0])}")
        first = by_key.setdefault((p.m, p.k, p.n, p.a, p.b, p.c, p.bias), entry)
        if first.job.problem != p:
            raise InputError(
                f"{first.label} and {entry.label} differ only in --scale or --hf32, which the look-up does not "
                f"know; {HOW_TO_SELECT}"
            )
    form.write(entries, to)


def guarded(formats: Mapping[str, Format]) -> dict[str, Format]:
    return {name: form._replace(write=partial(_write, name, form)) for name, form in formats.items()}
