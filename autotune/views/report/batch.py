"""Many results: where their time goes, a sortable table, and the pictures of the heaviest."""

from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element

from autotune.result import Result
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
    number,
    sortable_table,
    tag,
)
from autotune.views.report.roofline import tera_rate
from autotune.views.report.subject import subject_of

MAX_BARS, MAX_PICTURED = 12, 5
# Each kind of time has a sum of its own: its source, and what it is the time of.
TIMES = {
    "predicted_us": (PREDICTED, "with these tilings"),
    "measured_us": (MEASURED, "with these tilings"),
    "profiled_us": (MEASURED, "in the profile"),
}


def _calls(result: Result) -> int:
    return 1 if result.count is None else result.count


def _total_us(result: Result, field: str = "predicted_us") -> float:
    return _calls(result) * (getattr(result, field) or 0)


def _label(result: Result) -> str:
    p = result.problem
    return f"{result.name or ''} {p.m}x{p.k}x{p.n}".strip()


def _heaviest_first(results: list[Result], field: str) -> list[Result]:
    return sorted(results, key=lambda result: -_total_us(result, field))


def _time_summary(results: list[Result], field: str) -> tuple[Element, Element]:
    """The sum of one kind of time over all calls, and the entries that take most of it."""
    source, meaning = TIMES[field]
    timed = [result for result in _heaviest_first(results, field) if getattr(result, field)]
    totals_us = [_total_us(result, field) for result in timed]
    sum_us, rest_us = sum(totals_us), sum(totals_us[MAX_BARS:])
    rows = (
        Bar(_label(result), us / totals_us[0], f"{microseconds(us)}, {us / sum_us:.1%}", source)
        for result, us in zip(timed[:MAX_BARS], totals_us, strict=False)
    )
    covered = f"{len(timed):,} of {len(results):,} entries"
    text = "Each bar is the time of all of an entry's calls. Sizes are M x K x N."
    if rest_us:
        text += f" The other {len(timed) - MAX_BARS:,} take {microseconds(rest_us)}, {rest_us / sum_us:.1%}."
    return (
        headline(microseconds(sum_us), f"for all calls {meaning}; {covered}", source),
        card(f"Where the time goes, {meaning}", [source], bars(rows), note(text)),
    )


def _status(result: Result) -> str:
    if result.tiling is None:
        return "no legal tiling"
    if result.errors:
        return f"illegal: {', '.join(result.errors)}"
    return f"caution: {', '.join(result.cautions)}" if result.cautions else "legal"


def _table(results: list[Result]) -> Element:
    sum_us = sum(map(_total_us, results))

    def time_of(field: str) -> Callable[[Result], object]:
        return lambda result: getattr(result, field) and number(getattr(result, field))

    words: dict[str, Callable[[Result], object]] = {
        "name": lambda result: result.name,
        "type": lambda result: result.problem.dtype,
        "chip": lambda result: result.chip,
        "kernel": lambda result: result.kernel,
        "base block": lambda result: (t := result.tiling) and f"{t.baseM}x{t.baseN}x{t.baseK}",
        "verdict": _status,
    }
    figures: dict[str, Callable[[Result], object]] = {
        "M": lambda result: result.problem.m,
        "K": lambda result: result.problem.k,
        "N": lambda result: result.problem.n,
        "calls": lambda result: result.count,
        "cores": lambda result: result.tiling and result.tiling.usedCoreNum,
        "predicted µs": time_of("predicted_us"),
        "predicted share": lambda result: f"{_total_us(result) / sum_us:.2%}" if _total_us(result) else None,
        "predicted TOP/s": lambda result: (
            result.predicted_us and number(tera_rate(result.problem, result.predicted_us))
        ),
        "measured µs": time_of("measured_us"),
        "measured µs in profile": time_of("profiled_us"),
    }
    columns = {
        title: ["" if (value := read(result)) is None else str(value) for result in results]
        for title, read in ({"name": words["name"]} | figures | words).items()
    }
    columns = {title: cells for title, cells in columns.items() if any(cells)}
    numeric = {at for at, title in enumerate(columns) if title in figures}
    return sortable_table(list(columns), zip(*columns.values(), strict=True), numeric)


def batch(results: list[Result]) -> Iterator[Element]:
    fields = [field for field in TIMES if any(_total_us(result, field) for result in results)]
    summaries = [_time_summary(results, field) for field in fields]
    heaviest_first = _heaviest_first(results, fields[0]) if fields else results
    pictured = [subject_of(result) for result in heaviest_first[:MAX_PICTURED]]
    yield tag("h2", f"{len(results):,} matmuls")
    if doubtful := sum(bool(subject.warning) for subject in pictured):
        text = (
            f"Today's model does not confirm {doubtful} of the {len(pictured)} entries that are pictured below. "
            "The sums and the table hold the file's figures alone."
        )
        yield tag("p", text, class_="warning")
    if failed := sum(result.tiling is None or bool(result.errors) for result in results):
        yield tag("p", f"Entries without a legal tiling: {failed:,}.", class_="warning error")
    yield tag("div", *(total for total, _ in summaries), class_="headlines")
    yield tag("div", *(shares for _, shares in summaries), class_="cards wide")
    yield tag("h2", "Every entry")
    yield note("Times are the file's, for one call. Click a heading to sort.")
    yield _table(results)
    yield tag("h2", "Pictures" if len(pictured) == len(results) else f"Pictures of the {len(pictured)} heaviest")
    for subject in pictured:
        yield tag("details", tag("summary", _label(subject.stored)), entry(subject))
