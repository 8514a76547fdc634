"""Which cores meet on a 512-byte line."""

from xml.etree.ElementTree import Element

from autotune.backend.count import _Walk
from autotune.backend.nest import first_k_block
from autotune.cost.counts import Work
from autotune.cost.lines import LINE_BYTES
from autotune.kernels.plan import Plan
from autotune.tiling import Tiling
from autotune.views.report.chart import GREY, TOP, Axis, Chart, core_colour, core_names, spaced
from autotune.views.report.markup import PREDICTED, card, legend, note

ROUNDS_SHOWN = 6
_ROW_HEIGHT = 17

Meetings = dict[tuple[int, int], list[int]]  # (round, line) -> cores


def meetings(plan: Plan, tiling: Tiling) -> dict[str, Meetings]:
    """For each operand in GM, the line on which each core starts to read in the first rounds."""
    walk = _Walk(plan, tiling)
    visits, _ = (
        walk.tile_visits(plan.calls) if plan.tiles_in_step else walk.call_visits(plan.calls, Work(*walk.work()[0]))
    )
    k_starts = visits.k0 + first_k_block(walk.nest, tiling, visits.core) * tiling.baseK
    found: dict[str, Meetings] = {}
    for name, operand, starts, sizes_bytes in zip(
        "AB", walk.operands, (visits.m0, visits.n0), (visits.a_bytes, visits.b_bytes), strict=True
    ):
        if not operand.staged:
            lines, met = walk.offset_bytes(operand, starts, k_starts) // LINE_BYTES, found.setdefault(name, {})
            for visit in ((visits.round < ROUNDS_SHOWN) & (sizes_bytes > 0)).nonzero()[0]:
                met.setdefault((int(visits.round[visit]), int(lines[visit])), []).append(int(visits.core[visit]))
    return found


def _picture(operand: str, met: Meetings, cores: int) -> Element:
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


def meetings_card(plan: Plan, tiling: Tiling, cores_on_a_line: dict[str, float]) -> Element:
    cores = int(plan.calls.core.max()) + 1
    pictures = [_picture(operand, met, cores) for operand, met in meetings(plan, tiling).items()]
    means = " and ".join(f"{count:g} for {operand}" for operand, count in cores_on_a_line.items())
    text = (
        "Cells of a row with the same colour and number start to read on the same line, and are served in turn. "
        f"The number is the first of those cores. Over the whole run, the mean number of cores on a line is {means}."
    )
    keys = legend((core_colour(0), "meets others"), (GREY, "alone on its line"), ("#fff", "reads nothing"))
    parts = [*pictures, keys, note(text)] if pictures else [note("None: each core reads its own copy of A and of B.")]
    return card(f"Cores that meet on a {LINE_BYTES}-byte line", [PREDICTED], *parts)
