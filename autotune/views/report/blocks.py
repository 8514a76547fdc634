"""The heat map over baseM and baseN."""

import math
from itertools import groupby, product
from xml.etree.ElementTree import Element

from autotune.kernels.pictures import Block, BlockMap
from autotune.views.report.chart import GREY, RAMP_CSS, Axis, Chart, ramp, spaced
from autotune.views.report.markup import PREDICTED, card, legend, microseconds, note

SLOWEST_SHOWN = 3  # times the best; slower blocks all get the ramp's last colour
ILLEGAL_COLOUR = "#f3c1c6"


def _axis(title: str, sides: list[int]) -> Axis:
    step = max(side for side in (16, 32, 64, 128) if side == 16 or side <= 2 * len(sides))
    ticked = spaced([at for at, side in enumerate(sides) if side % step == 0] or [0], 12)
    return Axis(title, 0, len(sides), {at + 0.5: str(sides[int(at)]) for at in ticked})


def heat_map_card(blocks: BlockMap, is_legal: bool) -> Element:
    (m_field, n_field), shown_us, illegal = blocks.fields, blocks.times_us, blocks.illegal
    marks = {block: style for block, style in ((blocks.given, "given"), (blocks.legal, "chosen")) if min(block) > 0}
    rows, columns = (sorted({block[axis] for block in (*shown_us, *illegal, *marks)}) for axis in (0, 1))
    best = min(shown_us, key=shown_us.__getitem__)
    span = min(max(max(shown_us.values()) / shown_us[best], 1.01), SLOWEST_SHOWN)

    def look(block: Block) -> tuple[str, str]:
        if block in shown_us:
            hint = f"{block[0]} x {block[1]}: {microseconds(shown_us[block])} predicted"
            return ramp(math.log(shown_us[block] / shown_us[best], span)), hint
        if block in illegal:
            return ILLEGAL_COLOUR, f"{m_field} {block[0]}: illegal by {illegal[block]}"
        return GREY, f"{m_field} {block[0]}: not a candidate"

    chart = Chart(_axis(n_field, columns), _axis(m_field, rows))
    for row, base_m in enumerate(rows):
        column = 0
        for (fill, hint), run in groupby(look((base_m, base_n)) for base_n in columns):
            end = column + len(list(run))
            chart.box((column, end), (row, row + 1), fill, hint)
            column = end
    for (base_m, base_n), style in marks.items():
        row, column = rows.index(base_m), columns.index(base_n)
        chart.box((column, column + 1), (row, row + 1), "none", f"{base_m} x {base_n}", style=style)

    untimed = set(product(rows, columns)) - shown_us.keys()
    rules = ", ".join(sorted({illegal[block] for block in untimed & illegal.keys()}))
    slowest = f"{span:.3g} times that{' or more' * (span == SLOWEST_SHOWN)}"
    keys = [(RAMP_CSS, f"{microseconds(shown_us[best])} to {slowest}")]
    keys += [(ILLEGAL_COLOUR, f"illegal ({rules})")] * bool(rules)
    keys += [(GREY, "not a candidate")] * bool(untimed - illegal.keys())
    outlines = (
        "This tiling's block is outlined." if is_legal else "Black outlines the nearest legal block, red the given."
    )
    text = (
        f"{outlines} Each block has the best of a few plans for L1, {blocks.kept}. All are closed-form estimates; "
        f"the fastest is {best[0]}x{best[1]}."
    )
    return card(
        "Time by base block", [PREDICTED], chart.svg(f"Time by {m_field} and {n_field}"), legend(*keys), note(text)
    )
