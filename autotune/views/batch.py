"""A tuned list, and how a saved table differs from its list: for the terminal, and as Markdown."""

import re
import textwrap
from collections import Counter, defaultdict
from collections.abc import Callable
from typing import NamedTuple

from rich.cells import cell_len

from autotune.batch.table import Difference
from autotune.core.result import Result
from autotune.views.terminal import printable
from autotune.views.words import pipe_label

MAX_DIFFERENCES_SHOWN = 10  # of each kind
MAX_MARKDOWN_ROWS = 2000  # GitHub drops a summary of more than 1 MiB
MAX_NAME_LENGTH = 60
TERMINAL_WIDTH = 80


class Summary(NamedTuple):
    columns: dict[str, list[str]]
    notes: list[str]  # sentences under the table
    lines: list[str]  # after those, one for each shape that needs attention


def _one_line(text: object) -> str:
    return printable(text).replace("\n", " ")


def _name(result: Result) -> str:
    name = _one_line(result.name or "")
    return name if len(name) <= MAX_NAME_LENGTH else f"{name[: MAX_NAME_LENGTH - 3]}..."


def _label(result: Result) -> str:
    flags = (flag for flag in ("trans_a", "trans_b", "bias") if getattr(result.problem, flag))
    return " ".join([_name(result), result.problem.shapes, result.problem.dtype, *flags]).strip()


def all_calls_us(result: Result, time_us: float | None) -> float:
    return (1 if result.count is None else result.count) * (time_us or 0)


def _saving_us(result: Result) -> float | None:
    if result.profiled_us and result.predicted_us:
        return all_calls_us(result, result.profiled_us - result.predicted_us)
    return None


def _time(time_us: float | None) -> str:
    return "" if time_us is None else f"{time_us:,.1f}"


def _limit(result: Result) -> str:
    if result.prediction:
        return pipe_label(result.prediction.limit)
    return "" if result.tiling else "no tiling"


TEXT_COLUMNS = ("name", "type", "chip", "limit")  # the others hold numbers
COLUMNS: dict[str, Callable[[Result], object]] = {
    "name": _name,
    "M": lambda each: each.problem.m,
    "K": lambda each: each.problem.k,
    "N": lambda each: each.problem.n,
    "type": lambda each: each.problem.dtype,
    "chip": lambda each: _one_line(each.chip),
    "count": lambda each: "" if each.count is None else each.count,
    "measured us (profile)": lambda each: _time(each.profiled_us),
    "measured us": lambda each: _time(each.measured_us),
    "predicted us": lambda each: _time(each.predicted_us),
    "predicted saving us": lambda each: _time(_saving_us(each)),
    "of peak": lambda each: f"{each.prediction.share_of_peak:.0%}" if each.prediction else "",
    "limit": _limit,
}
# For a table that would not fit the terminal
_SHORT_TITLES = {
    "measured us (profile)": "profile",
    "measured us": "measured",
    "predicted us": "predicted",
    "predicted saving us": "saving",
    "of peak": "peak",
}
_SHORT_LIMITS = {
    pipe_label("l1_to_l0"): "MTE1",
    pipe_label("gm_to_l1"): "MTE2",
    pipe_label("write_out"): "fixpipe",
    pipe_label("vector"): "vector",
}
_TOTALS = {"predicted_us": "predicted", "measured_us": "measured", "profiled_us": "measured in the profile"}


def by_chip(results: list[Result]) -> dict[str, list[Result]]:
    groups = defaultdict(list)
    for result in results:
        groups[result.chip].append(result)
    return groups


def _totals(chip: str, results: list[Result]) -> list[str]:
    """One for each kind of time."""
    lines = []
    for key, source in _TOTALS.items():
        if timed := [each for each in results if getattr(each, key)]:
            total_us = sum(all_calls_us(each, getattr(each, key)) for each in timed)
            weighted = ", weighted by count" if any(each.count is not None for each in timed) else ""
            part = f" ({len(timed):,} of {len(results):,} shapes)" if len(timed) < len(results) else ""
            lines.append(f"Total on {_one_line(chip)}{weighted}: {total_us:,.1f} us {source}{part}.")
    return lines


