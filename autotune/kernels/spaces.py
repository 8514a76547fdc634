"""Reading search spaces and pins, whose fields may be any kernel's."""

from collections.abc import Iterable, Mapping
from functools import cache
from operator import attrgetter
from pathlib import Path
from typing import Annotated, Any, get_args

import msgspec

from autotune.core.errors import InputError, choose
from autotune.core.options import LIMITS, Axis, Options, flag
from autotune.core.problem import MAX_SIZE
from autotune.core.space import WHOLE, Space
from autotune.core.textio import MAX_SETTINGS_BYTES, convert, layered, parse_yaml, read_yaml
from autotune.kernels import KERNEL_SPACES, REGISTRY, find_name, kernel_named
from autotune.kernels.job import Job

GENERAL_SPACES = ("default", "quick", "exhaustive")
SPACE_NAMES = (*GENERAL_SPACES, *KERNEL_SPACES)
MAX_VALUES = 256  # per field
_FIELDS = attrgetter("fields")

Value = Annotated[int, msgspec.Meta(ge=0, le=MAX_SIZE)]


class Range(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    min: Value
    max: Value
    step: Annotated[int, msgspec.Meta(ge=1)] = 1


def parse_fields(assignments: Iterable[str], option: str) -> dict[str, int]:
    """`baseM=128,baseN=256` as a mapping."""
    fields: dict[str, int] = {}
    for assignment in (part.strip() for text in assignments for part in text.split(",") if part.strip()):
        name, _, number = (side.strip() for side in assignment.partition("="))
        field = find_name(f"{option} field", name, _FIELDS)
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
    whole = [WHOLE] if WHOLE in entries and any(field in kernel_named(name).whole_fields for name in REGISTRY) else []
    numbers = sorted(set(convert([value for value in entries if value not in whole], list[Value], where)))
    if not 1 <= len(numbers + whole) <= MAX_VALUES:
        raise InputError(f"{where}: list from 1 to {MAX_VALUES} values")
    return (*numbers, *whole)


@cache
def _shipped_data(name: str) -> dict[str, Any]:
    package = Path(__file__).parents[1]
    # Inside the package in a wheel, beside it in a checkout.
    folder = package / "search_spaces" if (package / "search_spaces").is_dir() else package.parent / "search_spaces"
    data = parse_yaml((folder / f"{name}.yaml").read_bytes(), name)
    return data if name == "default" else layered(_shipped_data(data.pop("extends")), data)


def _respelled(data: dict[str, Any], path: Path) -> dict[str, Any]:
    """A limit may be written as on the command line: with hyphens, and its axis in any letter case."""
    data = dict(data)
    for name in LIMITS:
        if (typed := name.replace("_", "-")) != name and typed in data:
            if name in data:
                raise InputError(f"{path}: {name} is given twice, once as {typed}")
            data[name] = data.pop(typed)
    if "split" in data:
        data["split"] = choose(f"split in {path}", data["split"], get_args(Axis))
    return data


def load_space(name_or_file: str | Path = "default", fix: Iterable[str] | Mapping[str, int] = ()) -> Space:
    """A shipped space by name or a user's file, with the fields of `fix` pinned."""
    path = Path(name_or_file)
    if path.suffix or len(path.parts) > 1 or path.is_file():
        own = _respelled(convert(read_yaml(path, MAX_SETTINGS_BYTES), dict[str, Any], path), path)
        base = _shipped_data(choose(f"space in {path}", own.pop("extends", "default"), SPACE_NAMES))
        data = layered(base, {"name": path.stem, **own, "pins": {}})
    else:
        name = choose("search space", name_or_file, SPACE_NAMES)
        data = {**_shipped_data(name), "name": name}
    space = convert(data, Space, path)
    entries = {find_name(f"field in {path}", key, _FIELDS): entry for key, entry in space.fields.items()}
    fields = {field: _listed(field, entry, path) for field, entry in entries.items() if str(entry).lower() != "auto"}
    allow = tuple(find_name(f"caution in {path}", rule, attrgetter("caution_ids")) for rule in space.allow)
    assignments = [f"{name}={value}" for name, value in fix.items()] if isinstance(fix, Mapping) else fix
    return msgspec.structs.replace(space, fields=fields, allow=allow).pinned(parse_fields(assignments, "--fix"))


def asked_values(space: Space) -> dict[str, Any]:
    """For each field that the user restricts. The values of a general space are no wish of theirs."""
    shipped = space.fields if space.name in GENERAL_SPACES and _is_shipped(space) else load_space().fields
    asked = {field: values for field, values in space.fields.items() if values != shipped.get(field)}
    return asked | {field: (value,) for field, value in space.pins.items()}


def has_usual_trials(space: Space) -> bool:
    """Whether the number of trials is that of the default or the exhaustive space, and so no wish of the user's."""
    return any(space.effort.trials == _shipped_data(name)["effort"]["trials"] for name in ("default", "exhaustive"))


def admits(space: Space, tiling: Mapping[str, int]) -> bool:
    """Whether the tiling keeps to what the user asked for."""
    return all(tiling[field] in values for field, values in asked_values(space).items() if field in tiling)


def _is_shipped(space: Space) -> bool:
    """A user's file may have a shipped space's name."""
    return space.fields == load_space(space.name, space.pins).fields


def check_agrees(space: Space, options: Options) -> None:
    for name, value in space.limits().items():
        if (given := getattr(options, name)) and given != value:
            raise InputError(
                f"{flag(name, given)} contradicts the space {space.name}, which has {name}: {str(value).lower()}; "
                "remove one of them"
            )


def with_limits_of(space: Space, job: Job) -> Job:
    """The job under the limits that the space states, as if they had been given as options."""
    if (owner := KERNEL_SPACES.get(space.name, job.kernel.name)) != job.kernel.name and _is_shipped(space):
        raise InputError(f"the space {space.name} is for --kernel {owner}, not {job.kernel.name}")
    if not (limits := space.limits()):
        return job
    check_agrees(space, job.options)
    job = msgspec.structs.replace(job, options=msgspec.structs.replace(job.options, **limits))
    try:
        job.kernel.check_job(job)
    except InputError as error:
        raise InputError(f"the space {space.name} sets {', '.join(limits)}: {error}") from None
    return job
