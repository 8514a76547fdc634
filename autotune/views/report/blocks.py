"""The heat map over the sides of the base block."""

import math
from itertools import groupby, product

from autotune.kernels.pictures import Block, BlockMap
from autotune.views.report.cards import PREDICTED, Card, microseconds
from autotune.views.report.chart import GREY, RAMP_CSS, Axis, Chart, ramp, spaced

SLOWEST_SHOWN = 3  # times the best; slower blocks all get the ramp's last colour
ILLEGAL_COLOUR = "#f3c1c6"


def _axis(title: str, sides: list[int]) -> Axis:
    """Ticks stand on round sides, and further apart where there are many."""
    step = max(side for side in (16, 32, 64, 128) if side == 16 or side <= 2 * len(sides))
    ticked = spaced([at for at, side in enumerate(sides) if side % step == 0] or [0], most=12)
    return Axis(title, 0, len(sides), {at + 0.5: str(sides[at]) for at in ticked})


def heat_map_card(blocks: BlockMap, is_legal: bool) -> Card:
    m_field, n_field = blocks.fields
    shown_us, illegal = blocks.times_us, blocks.illegal
    marks = {block: style for block, style in ((blocks.given, "given"), (blocks.legal, "chosen")) if min(block) > 0}
    rows, columns = (sorted({block[axis] for block in (*shown_us, *illegal, *marks)}) for axis in (0, 1))
    best = min(shown_us, key=shown_us.__getitem__)
    span = min(max(max(shown_us.values()) / shown_us[best], 1.01), SLOWEST_SHOWN)

    def fill_and_hint(block: Block) -> tuple[str, str]:
        if block in shown_us:
            hint = f"{block[0]} x {block[1]}: {microseconds(shown_us[block])} predicted"
            return ramp(math.log(shown_us[block] / shown_us[best], span)), hint
        if block in illegal:
            return ILLEGAL_COLOUR, f"{m_field} {block[0]}: illegal by {illegal[block]}"
        return GREY, f"{m_field} {block[0]}: not a candidate"

    chart = Chart(f"Time by {m_field} and {n_field}", _axis(n_field, columns), _axis(m_field, rows))
    for row, base_m in enumerate(rows):
        column = 0
        for (fill, hint), run in groupby(fill_and_hint((base_m, base_n)) for base_n in columns):
            end = column + len(list(run))
            chart.box((column, end), (row, row + 1), fill, hint)
            column = end
    for (base_m, base_n), style in marks.items():
        row, column = rows.index(base_m), columns.index(base_n)
        chart.box((column, column + 1), (row, row + 1), "none", f"{base_m} x {base_n}", style=style)

    untimed = set(product(rows, columns)) - shown_us.keys()
    rules = ", ".join(sorted({illegal[block] for block in untimed & illegal.keys()}))
    or_more = " or more" if span == SLOWEST_SHOWN else ""
    legend = {RAMP_CSS: f"{microseconds(shown_us[best])} to {span:.3g} times that{or_more}"}
    if rules:
        legend[ILLEGAL_COLOUR] = f"illegal ({rules})"
    if untimed - illegal.keys():
        legend[GREY] = "not a candidate"
    outlines = (
        "This tiling's block is outlined." if is_legal else "Black outlines the nearest legal block, red the given."
    )
    note = (
        f"{outlines} Each block has the best of a few plans for L1, {blocks.kept}. All are closed-form estimates; "
        f"the fastest is {best[0]}x{best[1]}."
    )
    return Card("Time by base block", [PREDICTED], charts=[chart], legend=legend, note=note)
