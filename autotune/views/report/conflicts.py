"""Which cores read the same line at the same time."""

from collections import defaultdict

from autotune.backend.count import sampled_reads
from autotune.backend.plan import Plan
from autotune.cost.lines import LINE_BYTES
from autotune.views.report.cards import PREDICTED, Card
from autotune.views.report.chart import GREY, WHITE, Axis, Chart, core_colour, core_names, spaced

ROUNDS_SHOWN = 6
ROW_HEIGHT_PX = 17

Sharers = dict[tuple[int, int], list[int]]  # (round, line) -> cores


def sharers(plan: Plan) -> dict[str, Sharers]:
    """For each operand in GM, the line on which each core starts to read in the first rounds."""
    found: dict[str, Sharers] = {}
    for operand, (touches, cores, lines) in sampled_reads(plan).items():
        found[operand] = defaultdict(list)
        for read in (touches.round < ROUNDS_SHOWN).nonzero()[0]:
            found[operand][int(touches.round[read]), int(lines[read])].append(int(cores[read]))
    return found


def _chart(operand: str, groups: Sharers, cores: int) -> Chart:
    rounds = max(round_ for round_, _ in groups) + 1
    chart = Chart(
        f"Cores on a line of {operand}",
        Axis(f"core reading {operand}", 0, cores, {core + 0.5: str(core) for core in spaced(range(cores), most=24)}),
        Axis("round", rounds, 0, {round_ + 0.5: str(round_ + 1) for round_ in range(rounds)}),
        height_px=max(rounds, 2) * ROW_HEIGHT_PX,
    )
    for (round_, line), group in groups.items():
        hint = f"round {round_ + 1}, line {line:,} of {operand}: {core_names(group)}"
        fill, label = (core_colour(min(group)), str(min(group))) if len(group) > 1 else (GREY, "")
        for core in group:
            chart.box((core, core + 1), (round_, round_ + 1), fill, hint, label)
    return chart


def conflicts_card(plan: Plan, cores_on_a_line: dict[str, float]) -> Card:
    title, cores = f"Cores that meet on a {LINE_BYTES}-byte line", int(plan.calls.core.max()) + 1
    charts = [_chart(operand, groups, cores) for operand, groups in sharers(plan).items()]
    if not charts:
        return Card(title, [PREDICTED], note="None: each core reads its own copy of A and of B.")
    means = " and ".join(f"{count:g} for {operand}" for operand, count in cores_on_a_line.items())
    note = (
        "Cells of a row with the same colour and number start to read on the same line, and are served in turn. "
        f"The number is the first of those cores. Over the whole run, the mean number of cores on a line is {means}."
    )
    legend = {core_colour(0): "meets others", GREY: "alone on its line", WHITE: "reads nothing"}
    return Card(title, [PREDICTED], charts=charts, legend=legend, note=note)
