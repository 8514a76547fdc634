"""Many results: where their time goes, a sortable table, and the pictures of the heaviest."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from xml.etree.ElementTree import Element

from autotune.core.result import Result
from autotune.kernels import kernel_named
from autotune.views.batch import COLUMNS, WORDS, all_calls_us
from autotune.views.report.entry import entry
from autotune.views.report.markup import (
    MEASURED,
    PREDICTED,
    Bar,
    bars,
    card,
    headline,
    microseconds,
    note,
    sortable_table,
    tag,
)
from autotune.views.report.rejudged import rejudged
from autotune.views.result import PIPE_LABELS

MAX_BARS, MAX_PICTURED = 12, 5
# Each kind of time has a sum of its own: its source, and what it is the time of.
TIMES = {
    "predicted_us": (PREDICTED, "with these tilings"),
    "measured_us": (MEASURED, "with these tilings"),
    "profiled_us": (MEASURED, "in the profile"),
}


def _total_us(result: Result, field: str = "predicted_us") -> float:
    return all_calls_us(result, getattr(result, field))


def _timed_fields(results: list[Result]) -> list[str]:
    return [field for field in TIMES if any(_total_us(result, field) for result in results)]


def _label(result: Result) -> str:
    p = result.problem
    calls = f", {result.count:,} calls" if result.count not in (None, 1) else ""
    return f"{result.name or ''} {p.m}x{p.k}x{p.n}{calls}".strip()


def _limit(result: Result) -> str | None:
    return PIPE_LABELS.get(result.prediction.limit, result.prediction.limit) if result.prediction else None


def _share_bars(heaviest_first: list[tuple[str, float]], sum_us: float, source: str) -> Element:
    longest_us = heaviest_first[0][1]
    return bars(
        Bar(label, us / longest_us, f"{microseconds(us)}, {us / sum_us:.1%}", source) for label, us in heaviest_first
    )


def _heaviest_first(results: list[Result], field: str) -> list[Result]:
    return sorted(results, key=lambda result: -_total_us(result, field))


def _time_summary(results: list[Result], field: str) -> tuple[Element, Element]:
    """The sum of one kind of time over all calls, and the entries that take most of it."""
    source, meaning = TIMES[field]
    timed = [result for result in _heaviest_first(results, field) if getattr(result, field)]
    totals_us = [_total_us(result, field) for result in timed]
    sum_us, rest_us = sum(totals_us), sum(totals_us[MAX_BARS:])
    shares = _share_bars(list(zip(map(_label, timed[:MAX_BARS]), totals_us, strict=False)), sum_us, source)
    covered = f"{len(timed):,} of {len(results):,} entries"
    text = "Each bar is the time of all of an entry's calls. Sizes are M x K x N."
    if rest_us:
        text += f" The other {len(timed) - MAX_BARS:,} take {microseconds(rest_us)}, {rest_us / sum_us:.1%}."
    return (
        headline(microseconds(sum_us), f"for all calls {meaning}; {covered}", source),
        card(f"Where the time goes, {meaning}", [source], shares, note(text)),
    )


def _limits_card(results: list[Result]) -> Element | None:
    totals_us: dict[str, float] = defaultdict(float)
    for result in results:
        if (limit := _limit(result)) and _total_us(result):
            totals_us[limit] += _total_us(result)
    if not totals_us:
        return None
    shares = _share_bars(sorted(totals_us.items(), key=lambda item: -item[1]), sum(totals_us.values()), PREDICTED)
    return card("What limits it", [PREDICTED], shares, note("Each entry's whole time counts for its busiest pipe."))


def _status(result: Result) -> str:
    if result.tiling is None:
        return "no tiling"
    if result.errors:
        return f"illegal: {', '.join(result.errors)}"
    return f"caution: {', '.join(result.cautions)}" if result.cautions else "legal"


def _highlights(result: Result) -> dict[str, int | str]:
    return kernel_named(result.kernel).highlights(result.tiling) if result.tiling else {}


def _highlight(title: str, result: Result) -> int | str:
    return _highlights(result).get(title, "")


def _table(by_chip: dict[str, list[Result]], results: list[Result]) -> Element:
    """The terminal's columns, with whole names and what there is room for here."""
    sums_us = {chip: sum(map(_total_us, entries)) for chip, entries in by_chip.items()}
    readers: dict[str, Callable[[Result], object]] = {
        **COLUMNS,
        "name": lambda each: each.name or "",
        "limit": lambda each: _limit(each) or "",
        "predicted share": lambda each: f"{_total_us(each) / sums_us[each.chip]:.2%}" if _total_us(each) else "",
        **{title: partial(_highlight, title) for each in results for title in _highlights(each)},
        "kernel": lambda each: each.kernel,
        "verdict": _status,
    }
    columns = {title: cells for title, read in readers.items() if any(cells := [str(read(each)) for each in results])}
    numeric = {at for at, title in enumerate(columns) if title not in (*WORDS, "base block", "kernel", "verdict")}
    titles = [
        f"{title} (predicted)" if title in ("of peak", "limit") else title.replace(" us", " µs") for title in columns
    ]
    return sortable_table(titles, zip(*columns.values(), strict=True), numeric)


def _chip_summary(results: list[Result]) -> Iterator[Element]:
    summaries = [_time_summary(results, field) for field in _timed_fields(results)]
    yield tag("div", *(total for total, _ in summaries), class_="headlines")
    yield tag("div", *(shares for _, shares in summaries), _limits_card(results), class_="cards wide")


def batch(stored: list[Result]) -> Iterator[Element]:
    results = [result.without_times() if result.is_edited else result for result in stored]
    fields, by_chip = _timed_fields(results), defaultdict(list)
    for result in results:
        by_chip[result.chip].append(result)
    heaviest_first = _heaviest_first(results, fields[0]) if fields else results
    pictured = [rejudged(result) for result in heaviest_first[:MAX_PICTURED]]
    yield tag("h2", f"{len(results):,} matmuls")
    if doubtful := sum(bool(subject.warning) for subject in pictured):
        text = (
            f"Today's model does not confirm {doubtful} of the {len(pictured)} entries that are pictured below. "
            "The sums and the table hold the file's figures alone."
        )
        yield tag("p", text, class_="warning")
    if edited := sum(result.is_edited for result in stored):
        yield tag("p", f"Entries that were edited, and whose times are left out: {edited:,}.", class_="warning")
    if failed := sum(result.tiling is None or bool(result.errors) for result in results):
        yield tag("p", f"Entries without a legal tiling: {failed:,}.", class_="warning error")
    for chip, entries in by_chip.items():
        yield tag("h2", f"On {chip}")
        yield from _chip_summary(entries)
    yield tag("h2", "Every entry")
    yield note("Figures are the file's. Times are for one call, savings and shares for all. Click a heading to sort.")
    yield _table(by_chip, results)
    yield tag("h2", "Pictures" if len(pictured) == len(results) else f"Pictures of the {len(pictured)} heaviest")
    for subject in pictured:
        yield tag("details", tag("summary", _label(subject.stored)), entry(subject))
