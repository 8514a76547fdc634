"""A tuned list, and how a saved table differs from its list: for the terminal, and as Markdown."""

import re
import textwrap
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from rich.cells import cell_len

from autotune.batch.table import Difference
from autotune.core.parts import FASTER
from autotune.core.result import Result
from autotune.kernels.runner import WRONG_RESULT
from autotune.views.terminal import printable
from autotune.views.verdict import all_calls_us, count_verdicts, is_the_baseline, saving_of, total_saving, verdict_notes
from autotune.views.words import describe_advice, pipe_label

MAX_ADVICE_SHOWN = 10
MAX_DIFFERENCES_SHOWN = 10  # of each kind
MAX_MARKDOWN_ROWS = 2000  # GitHub drops a summary of more than 1 MiB
MAX_NAME_LENGTH = 60
TERMINAL_WIDTH = 80


class Summary(NamedTuple):
    columns: dict[str, list[str]]
    notes: list[str]  # sentences under the table
    lines: list[str]  # after those, one for each shape that needs attention
    lead: tuple[str, ...] = ()  # sentences before everything else


def _one_line(text: object) -> str:
    return printable(text).replace("\n", " ")


def _name(result: Result) -> str:
    name = _one_line(result.name or "")
    return name if len(name) <= MAX_NAME_LENGTH else f"{name[: MAX_NAME_LENGTH - 3]}..."


def _label(result: Result) -> str:
    flags = (flag for flag in ("trans_a", "trans_b", "bias") if getattr(result.problem, flag))
    return " ".join([_name(result), result.shapes, result.problem.dtype, *flags]).strip()


def _saving_us(result: Result) -> float | None:
    saving = saving_of(result)
    return saving.us if saving else None


def _time(time_us: float | None) -> str:
    return "" if time_us is None else f"{time_us:,.1f}"


def _limit(result: Result) -> str:
    if result.prediction:
        return pipe_label(result.prediction.limit)
    return "" if result.tiling else "not tuned" if result.verdict else "no tiling"


def _share(result: Result) -> str:
    if not result.prediction:
        return ""
    floor = result.prediction.share_of_hbm_floor
    return f"{result.prediction.share_of_peak:.0%} peak" if floor is None else f"{floor:.0%}  HBM"


SHARE_NOTE = "A share is predicted: of the cube's peak, or of the HBM floor if memory-bound."
TEXT_COLUMNS = ("name", "type", "chip", "verdict", "limit")  # the others hold numbers
COLUMNS: dict[str, Callable[[Result], object]] = {
    "name": _name,
    "M": lambda each: each.serves_m or each.problem.m,
    "K": lambda each: each.problem.k,
    "N": lambda each: each.problem.n,
    "type": lambda each: each.problem.dtype,
    "chip": lambda each: _one_line(each.chip),
    "count": lambda each: "" if each.count is None else each.count,
    "measured us (profile)": lambda each: _time(each.profiled_us),
    "measured us": lambda each: _time(each.measured_us),
    "predicted us": lambda each: _time(each.predicted_us),
    "verdict": lambda each: each.verdict or "",
    "gain": lambda each: f"{each.gain.ratio:.2f}x" if each.gain and not is_the_baseline(each) else "",
    "saving us": lambda each: _time(_saving_us(each)),
    "share": _share,
    "limit": _limit,
}
# For a table that would not fit the terminal
_SHORT_TITLES = {
    "measured us (profile)": "profile",
    "measured us": "measured",
    "predicted us": "predicted",
    "saving us": "saving",
}
_DISPENSABLE = ("saving", "limit", "share")  # in the order in which they go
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
        if timed := [each for each in results if getattr(each, key) and not each.serves_m]:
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
    if wrong := sum(each.measurement.failures.get(WRONG_RESULT, 0) for each in results if each.measurement):
        lines.append(f"Runs on the card that {WRONG_RESULT}: {wrong:,}. None of their tilings won.")
    if any(each.share_of_hbm_floor is not None for each in predictions):
        lines.append(SHARE_NOTE)
    return lines


def _lead(results: list[Result]) -> Iterator[str]:
    if not (counts := count_verdicts(results)):
        return
    yield f"Verdicts: {counts}."
    for chip, entries in by_chip(results).items():
        if saving := total_saving(entries):
            weighted = ", weighted by count" if any(each.count is not None for each in entries) else ""
            amount = f"{saving.time.us:,.1f} us {saving.time.source}"
            yield f"Saving on {_one_line(chip)}, from the faster entries{weighted}: {amount}, {saving.share}."
        elif not any(each.serves_m and each.verdict == FASTER for each in entries):
            yield f"Saving on {_one_line(chip)}: none."


