"""The study's trials, in order."""

from autotune.core.arrays import parts_of
from autotune.core.parts import Study
from autotune.views.report.cards import MEASURED, PREDICTED, Card, microseconds
from autotune.views.report.chart import BLUE, INK, ORANGE, RED, Axis, Chart, round_ticks

MAX_DOTS = 1000
TITLE = "The study's history"


def _best_so_far(times_us: dict[int, float], last_trial: int) -> list[tuple[int, float]]:
    """The corners of a line that steps down at each trial which beats all before it."""
    corners = [next(iter(times_us.items()))]
    for trial, time_us in times_us.items():
        if time_us < (best_us := corners[-1][1]):
            corners += [(trial, best_us), (trial, time_us)]
    return [*corners, (last_trial, min(times_us.values()))]


def history_card(study: Study, source: str) -> Card:
    """`source` says whether the model or a clock gave the trials their times."""
    note = f"{study.candidates:,} legal candidates of the {study.space} space were scored."
    if study.sampler:
        note += f" The {study.sampler} sampler proposed the trials."
    times_us = {trial: time_us for trial, time_us in enumerate(study.trials_us, 1) if time_us}
    if not times_us:
        return Card(TITLE, [PREDICTED], note=f"{note} No trial gave a time, so the model alone chose.")
    trials, fastest = len(study.trials_us), min(times_us, key=times_us.__getitem__)
    low_us, high_us = times_us[fastest], max(times_us.values())
    margin_us = max(0.08 * (high_us - low_us), 0.01 * low_us)
    floor_us, ceiling_us = max(low_us - margin_us, 0), high_us + margin_us
    chart = Chart(
        TITLE,
        Axis("trial", 0.5, trials + 0.5, round_ticks(1, trials, least_step=1)),
        Axis(f"{source} µs", floor_us, ceiling_us, round_ticks(floor_us, ceiling_us)),
        gridded=True,
    )
    chart.line(_best_so_far(times_us, trials), INK)
    colour = ORANGE if source == MEASURED else BLUE
    stride = parts_of(trials, MAX_DOTS)
    for trial in sorted({*range(1, trials + 1, stride), fastest}):
        if trial in times_us:
            chart.dot(trial, times_us[trial], colour, f"trial {trial}: {microseconds(times_us[trial])} {source}")
        else:
            chart.dot(trial, ceiling_us, RED, f"trial {trial}: failed")
    legend = {colour: "trial", INK: "best so far"}
    if len(times_us) < trials:
        legend[RED] = "failed"
    note += f" Trial {fastest:,} of {trials:,} was the fastest, at {microseconds(low_us)}."
    if stride > 1:
        note += f" One trial in {stride} is drawn."
    return Card(TITLE, [f"{source} in the file"], charts=[chart], legend=legend, note=note)
