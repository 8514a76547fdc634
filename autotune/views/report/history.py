"""The study's trials, in order."""

from itertools import accumulate
from xml.etree.ElementTree import Element

from autotune.core.parts import Study
from autotune.views.report.chart import BLUE, ORANGE, RED, Axis, Chart, round_ticks
from autotune.views.report.markup import MEASURED, PREDICTED, card, legend, microseconds, note

MAX_DOTS = 1000


def history_card(study: Study, source: str) -> Element:
    """`source` says whether the model or a clock gave the trials their times."""
    title = "The study's history"
    scored = f"{study.candidates:,} legal candidates of the {study.space} space were scored."
    times_us = {trial: time_us for trial, time_us in enumerate(study.trials_us, 1) if time_us}
    if not times_us:
        return card(title, [PREDICTED], note(f"{scored} No trial gave a time, so the model alone chose."))
    trials, low_us, high_us = len(study.trials_us), min(times_us.values()), max(times_us.values())
    margin_us = max(0.08 * (high_us - low_us), 0.01 * low_us)
    floor_us, ceiling_us = max(low_us - margin_us, 0), high_us + margin_us
    chart = Chart(
        Axis("trial", 0.5, trials + 0.5, round_ticks(1, trials, least_step=1)),
        Axis(f"{source} µs", floor_us, ceiling_us, round_ticks(floor_us, ceiling_us)),
        gridded=True,
    )
    records_us: dict[float, int] = {}  # each best time so far, and the trial that set it
    for trial, best_us in zip(times_us, accumulate(times_us.values(), min), strict=True):
        records_us.setdefault(best_us, trial)
    spans = zip(records_us.items(), [*list(records_us.values())[1:], trials], strict=True)
    chart.line(((trial, best_us) for (best_us, first), last in spans for trial in (first, last)), "#1d2433")
    colour, stride = ORANGE if source == MEASURED else BLUE, -(-trials // MAX_DOTS)
    for trial in sorted({*range(1, trials + 1, stride), records_us[low_us]}):
        if trial in times_us:
            chart.dot(trial, times_us[trial], colour, f"trial {trial}: {microseconds(times_us[trial])} {source}", 3)
        else:
            chart.dot(trial, ceiling_us, RED, f"trial {trial}: failed", 3)
    keys = [(colour, "trial"), ("#1d2433", "best so far"), *[(RED, "failed")] * (len(times_us) < trials)]
    text = f"{scored} Trial {records_us[low_us]:,} of {trials:,} was the fastest, at {microseconds(low_us)}."
    text += f" One trial in {stride} is drawn." * (stride > 1)
    return card(title, [f"{source} in the file"], chart.svg(title), legend(*keys), note(text))