def _caveats(results: list[Result]) -> list[str]:
    predictions = [each.prediction for each in results if each.prediction]
    lines = []
    if any(each.counts == "closed form" for each in predictions):
        lines.append("With --trials 0, times are closed-form estimates and the tilings were not run.")
    if beyond := sum(bool(each.outside_evidence) for each in predictions):
        gap, shapes = Counter(gap for each in predictions for gap in each.outside_evidence).most_common(1)[0]
        lines.append(f"Outside the model's evidence: {beyond:,} of {len(results):,} shapes; their entries say why.")
        lines.append(f"For {shapes:,}: {_one_line(gap)}.")
    if any(_saving_us(each) is not None for each in results):
        error = max((each.expected_error for each in predictions), default=0)
        lines.append(f"A saving is count x (measured - predicted); the predictions are good to about {error:.0%}.")
    return lines


def tuned_summary(results: list[Result]) -> Summary:
    """In the list's order; or, with times from a profile, by the predicted saving."""
    ordered = sorted(results, key=lambda each: (_saving_us(each) is None, -(_saving_us(each) or 0)))
    columns = {title: [str(cell(each)) for each in ordered] for title, cell in COLUMNS.items()}
    if len(set(columns["chip"])) == 1:
        del columns["chip"]
    failures = [f"{_label(each)}: {_one_line(found.message)}" for each in results for found in each.findings]
    shown = {title: cells for title, cells in columns.items() if any(cells)}
    totals = [line for chip, entries in by_chip(results).items() for line in _totals(chip, entries)]
    return Summary(shown, notes=totals + _caveats(results), lines=failures)


def difference_summary(differences: list[Difference]) -> Summary:
    counts: Counter[str] = Counter()
    lines = []
    for kind, entry, why in differences:
        counts[kind] += 1
        if counts[kind] <= MAX_DIFFERENCES_SHOWN:
            lines.append(f"{kind}: {_label(entry)}: {_one_line(why)}")
    for kind, count in counts.items():
        if count > MAX_DIFFERENCES_SHOWN:
            lines.append(f"{kind}: {count - MAX_DIFFERENCES_SHOWN:,} more")
    return Summary({}, notes=[], lines=lines)


def _aligned(columns: dict[str, list[str]], gap: str) -> list[str]:
    """Never folded: Rich would take seconds to lay out a long list."""
    aligned = []
    for title, cells in columns.items():
        width = max(map(cell_len, (title, *cells)))
        padded = ((cell, " " * (width - cell_len(cell))) for cell in (title, *cells))
        aligned.append([cell + padding if title in TEXT_COLUMNS else padding + cell for cell, padding in padded])
    return [gap.join(row).rstrip() for row in zip(*aligned, strict=True)]


def _too_wide(rows: list[str]) -> bool:
    return any(cell_len(row) > TERMINAL_WIDTH for row in rows)


def as_text(summary: Summary) -> str:
    rows, notes = _aligned(summary.columns, gap="  "), summary.notes
    if _too_wide(rows):
        short = {_SHORT_TITLES.get(title, title): cells for title, cells in summary.columns.items()}
        if "limit" in short:
            short["limit"] = [_SHORT_LIMITS.get(cell, cell) for cell in short["limit"]]
        rows, notes = _aligned(short, gap="  "), ["Times are in us.", *notes]
        if _too_wide(rows) and not _too_wide(tight := _aligned(short, gap=" ")):
            rows = tight
    if rows:
        rows.append("")
    for note in notes:
        rows += textwrap.wrap(note, TERMINAL_WIDTH, subsequent_indent="  ", break_on_hyphens=False)
    return "".join(f"{line}\n" for line in (*rows, *summary.lines))


def _escaped(text: str) -> str:
    """So that it starts no emphasis, link, mention, emoji or list."""
    return re.sub(r"[\\`*_\[\]<>|~&$#!@]|:(?=\S)|(?<=www)\.|^[-+=](?!\d)", r"\\\g<0>", _one_line(text))


def as_markdown(title: str, summary: Summary) -> str:
    rows = [list(map(_escaped, row)) for row in zip(*summary.columns.values(), strict=True)]
    rule = ["---" if name in TEXT_COLUMNS else "---:" for name in summary.columns]
    grid = [f"| {' | '.join(row)} |" for row in (list(summary.columns), rule, *rows[:MAX_MARKDOWN_ROWS]) if rows]
    lines = (summary.notes + summary.lines)[:MAX_MARKDOWN_ROWS]
    if len(rows) > MAX_MARKDOWN_ROWS:
        lines.append(f"The table shows {MAX_MARKDOWN_ROWS:,} of {len(rows):,} shapes.")
    notes = [f"- {_escaped(line)}" for line in lines]
    return "\n\n".join("\n".join(block) for block in ([f"### {_escaped(title)}"], notes, grid) if block) + "\n"
