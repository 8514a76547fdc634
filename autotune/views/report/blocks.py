"""The heat map over baseM and baseN."""

import math
from itertools import groupby, product
from xml.etree.ElementTree import Element

from autotune.job import Job
from autotune.kernels import completed, estimated_us, kernel_of
from autotune.kernels.growth import Grower
from autotune.kernels.limits import ERROR, limits_of
from autotune.space import load_space
from autotune.tiling import Tiling, Tilings
from autotune.views.report.chart import GREY, RAMP_CSS, Axis, Chart, ramp, spaced
from autotune.views.report.markup import PREDICTED, card, legend, microseconds, note

Block = tuple[int, int]  # baseM, baseN
SIDE_UNIT, USUAL_LONGEST_SIDE, LONGEST_SIDE = 16, 512, 1024
SLOWEST_SHOWN = 3  # times the best; slower blocks all get the ramp's last colour
ILLEGAL_COLOUR = "#f3c1c6"


def _blocks_of(t: Tilings) -> list[Block]:
    return list(zip(t.baseM.astype(int).tolist(), t.baseN.astype(int).tolist(), strict=True))


def block_times_us(job: Job, legal: Tiling) -> dict[Block, float]:
    """The best closed-form time of each block, by the search's own first move from `legal`."""
    kernel, own = kernel_of(job), Tilings.of(legal)
    move = kernel.moves[0]
    t = Tilings.join([own, move.grow(Grower(job, load_space(), kernel.rules), own.without(move.varied))])
    slowest_first = sorted(zip(estimated_us(job, t).tolist(), _blocks_of(t), strict=True), reverse=True)
    return {block: time_us for time_us, block in slowest_first}


def broken_rules(job: Job, legal: Tiling, blocks: list[Block]) -> dict[Block, str]:
    """For each illegal block, a rule that it breaks even with the least baseK and single L0 buffers."""
    kernel = kernel_of(job)
    kept = {field: value for field, value in legal.fields().items() if field not in kernel.moves[0].varied}
    least = {**kept, "baseK": max(SIDE_UNIT, job.problem.c0), "dbL0A": 1, "dbL0B": 1}
    least |= {"tilingEnable": 0} if "tilingEnable" in least else {}
    t = Tilings.of(*(completed(job, {**least, "baseM": base_m, "baseN": base_n}) for base_m, base_n in blocks))
    limits = limits_of((rule for rule in kernel.rules if rule.reads & {"baseM", "baseN"}), job, t)
    return {
        blocks[row]: limit.id
        for limit in reversed(limits)
        if limit.level == ERROR
        for row in limit.broken(t).nonzero()[0]
    }


def _sides(tried: set[int], marked: set[int]) -> list[int]:
    longest = min(max(tried), max(USUAL_LONGEST_SIDE, *marked), LONGEST_SIDE)
    return sorted({*range(SIDE_UNIT, longest + 1, SIDE_UNIT), *marked})


def _axis(title: str, sides: list[int]) -> Axis:
    step = max(side for side in (16, 32, 64, 128) if side == 16 or side <= 2 * len(sides))
    ticked = spaced([at for at, side in enumerate(sides) if side % step == 0] or [0], 12)
    return Axis(title, 0, len(sides), {at + 0.5: str(sides[int(at)]) for at in ticked})


def heat_map_card(job: Job, legal: Tiling, given: Tiling) -> Element:
    """`given` is marked. If it is illegal, `legal` is its nearest legal tiling."""
    times_us = block_times_us(job, legal)
    marks = {(given.baseM, given.baseN): "given", (legal.baseM, legal.baseN): "chosen"}
    marks = {block: style for block, style in marks.items() if min(block) > 0}
    # One side past the largest candidate shows whether a rule ends the region, or only the size of the piece.
    rows, columns = (
        _sides({block[axis] + SIDE_UNIT for block in times_us}, {block[axis] for block in marks}) for axis in (0, 1)
    )
    illegal = broken_rules(job, legal, list(product(rows, columns)))
    shown_us = {block: times_us[block] for block in product(rows, columns) if block in times_us}
    rows, columns = (sorted({block[axis] for block in (*shown_us, *illegal, *marks)}) for axis in (0, 1))
    best = min(shown_us, key=shown_us.__getitem__)
    span = min(max(max(shown_us.values()) / shown_us[best], 1.01), SLOWEST_SHOWN)

    def look(block: Block) -> tuple[str, str]:
        if block in shown_us:
            hint = f"{block[0]} x {block[1]}: {microseconds(shown_us[block])} predicted"
            return ramp(math.log(shown_us[block] / shown_us[best], span)), hint
        if block in illegal:
            return ILLEGAL_COLOUR, f"baseM {block[0]}: illegal by {illegal[block]}"
        return GREY, f"baseM {block[0]}: not a candidate"

    chart = Chart(_axis("baseN", columns), _axis("baseM", rows))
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
        "This tiling's block is outlined."
        if given == legal
        else "Black outlines the nearest legal block, red the given."
    )
    kept = "in MatMulV3's base kernel" if legal.tilingEnable is not None else "with the same cut over the cores"
    text = (
        f"{outlines} Each block has the best of a few plans for L1, {kept}. All are closed-form estimates; "
        f"the fastest is {best[0]}x{best[1]}."
    )
    return card("Time by base block", [PREDICTED], chart.svg("Time by baseM and baseN"), legend(*keys), note(text))
