"""Many results: where their time goes, a sortable table, and the pictures of the heaviest."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from autotune.batch.task import has_failed
from autotune.core.parts import FASTER, Profile
from autotune.core.result import Result
from autotune.kernels import kernel_named
from autotune.views.account import account_of, warnings_of
from autotune.views.batch import advice_lines, by_chip, caveats, columns_for, finding_lines, setting_lines
from autotune.views.report.cards import MEASURED, PREDICTED, Bar, Card, microseconds
from autotune.views.report.entry import Entry, entry
from autotune.views.summary import TEXT_COLUMNS, Account
from autotune.views.verdict import all_calls_us, count_verdicts, own_kernel_saving, total_saving, verdict_notes
from autotune.views.words import pipe_label

MAX_BARS, MAX_PICTURED = 12, 5
# Each kind of time has a sum of its own: its source, and what it is the time of.
TIMES = {
    "predicted_us": (PREDICTED, "with these tilings"),
    "measured_us": (MEASURED, "with these tilings"),
    "profiled_us": (MEASURED, "in the profile"),
}
_HEADINGS = {"share": "of peak or HBM floor (predicted)", "limit": "limit (predicted)"}


class Total(NamedTuple):
    time_us: float
    meaning: str
    source: str


class ChipSummary(NamedTuple):
    name: str
    totals: list[Total]
    cards: list[Card]


class Column(NamedTuple):
    title: str
    cells: list[str]
    is_numeric: bool


class Batch(NamedTuple):
    size: int
    account: Account | None  # of a profile's time
    warnings: list[str]
    verdicts: str  # how many of each
    has_faster_range: bool  # which saves something, though nothing says how much
    savings: list[Total]
    own_kernel_savings: list[Total]
    notes: list[str]  # on the verdicts
    advice: list[str]
    settings: list[str]  # each followed by its code, indented
    caveats: list[str]
    findings: list[str]
    edited: int
    failed: int
    unconfirmed: int  # of the pictured entries, by today's model
    chips: list[ChipSummary]
    columns: list[Column]
    pictured: list[tuple[str, Entry]]  # each under its label


def _total_us(result: Result, key: str = "predicted_us") -> float:
    return all_calls_us(result, getattr(result, key))


def _timed_keys(results: list[Result]) -> list[str]:
    return [key for key in TIMES if any(_total_us(result, key) for result in results)]


def _heaviest_first(results: list[Result], key: str) -> list[Result]:
    return sorted(results, key=lambda result: -_total_us(result, key))


def _label(result: Result) -> str:
    p = result.problem
    calls = f", {result.count:,} calls" if result.count not in (None, 1) else ""
    return f"{result.name or ''} {result.serves_m or p.m}x{p.k}x{p.n}{calls}".strip()


def _share_bars(times_us: list[tuple[str, float]], sum_us: float, source: str) -> list[Bar]:
    longest_us = max(us for _, us in times_us)
    return [Bar(label, us / longest_us, f"{microseconds(us)}, {us / sum_us:.1%}", source) for label, us in times_us]


def _limits_card(results: list[Result]) -> Iterator[Card]:
    totals_us: dict[str, float] = defaultdict(float)
    for result in results:
        if result.prediction and _total_us(result):
            totals_us[pipe_label(result.prediction.limit)] += _total_us(result)
    if totals_us:
        bars = _share_bars(sorted(totals_us.items(), key=lambda item: -item[1]), sum(totals_us.values()), PREDICTED)
        yield Card("What limits it", [PREDICTED], bars, note="Each entry's whole time counts for its busiest pipe.")


def _chip_summary(chip: str, results: list[Result]) -> ChipSummary:
    """For each kind of time, its sum over all calls and the entries that take most of it."""
    totals, cards = [], []
    for key in _timed_keys(results):
        source, meaning = TIMES[key]
        timed = [result for result in _heaviest_first(results, key) if getattr(result, key) and not result.serves_m]
        times_us = [_total_us(result, key) for result in timed]
        sum_us = sum(times_us)
        totals.append(Total(sum_us, f"for all calls {meaning}; {len(timed):,} of {len(results):,} entries", source))
        bars = _share_bars([(_label(each), _total_us(each, key)) for each in timed[:MAX_BARS]], sum_us, source)
        note = "Each bar is the time of all of an entry's calls. Sizes are M x K x N."
        if rest_us := sum(times_us[MAX_BARS:]):
            note += f" The other {len(timed) - MAX_BARS:,} take {microseconds(rest_us)}, {rest_us / sum_us:.1%}."
        cards.append(Card(f"Where the time goes, {meaning}", [source], bars, note=note))
    return ChipSummary(chip, totals, [*cards, *_limits_card(results)])


def _savings(results: list[Result]) -> Iterator[Total]:
    for chip, entries in by_chip(results).items():
        if saving := total_saving(entries, "µs"):
            meaning = f"saved on {chip} by all calls of the faster entries: {saving.share}"
            yield Total(saving.time.us, meaning, saving.time.source)


def _own_kernel_savings(results: list[Result]) -> Iterator[Total]:
    for chip, entries in by_chip(results).items():
        if saving := total_saving(entries, "µs", own_kernel_saving):
            yield Total(saving.time.us, f"only with kernels of your own, on {chip}: {saving.share}", saving.time.source)


def _status(result: Result) -> str:
    if result.tiling is None:
        return "no tiling" if has_failed(result) else "not tuned"
    if result.errors:
        return f"illegal: {', '.join(result.errors)}"
    return f"caution: {', '.join(result.cautions)}" if result.cautions else "legal"


def _columns(results: list[Result], profile: Profile | None) -> Iterator[Column]:
    """The terminal's, with whole names, and those that there is room for only here."""
    readers = columns_for(profile)
    readers["name"] = lambda each: each.name or ""
    readers["limit"] = lambda each: pipe_label(each.prediction.limit) if each.prediction else ""
    for title, read in readers.items():
        heading = _HEADINGS.get(title, title.replace(" us", " µs"))
        yield Column(heading, [str(read(each)) for each in results], is_numeric=title not in TEXT_COLUMNS)
    sums_us = {chip: sum(map(_total_us, entries)) for chip, entries in by_chip(results).items()}
    shares = [f"{us / sums_us[each.chip]:.2%}" if (us := _total_us(each)) else "" for each in results]
    yield Column("predicted share", shares, is_numeric=True)
    highlights = [kernel_named(each.kernel).highlights(each.tiling) if each.tiling else {} for each in results]
    for title, example in {title: value for row in highlights for title, value in row.items()}.items():
        yield Column(title, [str(row.get(title, "")) for row in highlights], is_numeric=isinstance(example, int))
    yield Column("kernel", [each.kernel for each in results], is_numeric=False)
    yield Column("rules", [_status(each) for each in results], is_numeric=False)
    yield Column("assumed", [each.assumed or "" for each in results], is_numeric=False)


