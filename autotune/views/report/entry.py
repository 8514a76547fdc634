"""One result: its headline figures, its tiling and its pictures."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from autotune.core.parts import Prediction, Timing
from autotune.core.result import Result
from autotune.core.tiling import assignments
from autotune.kernels import kernel_named
from autotune.views.report.blocks import heat_map_card
from autotune.views.report.conflicts import conflicts_card
from autotune.views.report.cuts import cut_cards, pieces_card
from autotune.views.report.history import history_card
from autotune.views.report.markup import EXACT, MEASURED, PREDICTED, Bar, bars, card, headline, microseconds, note, tag
from autotune.views.report.rejudged import Rejudged
from autotune.views.report.roofline import roofline_card
from autotune.views.result import COST_LABELS, PIPE_LABELS, describe_problem


def _target(result: Result) -> str:
    options = result.plain().get("options", {})
    features = [name if value is True else f"{name} {value}" for name, value in options.items() if value]
    return ", ".join([result.chip, f"kernel {result.kernel}", *[f"L2 {result.l2}"] * bool(result.l2), *features])


def _headlines(subject: Rejudged) -> Iterator[Element]:
    stored, today = subject.stored, subject.today
    if stored.measured_us:
        yield headline(microseconds(stored.measured_us), "by a clock, as the file has it", MEASURED)
    if today.predicted_us and (prediction := today.prediction):
        basis = "the backend's counts" if prediction.counts == "backend" else "closed-form counts"
        yield headline(microseconds(today.predicted_us), f"±{prediction.expected_error:.0%}, on {basis}", PREDICTED)
        yield headline(f"{prediction.share_of_peak:.0%}", "of the cube's peak", PREDICTED)
        yield headline(PIPE_LABELS.get(prediction.limit, prediction.limit), "is the busiest pipe", PREDICTED)
    elif today.predicted_us:
        yield headline(microseconds(today.predicted_us), "the model's estimate", PREDICTED)
    if stored.profiled_us:
        yield headline(microseconds(stored.profiled_us), "in the profile, with that program's own tiling", MEASURED)


def _verdict(result: Result) -> Iterator[Element]:
    if result.tiling is None:
        yield tag("p", "No tiling was found for this problem.", class_="warning error")
    else:
        fields = (
            tag("span", f"{field}=", tag("b", str(value)), " ") for field, value in result.tiling.fields().items()
        )
        yield tag("p", *fields, class_="tiling")
        if result.errors:
            nearest = result.nearest_legal and assignments(result.nearest_legal.changes_from(result.tiling))
            cure = f" The nearest legal one has {nearest}." if nearest else ""
            yield tag("p", tag("b", "Illegal tiling."), cure, class_="warning error")
    for each in result.findings:
        yield tag("p", tag("b", f"{each.level} {each.rule}: "), each.message, class_="finding")
    if result.prediction and result.prediction.outside_evidence:
        yield note(f"Outside the evidence: {'; '.join(result.prediction.outside_evidence)}.")


def _buffers_card(result: Result) -> Element:
    rows = (
        Bar(
            name,
            max(min(fill.used_bytes, fill.capacity_bytes), 0) / max(fill.capacity_bytes, 1),
            f"{fill.used_bytes:,} of {fill.capacity_bytes:,} bytes",
            "over" if fill.used_bytes > fill.capacity_bytes else "exact",
        )
        for name, fill in result.buffers.items()
    )
    return card("Buffers", [EXACT], bars(rows))


def _time_bars(times_us: dict[str, float], labels: dict[str, str], full_us: float, style: str = "") -> Element:
    return bars(Bar(labels.get(name, name), us / full_us, microseconds(us), style) for name, us in times_us.items())


def _time_cards(prediction: Prediction, time_us: float) -> Iterator[Element]:
    pipes = _time_bars({pipe: us for pipe, us in prediction.pipes_us.items() if us}, PIPE_LABELS, time_us)
    overlap = f"A full bar is the whole {microseconds(time_us)}. The pipes overlap, so their times do not add up."
    yield card("Time per pipe", [PREDICTED], pipes, note(overlap))
    costs = _time_bars(prediction.costs_us, COST_LABELS, time_us)
    yield card("Time lost", [PREDICTED], costs, note("What would go without each effect, the others staying."))


def _rivals_card(timing: Timing, time_us: float) -> Element:
    rivals_us = {
        "this tiling": time_us,
        "the model's choice": timing.model_choice_us,
        "NumPy, in fp32": timing.numpy_us,
    }
    times_us = {name: us for name, us in rivals_us.items() if us}
    text = f"Medians, taken in turns on {timing.cpu}. This tiling's spread is {timing.spread:.1%}."
    return card("Against NumPy", [MEASURED], _time_bars(times_us, {}, max(times_us.values()), MEASURED), note(text))


def _bar_cards(subject: Rejudged) -> Iterator[Element]:
    stored, today = subject.stored, subject.today
    if today.buffers:
        yield _buffers_card(today)
    if today.prediction and today.predicted_us:
        yield from _time_cards(today.prediction, today.predicted_us)
    if (measurement := stored.measurement) and measurement.pipes_us and stored.measured_us:
        pipes = _time_bars(measurement.pipes_us, PIPE_LABELS, stored.measured_us, MEASURED)
        text = f"From msprof. A full bar is the whole {microseconds(stored.measured_us)}."
        yield card("Time per pipe on the card", [MEASURED], pipes, note(text))
    if today.timing and today.measured_us:
        yield _rivals_card(today.timing, today.measured_us)


def _picture_cards(subject: Rejudged) -> Iterator[Element | None]:
    stored, today, job, tiling = subject.stored, subject.today, subject.job, subject.stored.tiling
    if job and tiling:
        legal = today.nearest_legal if today.errors else tiling
        plan = None if today.errors else job.kernel.plan(job, tiling)
        yield from cut_cards(plan) if plan else ()
        if legal and (blocks := job.kernel.block_map(job, legal, tiling)):
            yield heat_map_card(blocks, is_legal=not today.errors)
        if plan and today.prediction:
            yield roofline_card(job.chip, today, stored.measured_us)
            yield conflicts_card(plan, today.prediction.cores_on_a_line)
    if tiling and (pieces := kernel_named(stored.kernel).pieces(tiling)) and min(pieces) > 0:
        yield pieces_card(stored.problem, pieces)
    if stored.study:
        yield history_card(stored.study, MEASURED if stored.measured_us else PREDICTED)


def entry(subject: Rejudged) -> Element:
    stored = subject.stored
    return tag(
        "article",
        tag("h2", f"{stored.name}: " if stored.name else "", describe_problem(stored.problem)),
        note(_target(stored)),
        tag("p", subject.warning, class_="warning") if subject.warning else None,
        tag("div", *_headlines(subject), class_="headlines"),
        *_verdict(subject.today),
        tag("div", *_bar_cards(subject), *_picture_cards(subject), class_="cards"),
    )
