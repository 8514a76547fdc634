"""Pictures of C: which core computes each part, and in what order."""

from collections.abc import Collection, Iterable, Iterator
from itertools import islice, product
from typing import NamedTuple

import numpy as np

from autotune.backend.plan import Plan
from autotune.backend.schedule import tile_at
from autotune.core.arrays import parts_of
from autotune.core.problem import Problem
from autotune.kernels.pictures import Pieces
from autotune.views.report.cards import EXACT, Card
from autotune.views.report.chart import INK, RAMP_CSS, Axis, Chart, core_colour, core_names, ramp, tick_label

MAX_BOXES = 600  # in one picture


class Visit(NamedTuple):
    round: int
    core: int
    k0: int
    k: int


class Box(NamedTuple):
    m0: int
    m: int
    n0: int
    n: int

    @property
    def place(self) -> str:
        return f"C[{self.m0}:{self.m0 + self.m}, {self.n0}:{self.n0 + self.n}]"


def _axis_over(title: str, spans: Iterable[tuple[int, int]], most_ticks: int) -> Axis:
    """Spans are (start, length), and ticks stand on their edges."""
    low, *inner, high = sorted({edge for start, length in spans for edge in (start, start + length)})
    ticks = [low]
    for edge in inner:
        if min(edge - ticks[-1], high - edge) >= (high - low) / most_ticks:
            ticks.append(edge)
    return Axis(title, low, high, {edge: tick_label(edge) for edge in (*ticks, high)})


def _chart_of(description: str, boxes: Collection[Box]) -> Chart:
    """Fills the picture with the boxes, so a thin C is not to scale."""
    rows = _axis_over("M", ((box.m0, box.m) for box in boxes), most_ticks=10)
    columns = _axis_over("N", ((box.n0, box.n) for box in boxes), most_ticks=8)
    return Chart(description, columns, rows._replace(first=rows.last, last=rows.first))


def _draw(chart: Chart, box: Box, fill: str, hint: str, label: str = "", style: str = "") -> None:
    chart.box((box.n0, box.n0 + box.n), (box.m0, box.m0 + box.m), fill, f"{box.place}: {hint}", label, style)


def _visits(plan: Plan) -> dict[Box, list[Visit]]:
    """The first boxes of C to be visited, each with its calls in order."""
    calls = plan.calls
    table = np.column_stack([calls.round, calls.core, calls.k0, calls.k, calls.m0, calls.m, calls.n0, calls.n])
    visits: dict[Box, list[Visit]] = {}
    for round_, core, k0, k, *box in sorted(table.tolist()):
        visits.setdefault(Box(*box), []).append(Visit(round_, core, k0, k))
    return dict(islice(visits.items(), MAX_BOXES))


def _left_out(drawn: int, total: int, things: str) -> str:
    return f" Only the first {drawn:,} of {total:,} {things} are drawn." if drawn < total else ""


def _k_strip(parts: list[Visit]) -> Chart:
    along_k = _axis_over("K of the first piece", ((part.k0, part.k) for part in parts), most_ticks=8)
    chart = Chart("K by core", along_k, Axis("", 0, 1, {}), height_px=24)
    for part in parts:
        start, end = part.k0, part.k0 + part.k
        chart.box((start, end), (0, 1), core_colour(part.core), f"K {start}:{end}: core {part.core}", str(part.core))
    return chart


def _cores_card(plan: Plan, visits: dict[Box, list[Visit]]) -> Card:
    chart = _chart_of("C by core", visits)
    cores_of = {box: sorted({each.core for each in visits[box]}) for box in visits}
    for box, cores in cores_of.items():
        label = ",".join(map(str, cores)) if len(cores) <= 2 else f"{len(cores)} cores"
        _draw(chart, box, core_colour(cores[0]), core_names(cores), label)
    along_m, along_n, along_k = (sum(lengths.values()) for lengths in plan.cuts)
    note = f"{along_m:,} x {along_n:,} pieces, coloured by cube core."
    note += _left_out(len(visits), along_m * along_n, "pieces")
    if len(visits) > len(set(plan.calls.core.tolist())):
        note += " Core 0's are outlined."
        for box, cores in cores_of.items():
            if 0 in cores:
                _draw(chart, box, "none", core_names([0]), style="first")
    charts = [chart]
    if along_k > 1:
        parts = next(iter(visits.values()))[:MAX_BOXES]
        charts.append(_k_strip(parts))
        note += f" K is cut into {along_k:,} parts, whose sums are added.{_left_out(len(parts), along_k, 'parts')}"
    return Card("How C is cut over the cores", [EXACT], charts=charts, note=note)


def _order_card(title: str, turns: dict[Box, int], what: str, note: str, joined: bool) -> Card:
    chart, last = _chart_of(title, turns), max(turns.values())
    for box, turn in turns.items():
        _draw(chart, box, ramp(turn / max(last, 1)), f"{what} {turn + 1}", str(turn + 1))
    if joined:
        chart.line(((box.n0 + box.n / 2, box.m0 + box.m / 2) for box in turns), INK, "trail")
    return Card(title, [EXACT], charts=[chart], legend={RAMP_CSS: f"{what} 1 to {last + 1:,}"}, note=note)


def _tile_order_card(plan: Plan) -> Iterator[Card]:
    nest = plan.nest
    m0, m, n0, n = (int(getattr(plan.calls, name)[0]) for name in ("m0", "m", "n0", "n"))
    height, width = nest.a.base, nest.b.base
    if (tiles := parts_of(m, height) * parts_of(n, width)) > 1:
        corners = ((i * height, j * width) for i, j in (tile_at(nest, m, n, at) for at in range(min(tiles, MAX_BOXES))))
        boxes = (Box(m0 + top, min(height, m - top), n0 + left, min(width, n - left)) for top, left in corners)
        turns = {box: turn for turn, box in enumerate(boxes)}
        note = f"Core 0's first piece, in tiles of {height} x {width}. The other pieces go the same way."
        note += _left_out(len(turns), tiles, "tiles")
        yield _order_card("Order of the tiles in a piece", turns, "tile", note, joined=True)


def cut_cards(plan: Plan) -> Iterator[Card]:
    visits = _visits(plan)
    yield _cores_card(plan, visits)
    first_rounds = {box: calls[0].round for box, calls in visits.items()}
    if any(first_rounds.values()):
        note = "In a round, each core makes one call of the template."
        note += " A piece has the colour of the round that starts it."
        yield _order_card("Order of the pieces", first_rounds, "round", note, joined=False)
    yield from _tile_order_card(plan)


def pieces_card(p: Problem, pieces: Pieces) -> Card:
    rows, columns = range(0, p.m, pieces.m), range(0, p.n, pieces.n)
    corners = islice(product(rows[:MAX_BOXES], columns[:MAX_BOXES]), MAX_BOXES)
    boxes = [Box(m0, min(pieces.m, p.m - m0), n0, min(pieces.n, p.n - n0)) for m0, n0 in corners]
    chart = _chart_of("C by piece", boxes)
    for index, box in enumerate(boxes):
        _draw(chart, box, core_colour(index), "one piece", f"{box.m} x {box.n}")
    note = (
        f"{len(rows):,} x {len(columns):,} pieces of C, and {parts_of(p.k, pieces.k):,} along K. "
        f"Threads: {pieces.threads}; each takes the next piece when it is free."
    )
    note += _left_out(len(boxes), len(rows) * len(columns), "pieces")
    return Card("How C is cut over the threads", [EXACT], charts=[chart], note=note)