def batch(stored: list[Result], profile: Profile | None, source: Path) -> Batch:
    edited = [result.is_edited for result in stored]
    results = [each.without_times() if is_edited else each for each, is_edited in zip(stored, edited, strict=True)]
    keys = _timed_keys(results)
    heaviest = (_heaviest_first(results, keys[0]) if keys else results)[:MAX_PICTURED]
    pictured = [(_label(result), entry(result)) for result in heaviest]
    return Batch(
        size=len(results),
        account=account_of(results, profile, Path(source.name), "µs") if profile else None,
        warnings=warnings_of(results, profile),
        verdicts=count_verdicts(results),
        has_faster_range=any(result.verdict == FASTER and result.serves_m for result in results),
        savings=[] if profile else list(_savings(results)),
        own_kernel_savings=[] if profile else list(_own_kernel_savings(results)),
        notes=verdict_notes(results),
        advice=advice_lines(results, "µs"),
        settings=setting_lines(results, most=None),
        caveats=caveats(results, most_gaps=None),
        findings=finding_lines(results),
        edited=sum(edited),
        failed=sum(has_failed(result) or bool(result.errors) for result in results),
        unconfirmed=sum(bool(each.warning) for _, each in pictured),
        chips=[_chip_summary(chip, entries) for chip, entries in by_chip(results).items()],
        columns=[column for column in _columns(results, profile) if any(column.cells)],
        pictured=pictured,
    )
