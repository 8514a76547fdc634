"""A search space: the values that each tiling field may take, and how hard to look."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
import numpy as np

from autotune.arrays import Array
from autotune.errors import InputError, choose
from autotune.problem import MAX_SIZE
from autotune.textio import MAX_SETTINGS_BYTES, convert, layered, parse_yaml, read_yaml
from autotune.tiling import Tiling

SPACE_NAMES = ("default", "quick", "exhaustive")
MAX_VALUES = 256  # per field
WHOLE = "whole"  # a step that spans the core's piece
STEP_FIELDS = ("stepM", "stepN", "stepKa", "stepKb")
CAUTIONS = (
    "GRID",
    "SINGLE",
    "SPLITK",
    "ALIGN-K16",
    "L0-PAD",
    "L1-RSV",
    "STRIDE",
    "I8-STEP",
    "DEPTH",
    "MDL-KITER",
    "MIX-ROW",
)

Value = Annotated[int, msgspec.Meta(ge=0, le=MAX_SIZE)]
Count = Annotated[int, msgspec.Meta(ge=1, le=100_000)]


class Range(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    min: Value
    max: Value
    step: Annotated[int, msgspec.Meta(ge=1)] = 1


class Effort(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    splits: Count
    blocks: Count
    base_k_span: Annotated[float, msgspec.Meta(ge=1)]
    passes: Annotated[int, msgspec.Meta(ge=1, le=10)]
    shortlist: Count
    trials: Annotated[int, msgspec.Meta(ge=0, le=100_000)]


class Space(msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    format: Literal[1] = 1
    name: str
    fields: dict[str, Any]  # field -> its values, ascending; a field that is absent is derived
    allow: tuple[str, ...]  # cautions that a winner may carry
    effort: Effort
    pins: dict[str, int] = {}  # from --fix; also in `fields`

    def values(self, field: str) -> Array | None:
        """The listed numbers, or None where the search derives the field."""
        listed = self.fields.get(field)
        return None if listed is None else np.array([value for value in listed if value != WHOLE], float)

    def has_whole(self, field: str) -> bool:
        return WHOLE in self.fields.get(field, ())

    def with_effort(self, **changes: int) -> "Space":
        return msgspec.structs.replace(self, effort=msgspec.structs.replace(self.effort, **changes))

    def with_one_pass(self) -> "Space":
        """The same values, searched in a fraction of the time."""
        return self.with_effort(passes=1, splits=-(-self.effort.splits // 2), blocks=-(-self.effort.blocks // 2))

    def pinned(self, pins: Mapping[str, int]) -> "Space":
        fields = {**self.fields, **{field: (value,) for field, value in pins.items()}}
        return msgspec.structs.replace(self, fields=fields, pins={**self.pins, **pins})


def parse_fields(assignments: Iterable[str], option: str) -> dict[str, int]:
    """`baseM=128,baseN=256` as a mapping."""
    fields: dict[str, int] = {}
    for assignment in (part.strip() for text in assignments for part in text.split(",") if part.strip()):
        name, _, number = (side.strip() for side in assignment.partition("="))
        field = choose(f"{option} field", name, Tiling.__struct_fields__)
        digits = number.removeprefix("-")
        if not (digits.isascii() and digits.isdigit() and len(digits) <= 10 and int(digits) <= MAX_SIZE):
            raise InputError(f"{option} {assignment[:60]}: give a whole 32-bit number, as in {field}=128")
        if fields.setdefault(field, int(number)) != int(number):
            raise InputError(f"{option} gives {field} twice, as {fields[field]} and {number}")
    return fields


def _listed(field: str, entry: Any, where: object) -> tuple[int | str, ...]:
    where = f"{where}: fields.{field}"
    if isinstance(entry, dict):
        span = convert(entry, Range, where)
        entry = list(range(span.min, span.max + 1, span.step)[: MAX_VALUES + 1])
    entries = entry if isinstance(entry, list) else [entry]
    whole = [WHOLE] if WHOLE in entries and field in STEP_FIELDS else []
    numbers = sorted(set(convert([value for value in entries if value not in whole], list[Value], where)))
    if not 1 <= len(numbers + whole) <= MAX_VALUES:
        raise InputError(f"{where}: list from 1 to {MAX_VALUES} values")
    return (*numbers, *whole)


@cache
def _shipped_data(name: str) -> dict[str, Any]:
    package = Path(__file__).parent
    # Inside the package in a wheel, beside it in a checkout.
    folder = package / "search_spaces" if (package / "search_spaces").is_dir() else package.parent / "search_spaces"
    data = parse_yaml((folder / f"{name}.yaml").read_bytes(), name)
    return data if name == "default" else layered(_shipped_data(data.pop("extends")), data)


def load_space(name_or_file: str | Path = "default", fix: Iterable[str] | Mapping[str, int] = ()) -> Space:
    """A shipped space by name or a user's file, with the fields of `fix` pinned."""
    path = Path(name_or_file)
    if path.suffix or len(path.parts) > 1 or path.is_file():
        own = convert(read_yaml(path, MAX_SETTINGS_BYTES), dict[str, Any], path)
        base = _shipped_data(choose(f"space in {path}", own.pop("extends", "default"), SPACE_NAMES))
        data = layered(base, {"name": path.stem, **own, "pins": {}})
    else:
        name = choose("search space", name_or_file, SPACE_NAMES)
        data = {**_shipped_data(name), "name": name}
    space = convert(data, Space, path)
    entries = {choose(f"field in {path}", key, Tiling.__struct_fields__): entry for key, entry in space.fields.items()}
    fields = {field: _listed(field, entry, path) for field, entry in entries.items() if entry != "auto"}
    allow = tuple(choose(f"caution in {path}", rule, CAUTIONS) for rule in space.allow)
    assignments = [f"{name}={value}" for name, value in fix.items()] if isinstance(fix, Mapping) else fix
    return msgspec.structs.replace(space, fields=fields, allow=allow).pinned(parse_fields(assignments, "--fix"))
