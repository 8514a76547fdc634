"""Which cores meet on a 512-byte line."""

from xml.etree.ElementTree import Element

from autotune.backend.count import sampled_reads
from autotune.backend.plan import Plan
from autotune.cost.lines import LINE_BYTES
from autotune.views.report.chart import GREY, TOP, Axis, Chart, core_colour, core_names, spaced
from autotune.views.report.markup import PREDICTED, card, legend, note

ROUNDS_SHOWN = 6
_ROW_HEIGHT = 17

Sharers = dict[tuple[int, int], list[int]]  # (round, line) -> cores


def sharers(plan: Plan) -> dict[str, Sharers]:
    """For each operand in GM, the line on which each core starts to read in the first rounds."""
    found: dict[str, Sharers] = {}
    for name, (touches, cores, lines) in sampled_reads(plan).items():
        met = found[name] = {}
        for read in (touches.round < ROUNDS_SHOWN).nonzero()[0]:
            met.setdefault((int(touches.round[read]), int(lines[read])), []).append(int(cores[read]))
    return found


def _picture(operand: str, met: Sharers, cores: int) -> Element:
    rounds = max(round_ for round_, _ in met) + 1
    chart = Chart(
        Axis(f"core reading {operand}", 0, cores, {core + 0.5: str(core) for core in spaced(range(cores), 24)}),
        Axis("round", rounds, 0, {round_ + 0.5: str(round_ + 1) for round_ in range(rounds)}),
        bottom=TOP + max(rounds, 2) * _ROW_HEIGHT,
    )
    for (round_, line), group in met.items():
        hint = f"round {round_ + 1}, line {line:,} of {operand}: {core_names(group)}"
        fill, label = (core_colour(min(group)), str(min(group))) if len(group) > 1 else (GREY, "")
        for core in group:
            chart.box((core, core + 1), (round_, round_ + 1), fill, hint, label)
    return chart.svg(f"Cores on a line of {operand}")


def conflicts_card(plan: Plan, cores_on_a_line: dict[str, float]) -> Element:
    cores = int(plan.calls.core.max()) + 1
    pictures = [_picture(operand, met, cores) for operand, met in sharers(plan).items()]
    means = " and ".join(f"{count:g} for {operand}" for operand, count in cores_on_a_line.items())
    text = (
        "Cells of a row with the same colour and number start to read on the same line, and are served in turn. "
        f"The number is the first of those cores. Over the whole run, the mean number of cores on a line is {means}."
    )
    keys = legend((core_colour(0), "meets others"), (GREY, "alone on its line"), ("#fff", "reads nothing"))
    parts = [*pictures, keys, note(text)] if pictures else [note("None: each core reads its own copy of A and of B.")]
    return card(f"Cores that meet on a {LINE_BYTES}-byte line", [PREDICTED], *parts)