def advice_lines(results: list[Result], unit: str = "us") -> list[str]:
    """For changes beyond the tiling; those that would save most come first."""
    found = []
    for result in results:
        for advice in result.advice:
            if gain := advice.gain:
                saving_us = all_calls_us(result, advice.predicted_us) * (gain.ratio - 1)
                subject = _name(result) or _label(result)
                further = f"a further {gain.ratio:.2f}x ({gain.low:.2f} to {gain.high:.2f})"
                found.append((saving_us, f"Advice for {subject}: {describe_advice(advice, unit)}, {further}."))
    lines = [line for _, line in sorted(found, key=lambda each: -each[0])[:MAX_ADVICE_SHOWN]]
    if rest := len(found) - len(lines):
        lines.append(f"The entries hold more such advice: {rest:,}.")
    return lines


def tuned_summary(results: list[Result]) -> Summary:
    """In the list's order; or, with times from a profile, by the saving."""
    ordered = results
    if any(each.profiled_us for each in results):
        ordered = sorted(results, key=lambda each: -(_saving_us(each) or 0))
    columns = {title: [str(cell(each)) for each in ordered] for title, cell in COLUMNS.items()}
    if len(set(columns["chip"])) == 1:
        del columns["chip"]
    failures = [f"{_label(each)}: {_one_line(found.message)}" for each in results for found in each.findings]
    shown = {title: cells for title, cells in columns.items() if any(cells)}
    totals = [line for chip, entries in by_chip(results).items() for line in _totals(chip, entries)]
    notes = [*totals, *verdict_notes(results), *_caveats(results), *advice_lines(results)]
    return Summary(shown, notes=list(map(_one_line, notes)), lines=failures, lead=tuple(_lead(results)))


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


def _narrowed(columns: dict[str, list[str]]) -> tuple[list[str], list[str]]:
    """The rows, and the columns that had to go. None goes if the rest would still be too wide."""
    short = {_SHORT_TITLES.get(title, title): cells for title, cells in columns.items()}
    if "limit" in short:
        short["limit"] = [_SHORT_LIMITS.get(cell, cell) for cell in short["limit"]]
    dispensable = [title for title in _DISPENSABLE if title in short]
    for count in range(len(dispensable) + 1):
        kept = {title: cells for title, cells in short.items() if title not in dispensable[:count]}
        for gap in ("  ", " "):
            if not _too_wide(rows := _aligned(kept, gap)):
                return rows, dispensable[:count]
    return _aligned(short, gap="  "), []


def _wrapped(sentences: Iterable[str]) -> list[str]:
    wrapper = textwrap.TextWrapper(TERMINAL_WIDTH, subsequent_indent="  ", break_on_hyphens=False)
    return [line for sentence in sentences for line in wrapper.wrap(sentence)]


def as_text(summary: Summary) -> str:
    rows, notes = _aligned(summary.columns, gap="  "), summary.notes
    if _too_wide(rows):
        rows, left_out = _narrowed(summary.columns)
        elsewhere = f" --summary also has the columns: {', '.join(left_out)}." if left_out else ""
        notes = [
            f"Times are in us.{elsewhere}",
            *(note for note in notes if note != SHARE_NOTE or "share" not in left_out),
        ]
    blocks = (_wrapped(summary.lead), rows, [*_wrapped(notes), *summary.lines])
    return "\n".join("".join(f"{line}\n" for line in block) for block in blocks if block)


def _escaped(text: str) -> str:
    """So that it starts no emphasis, link, mention, emoji or list."""
    return re.sub(r"[\\`*_\[\]<>|~&$#!@]|:(?=\S)|(?<=www)\.|^[-+=](?!\d)", r"\\\g<0>", _one_line(text))


def as_markdown(title: str, summary: Summary) -> str:
    rows = [list(map(_escaped, row)) for row in zip(*summary.columns.values(), strict=True)]
    rule = ["---" if name in TEXT_COLUMNS else "---:" for name in summary.columns]
    grid = [f"| {' | '.join(row)} |" for row in (list(summary.columns), rule, *rows[:MAX_MARKDOWN_ROWS]) if rows]
    lines = [*summary.lead, *summary.notes, *summary.lines][:MAX_MARKDOWN_ROWS]
    if len(rows) > MAX_MARKDOWN_ROWS:
        lines.append(f"The table shows {MAX_MARKDOWN_ROWS:,} of {len(rows):,} shapes.")
    notes = [f"- {_escaped(line)}" for line in lines]
    return "\n\n".join("\n".join(block) for block in ([f"### {_escaped(title)}"], notes, grid) if block) + "\n"
