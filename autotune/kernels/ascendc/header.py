"""A C++11 header that holds tilings, finds the one for a problem, and writes it into a TCubeTiling."""

import re
from pathlib import Path
from string import Template

from autotune.core.errors import InputError
from autotune.core.problem import FlatProblem, Problem
from autotune.kernels.ascendc.cube_tiling import SHARE_FIELDS, tuned_fields
from autotune.kernels.ascendc.instructions import OPTION_CHANGES
from autotune.kernels.cube.fields import CUBE_FIELDS
from autotune.kernels.export import HOW_TO_SELECT, Exported

_SKELETON = Path(__file__).with_name("header.h.in")
_FIELDS = (*CUBE_FIELDS, *SHARE_FIELDS)
_ENUMS = {"dtype": "Type", "format": "Format", "position": "Position"}  # by the last word of a Problem's field


def _string(text: str) -> str:
    """Users' text appears only in such literals. Octal escapes end by themselves, and `?` could start a trigraph."""
    escaped = re.sub(rb'[^ -~]|["\\?]', lambda match: b"\\%03o" % match[0][0], text.encode())
    return f'"{escaped.decode()}"'


def _argument(field: str, value: object) -> str:
    if isinstance(value, str):
        return f"{_ENUMS[field.split('_')[-1]]}::k{value.capitalize()}"
    return str(value).lower()


def _problem(problem: Problem) -> str:
    arguments = [_argument(field, getattr(problem, field)) for field in FlatProblem.__struct_fields__]
    return f"Problem({', '.join(arguments[:8])},\n             {', '.join(arguments[8:])})"


def kernel_notes(entry: Exported) -> list[str]:
    """What the kernel must do for this tiling, and its times. None of it is a user's text."""
    job, stored = entry.job, entry.stored
    times = {"Predicted": stored.predicted_us, "Measured": stored.measured_us}
    return [
        *job.kernel.needs(job, entry.tiling),
        # What split-K asks is among the kernel's needs.
        *(
            f"Tuned for {option}: {change}"
            for option, change in OPTION_CHANGES.items()
            if getattr(job.options, option) and option != "split_k"
        ),
        *(f"Caution {finding.rule}: {finding.message}" for finding in entry.cautions),
        *(f"{kind}: {time_us:g} us" for kind, time_us in times.items() if time_us),
    ]


def _initializer(index: int, repeats: list[Exported]) -> str:
    job, tiling = repeats[0].job, repeats[0].tiling
    names = dict.fromkeys(entry.stored.name for entry in repeats if entry.stored.name)
    options = (f"/*{name}*/ {_argument(name, getattr(job.options, name))}" for name in job.options.__struct_fields__)
    fields = [f"/*{name}*/ {value}" for name, value in tuned_fields(job.problem, tiling).items()]
    field_lines = (", ".join(fields[start:end]) for start, end in ((0, 4), (4, 7), (7, 13), (13, 17), (17, None)))
    parts = (
        _string(", ".join(names)),
        _problem(job.problem),
        f"Template::k{job.kernel.name.capitalize()}",
        "{" + ", ".join(options) + "}",
        "{" + ",\n      ".join(field_lines) + "}",
    )
    notes = "".join(f"    // {note}\n" for note in (f"kEntries[{index}]", *kernel_notes(repeats[0])))
    return notes + "    {" + ",\n     ".join(parts) + "},"


def _by_problem(entries: list[Exported]) -> list[list[Exported]]:
    """The look-up knows only the problem, so results that share one must agree on everything else."""
    groups: dict[Problem, list[Exported]] = {}
    for entry in entries:
        job, repeats = entry.job, groups.setdefault(entry.job.problem, [])
        repeats.append(entry)
        first, chip = repeats[0], entries[0].job.chip
        if (job.chip.soc, job.chip.cube_cores) != (chip.soc, chip.cube_cores):
            raise InputError(
                f"a header is for one chip, and {entries[0].label} is for {chip.name} while {entry.label} is for "
                f"{job.chip.name}; {HOW_TO_SELECT}, or judge all for one --chip"
            )
        if (job.kernel, job.options, entry.tiling) != (first.job.kernel, first.job.options, first.tiling):
            raise InputError(
                f"{first.label} and {entry.label} are the same problem with different tilings, templates or options, "
                f"and the look-up can return only one; {HOW_TO_SELECT}"
            )
    return list(groups.values())


def header_text(entries: list[Exported], namespace: str) -> str:
    if not re.fullmatch(r"[A-Za-z]\w*", namespace, re.ASCII):
        raise InputError(f"--namespace is {namespace[:80]!r} and must be a C++ name, such as llama_tilings")
    chip, option_values = entries[0].job.chip, entries[0].job.options
    options = {name: type(getattr(option_values, name)) for name in option_values.__struct_fields__}
    return Template(_SKELETON.read_text(encoding="ascii")).substitute(
        namespace=namespace,
        soc=_string(chip.soc),
        cube_cores=chip.cube_cores,
        options="\n".join(f"    {'bool' if kind is bool else 'int64_t'} {name};" for name, kind in options.items()),
        members="\n".join(f"    int32_t {name};" for name in _FIELDS),
        entries="\n".join(_initializer(index, repeats) for index, repeats in enumerate(_by_problem(entries))),
        setters="\n".join(f"    to.set_{name}(from.{name});" for name in _FIELDS),
        assignments="\n".join(f"    to.{name} = from.{name};" for name in _FIELDS),
    )
