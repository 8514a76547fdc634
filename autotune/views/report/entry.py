"""One result, and the cards that can be drawn of it."""

from collections.abc import Iterator
from typing import NamedTuple

from autotune.core.parts import Fill, Forecast, Measured
from autotune.core.result import Result
from autotune.kernels import kernel_named
from autotune.views.report.blocks import heat_map_card
from autotune.views.report.cards import EXACT, MEASURED, PREDICTED, Bar, Card, microseconds
from autotune.views.report.conflicts import conflicts_card
from autotune.views.report.cuts import cut_cards, pieces_card
from autotune.views.report.history import history_card
from autotune.views.report.rejudged import Rejudged, rejudged, verdict_to_show
from autotune.views.report.roofline import roofline_card
from autotune.views.verdict import Statement, advice_of, describe_gain, setting_statement, statement
from autotune.views.words import COST_LABELS, PIPE_LABELS, describe_advice, describe_problem, describe_target, repair


class Entry(NamedTuple):
    stored: Result
    today: Result
    warning: str  # how the two differ
    verdict: Statement | None
    verdict_origin: str  # empty if the file and today's model agree
    setting: Statement | None  # of the vendor's operator
    advice: list[str]  # beyond the tiling
    title: str
    target: str
    repair: str  # the fields that would make the tiling legal
    cards: list[Card]


def _buffer_bar(name: str, fill: Fill) -> Bar:
    used, capacity = fill.used_bytes, fill.capacity_bytes
    share = max(min(used, capacity), 0) / max(capacity, 1)
    return Bar(name, share, f"{used:,} of {capacity:,} bytes", "over" if used > capacity else "exact")


def _time_bars(times_us: dict[str, float], labels: dict[str, str], full_us: float, style: str = "") -> list[Bar]:
    return [Bar(labels.get(name, name), us / full_us, microseconds(us), style) for name, us in times_us.items()]


def _forecast_cards(forecast: Forecast) -> Iterator[Card]:
    time_us, prediction = forecast.predicted_us, forecast.prediction
    if time_us and prediction:
        busy_us = {pipe: us for pipe, us in prediction.pipes_us.items() if us}
        note = f"A full bar is the whole {microseconds(time_us)}. The pipes overlap, so their times do not add up."
        yield Card("Time per pipe", [PREDICTED], _time_bars(busy_us, PIPE_LABELS, time_us), note=note)
        note = "What would go without each effect, the others staying."
        yield Card("Time lost", [PREDICTED], _time_bars(prediction.costs_us, COST_LABELS, time_us), note=note)


def _measured_cards(measured: Measured) -> Iterator[Card]:
    time_us = measured.measured_us
    if time_us and measured.measurement and measured.measurement.pipes_us:
        bars = _time_bars(measured.measurement.pipes_us, PIPE_LABELS, time_us, MEASURED)
        note = f"From msprof. A full bar is the whole {microseconds(time_us)}."
        yield Card("Time per pipe on the card", [MEASURED], bars, note=note)
    if time_us and (timing := measured.timing):
        rivals = {
            "this tiling": time_us,
            "the model's choice": timing.model_choice_us,
            "NumPy, in fp32": timing.numpy_us,
        }
        times_us = {name: us for name, us in rivals.items() if us}
        note = f"Medians, taken in turns on {timing.cpu}. This tiling's spread is {timing.spread:.1%}."
        yield Card("Against NumPy", [MEASURED], _time_bars(times_us, {}, max(times_us.values()), MEASURED), note=note)


def _kernel_cards(subject: Rejudged) -> Iterator[Card]:
    """Each is drawn only if the kernel gives what it shows."""
    today, job, tiling = subject.today, subject.job, subject.stored.tiling
    if job and tiling:
        legal = today.nearest_legal if today.errors else tiling
        plan = None if today.errors else job.kernel.plan(job, tiling)
        if plan:
            yield from cut_cards(plan)
        if legal and (blocks := job.kernel.block_map(job, legal, tiling)):
            yield heat_map_card(blocks, is_legal=not today.errors)
        if plan and today.forecast and today.prediction:
            if today.traffic:
                yield roofline_card(job, today.forecast, today.prediction.hbm_bytes, subject.stored.measured_us)
            yield conflicts_card(plan, today.prediction.cores_on_a_line)
    if tiling and (pieces := kernel_named(today.kernel).pieces(tiling)) and min(pieces) > 0:
        yield pieces_card(today.problem, pieces)


def _cards(subject: Rejudged) -> Iterator[Card]:
    stored, today = subject.stored, subject.today
    if today.buffers:
        yield Card("Buffers", [EXACT], [_buffer_bar(name, fill) for name, fill in today.buffers.items()])
    if today.forecast:
        yield from _forecast_cards(today.forecast)
    if stored.measured:
        yield from _measured_cards(stored.measured)
    yield from _kernel_cards(subject)
    if stored.study:
        yield history_card(stored.study, MEASURED if stored.measured else PREDICTED)


def entry(result: Result) -> Entry:
    subject = rejudged(result)
    options = result.options.in_use() if result.options else {}
    features = [name if value is True else f"{name} {value}" for name, value in options.items()]
    judged, origin = verdict_to_show(result, subject)
    advice = [] if subject.warning else advice_of(result)
    return Entry(
        stored=subject.stored,
        today=subject.today,
        warning=subject.warning,
        verdict=statement(judged, "µs"),
        verdict_origin=origin,
        setting=None if subject.warning else setting_statement(result, "µs"),
        advice=[f"{describe_advice(each, 'µs')}, a further {describe_gain(each.gain)}" for each in advice if each.gain],
        title=describe_problem(result),
        target=describe_target(result, features),
        repair=repair(subject.today),
        cards=list(_cards(subject)),
    )
