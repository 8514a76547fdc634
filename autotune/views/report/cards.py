"""What a card of the page holds, as plain data. The templates turn it into markup."""

from collections.abc import Sequence
from typing import NamedTuple

from autotune.views.report.chart import Chart

PREDICTED, MEASURED, EXACT = "predicted", "measured", "from the tiling"  # where a figure comes from


class Bar(NamedTuple):
    label: str
    share: float  # of the full length
    value: str
    style: str = ""


class Card(NamedTuple):
    title: str
    sources: Sequence[str]  # of its numbers
    bars: Sequence[Bar] = ()
    charts: Sequence[Chart] = ()
    legend: dict[str, str] = {}  # CSS background -> meaning
    note: str = ""


def number(value: float) -> str:
    """Four digits, as the model's times have, or all that are before the point."""
    return f"{value:,.0f}" if value >= 1000 else f"{value:.4g}"


def microseconds(time_us: float) -> str:
    return f"{number(time_us)} µs"
