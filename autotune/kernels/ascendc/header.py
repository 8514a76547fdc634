"""A C++11 header that holds tilings, finds the one for a problem, and writes it into a TCubeTiling."""

import re
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from autotune.core.errors import InputError
from autotune.core.options import stated_names
from autotune.core.problem import Problem
from autotune.core.spans import Span
from autotune.kernels.ascendc.cube_tiling import SHARE_FIELDS, tuned_fields
from autotune.kernels.ascendc.instructions import OPTION_CHANGES
from autotune.kernels.cube.fields import CUBE_FIELDS, FIELD_GROUPS
from autotune.kernels.export import HOW_TO_SELECT, Exported

if TYPE_CHECKING:
    import jinja2

_TEMPLATE = Path(__file__).with_name("header.h.j2")


def _string_literal(text: str) -> str:
    """Users' text appears only in such literals. Octal escapes end by themselves, and `?` could start a trigraph."""
    escaped = re.sub(rb'[^ -~]|["\\?]', lambda match: b"\\%03o" % match[0][0], text.encode())
    return f'"{escaped.decode()}"'


def kernel_notes(entry: Exported) -> list[str]:
    """What the kernel must do for this tiling, and its times. None of it is a user's text."""
    from autotune.kernels.ranges import needs_over  # every search imports this module

    job, at = entry.job, f" at M = {entry.job.problem.m}" if entry.stored.serves_m else ""
    times_us = {"Predicted": entry.stored.predicted_us, "Measured": entry.stored.measured_us}
    # What split-K asks is among the kernel's needs.
    options = [option for option in OPTION_CHANGES if getattr(job.options, option) and option != "split_k"]
    return [
        *needs_over(job, entry.tiling, entry.stored.span),
        *(f"Tuned for {option}: {OPTION_CHANGES[option]}" for option in options),
        *(f"Tuned for a kernel with {limit}" for limit in job.options.limit_flags()),
        *(f"Caution {finding.rule}: {finding.message}" for finding in entry.cautions),
        *(f"{kind}: {time_us:g} us{at}" for kind, time_us in times_us.items() if time_us),
    ]


def _option_value(value: int | str | None) -> int | str:
    """As C++ holds it: an axis is a character, and a limit that is not set is 0."""
    return f"'{value}'" if isinstance(value, str) else 0 if value is None else value


def _entry(repeats: list[Exported], options: list[str]) -> dict[str, object]:
    """What the template shows of the results for one problem."""
    first = repeats[0]
    return {
        "name": ", ".join(dict.fromkeys(entry.stored.name for entry in repeats if entry.stored.name)),
        "problem": first.job.problem,
        "span": first.stored.span,
        "template": first.job.kernel.name,
        "options": {name: _option_value(getattr(first.job.options, name)) for name in options},
        "fields": tuned_fields(first.job.problem, first.tiling),
        "notes": kernel_notes(first),
    }


def _but_m(entry: Exported) -> Problem:
    return entry.job.problem.changed(m=1)


def _check_overlaps(entries: list[Exported]) -> None:
    """Where ranges overlap, the look-up takes the narrowest, so all must be for one kernel."""
    farthest: dict[Problem, Exported] = {}
    for entry in sorted(entries, key=lambda each: each.stored.span):
        other = farthest.setdefault(_but_m(entry), entry)
        overlaps = entry.stored.span.low <= other.stored.span.high
        if overlaps and (entry.job.kernel, entry.job.options) != (other.job.kernel, other.job.options):
            raise InputError(
                f"{other.label} and {entry.label} both serve M = {entry.stored.span.low}, with different templates or "
                f"options, and the look-up can return only one; {HOW_TO_SELECT}"
            )
        farthest[_but_m(entry)] = max(other, entry, key=lambda each: each.stored.span.high)


def _by_problem(entries: list[Exported]) -> list[list[Exported]]:
    """The look-up knows only the problem, so results that share one must agree on everything else."""
    groups: dict[tuple[Problem, Span], list[Exported]] = {}
    for entry in entries:
        job, repeats = entry.job, groups.setdefault((_but_m(entry), entry.stored.span), [])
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
    _check_overlaps([repeats[0] for repeats in groups.values()])
    return list(groups.values())


@cache
def template_at(path: Path) -> "jinja2.Template":
    import jinja2  # slow to load, and every search imports this module

    jinja = jinja2.Environment(
        undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True, keep_trailing_newline=True
    )
    jinja.filters["string_literal"] = _string_literal
    return jinja.from_string(path.read_text(encoding="ascii"))


def header_text(entries: list[Exported], namespace: str) -> str:
    if not re.fullmatch(r"[A-Za-z]\w*", namespace, re.ASCII):
        raise InputError(f"--namespace is {namespace[:80]!r} and must be a C++ name, such as llama_tilings")
    options = stated_names(entry.job.options for entry in entries)
    return template_at(_TEMPLATE).render(
        namespace=namespace,
        chip=entries[0].job.chip,
        fields=(*CUBE_FIELDS, *SHARE_FIELDS),
        field_groups=(*FIELD_GROUPS.values(), SHARE_FIELDS),
        has_tails=not all(entry.job.options.no_tails for entry in entries),
        cuts_both_axes=not all(entry.job.options.split for entry in entries),
        has_ranges=any(len(entry.stored.span.sizes) > 1 for entry in entries),
        entries=[_entry(repeats, options) for repeats in _by_problem(entries)],
    )
