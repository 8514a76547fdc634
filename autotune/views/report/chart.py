"""Axes, marks and colours of the pictures. Positions are in pixels of the SVG, from its top left."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from autotune.core.arrays import parts_of

LEFT, RIGHT, TOP = 72, 494, 10  # of the plotting area
BLUE, ORANGE, RED, GREY, INK, WHITE = "#2563b0", "#c2610c", "#c62839", "#e4e7ec", "#1d2433", "#fff"
_RAMP = ((253, 238, 140), (150, 214, 150), (84, 176, 190), (104, 128, 200))  # dark text reads on all of it
RAMP_CSS = f"linear-gradient(90deg,{','.join(f'rgb({r},{g},{b})' for r, g, b in _RAMP)})"
_DIGIT_WIDTH_PX, _LINE_HEIGHT_PX = 6.5, 11
_THIN_BOX_PX = 4  # a border would hide such a box

Pair = tuple[float, float]


def ramp(share: float) -> str:
    """The colour for a share from 0 to 1."""
    position = min(max(share, 0), 1) * (len(_RAMP) - 1)
    stop = min(int(position), len(_RAMP) - 2)
    channels = zip(_RAMP[stop], _RAMP[stop + 1], strict=True)
    return "#" + "".join(f"{round(low + (high - low) * (position - stop)):02x}" for low, high in channels)


def core_colour(core: int) -> str:
    """Steps by the golden angle, so that neighbours differ."""
    return f"hsl({(210 + core * 137.5) % 360:.0f},62%,{(80, 72, 86)[core % 3]}%)"


def core_names(cores: list[int]) -> str:
    return f"core{'s' if len(cores) > 1 else ''} {', '.join(map(str, sorted(cores)))}"


class Axis(NamedTuple):
    title: str
    first: float  # at the left, or at the bottom
    last: float
    ticks: Mapping[float, str]
    is_log: bool = False

    def share(self, value: float) -> float:
        first, last, at = (math.log(each) if self.is_log else each for each in (self.first, self.last, value))
        return (at - first) / (last - first)


def tick_label(value: float) -> str:
    """Short enough for the margin."""
    return f"{value:,.7g}" if value < 10**6 else f"{value:.4g}".replace("e+0", "e")


def round_ticks(low: float, high: float, least_step: float = 0) -> dict[float, str]:
    """Up to six multiples of 1, 2 or 5 times a power of ten."""
    wanted = max((high - low) / 5, least_step)
    decade = 10 ** math.floor(math.log10(wanted))
    step = next(unit * decade for unit in (1, 2, 5, 10) if unit * decade >= wanted)
    return {at * step: tick_label(at * step) for at in range(math.ceil(low / step), math.floor(high / step) + 1)}


def log_axis(title: str, values: Iterable[float]) -> Axis:
    """Whole decades round the values."""
    exponents = [math.log10(value) for value in values]
    low, high = math.floor(min(exponents) - 0.1), math.ceil(max(exponents) + 0.1)
    ticks = {10.0**power: tick_label(10.0**power) for power in range(low, high + 1, (high - low) // 7 + 1)}
    return Axis(title, 10.0**low, 10.0**high, ticks, is_log=True)


def spaced(values: Sequence[int], most: int) -> Sequence[int]:
    """Every so many of the values, so that at most `most` are left."""
    return values[:: parts_of(len(values), most)]


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    fill: str
    hint: str  # shown under the pointer
    label: str  # shown inside
    style: str


class Line(NamedTuple):
    points: list[Pair]
    colour: str
    style: str


class Dot(NamedTuple):
    x: float
    y: float
    radius: float
    fill: str
    colour: str
    hint: str


class Chart:
    """Collects marks, which are placed by their values on the two axes."""

    def __init__(self, description: str, across: Axis, up: Axis, gridded: bool = False, height_px: int = 268) -> None:
        self.description, self.across, self.up, self.gridded = description, across, up, gridded
        self.bottom = TOP + height_px
        self.frame = LEFT, TOP, RIGHT, self.bottom
        self.x_ticks = [(self.x(value), label) for value, label in across.ticks.items()]
        self.y_ticks = [(self.y(value), label) for value, label in up.ticks.items()]
        self.rects: list[Rect] = []
        self.lines: list[Line] = []
        self.dots: list[Dot] = []

    def x(self, value: float) -> float:
        return round(LEFT + self.across.share(value) * (RIGHT - LEFT), 1)

    def y(self, value: float) -> float:
        return round(self.bottom - self.up.share(value) * (self.bottom - TOP), 1)

    def box(self, xs: Pair, ys: Pair, fill: str, hint: str, label: str = "", style: str = "") -> None:
        left, right = sorted(map(self.x, xs))
        top, bottom = sorted(map(self.y, ys))
        width, height = max(round(right - left, 1), 1), max(round(bottom - top, 1), 1)
        if not style and min(width, height) > _THIN_BOX_PX:
            style = "cell"
        fits = width >= _DIGIT_WIDTH_PX * len(label) and height >= _LINE_HEIGHT_PX
        self.rects.append(Rect(left, top, width, height, fill, hint, label if fits else "", style))

    def line(self, points: Iterable[Pair], colour: str, style: str = "") -> None:
        self.lines.append(Line([(self.x(x), self.y(y)) for x, y in points], colour, style))

    def dot(self, x: float, y: float, colour: str, hint: str, radius: float = 3, hollow: bool = False) -> None:
        self.dots.append(Dot(self.x(x), self.y(y), radius, WHITE if hollow else colour, colour, hint))
