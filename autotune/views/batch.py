"""A tuned list, and how a saved table differs from its list: for the terminal, and as Markdown."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from itertools import product
from typing import NamedTuple

from rich.cells import cell_len

from autotune.batch.table import Difference
from autotune.core.result import Result
from autotune.views.result import PIPE_LABELS
from autotune.views.terminal import printable

MAX_DIFFERENCES_SHOWN = 10  # of each kind
MAX_MARKDOWN_ROWS = 2000  # GitHub drops a summary of more than 1 MiB
MAX_NAME_LENGTH = 60


class Summary(NamedTuple):
    columns: dict[str, list[str]]
    lines: list[str]  # under the table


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


WORDS: dict[str, Callable[[Result], object]] = {
    "name": _name,
    "type": lambda each: each.problem.dtype,
    "chip": lambda each: _one_line(each.chip),
    "limit": lambda each: PIPE_LABELS[each.prediction.limit] if each.prediction else "" if each.tiling else "no tiling",
}
COLUMNS: dict[str, Callable[[Result], object]] = {
    "name": WORDS["name"],
    "M": lambda each: each.problem.m,
    "K": lambda each: each.problem.k,
    "N": lambda each: each.problem.n,
    "type": WORDS["type"],
    "chip": WORDS["chip"],
    "count": lambda each: "" if each.count is None else each.count,
    "measured us (profile)": lambda each: _time(each.profiled_us),
    "measured us": lambda each: _time(each.measured_us),
    "predicted us": lambda each: _time(each.predicted_us),
    "predicted saving us": lambda each: _time(_saving_us(each)),
    "of peak": lambda each: f"{each.prediction.share_of_peak:.0%}" if each.prediction else "",
    "limit": WORDS["limit"],
}
_TOTALS = {"predicted_us": "predicted", "measured_us": "measured", "profiled_us": "measured in the profile"}


def _totals(results: list[Result]) -> list[str]:
    """One for each chip and kind of time."""
    on_chip = defaultdict(list)
    for result in results:
        on_chip[result.chip].append(result)
    lines = []
    for (chip, entries), (field, source) in product(on_chip.items(), _TOTALS.items()):
        if timed := [each for each in entries if getattr(each, field)]:
            total_us = sum(all_calls_us(each, getattr(each, field)) for each in timed)
            weighted = ", weighted by count" * any(each.count is not None for each in timed)
            part = f" ({len(timed):,} of {len(entries):,} shapes)" * (len(timed) < len(entries))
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
    return Summary(shown, _totals(results) + _caveats(results) + failures)


def difference_summary(differences: list[Difference]) -> Summary:
    counts: Counter[str] = Counter()
    lines = []
    for kind, entry, why in differences:
        counts[kind] += 1
        if counts[kind] <= MAX_DIFFERENCES_SHOWN:
            lines.append(f"{kind}: {_label(entry)}: {_one_line(why)}")
    unshown = {kind: count - MAX_DIFFERENCES_SHOWN for kind, count in counts.items()}
    return Summary({}, lines + [f"{kind}: {count:,} more" for kind, count in unshown.items() if count > 0])


def as_text(summary: Summary) -> str:
    """Aligned here and never folded: Rich would take seconds to lay out a long list."""
    columns = []
    for title, cells in summary.columns.items():
        width = max(map(cell_len, (title, *cells)))
        padded = ((cell, " " * (width - cell_len(cell))) for cell in (title, *cells))
        columns.append([cell + gap if title in WORDS else gap + cell for cell, gap in padded])
    rows = ["  ".join(row).rstrip() for row in zip(*columns, strict=True)]
    return "".join(f"{line}\n" for line in (*rows, *[""] * bool(rows), *summary.lines))


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|~&$#!@]|:(?=\S)|(?<=www)\.|^[-+=](?!\d)", r"\\\g<0>", _one_line(text))


def as_markdown(title: str, summary: Summary) -> str:
    rows = [list(map(_escaped, row)) for row in zip(*summary.columns.values(), strict=True)]
    rule = ["---" if name in WORDS else "---:" for name in summary.columns]
    grid = [f"| {' | '.join(row)} |" for row in (list(summary.columns), rule, *rows[:MAX_MARKDOWN_ROWS]) if rows]
    cut = [f"The table shows {MAX_MARKDOWN_ROWS:,} of {len(rows):,} shapes."] * (len(rows) > MAX_MARKDOWN_ROWS)
    notes = [f"- {_escaped(line)}" for line in summary.lines[:MAX_MARKDOWN_ROWS] + cut]
    return "\n\n".join("\n".join(block) for block in ([f"### {_escaped(title)}"], notes, grid) if block) + "\n"
