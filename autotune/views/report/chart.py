"""Axes, marks and colours for the inline SVG pictures."""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np

from autotune.views.report.markup import tag

WIDTH, HEIGHT = 520, 320
LEFT, RIGHT, TOP, BOTTOM = 72, WIDTH - 26, 10, HEIGHT - 42  # of the plotting area
BLUE, ORANGE, RED, GREY = "#2563b0", "#c2610c", "#c62839", "#e4e7ec"
_RAMP = np.array([(253, 238, 140), (150, 214, 150), (84, 176, 190), (104, 128, 200)])  # dark text reads on all of it
RAMP_CSS = f"linear-gradient(90deg,{','.join(f'rgb({r},{g},{b})' for r, g, b in _RAMP)})"
_DIGIT_WIDTH, _LINE_HEIGHT = 6.5, 11


def ramp(share: float) -> str:
    stops = np.linspace(0, 1, len(_RAMP))
    return "#" + "".join(f"{round(np.interp(share, stops, channel)):02x}" for channel in _RAMP.T)


def core_colour(core: int) -> str:
    """Steps by the golden angle, so that neighbours differ."""
    return f"hsl({(210 + core * 137.5) % 360:.0f},62%,{(80, 72, 86)[core % 3]}%)"


def core_names(cores: list[int]) -> str:
    return f"core{'s' * (len(cores) > 1)} {', '.join(map(str, sorted(cores)))}"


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
    step = next(step for unit in (1, 2, 5, 10) if (step := unit * 10 ** math.floor(math.log10(wanted))) >= wanted)
    return {at * step: tick_label(at * step) for at in range(math.ceil(low / step), math.floor(high / step) + 1)}


def log_axis(title: str, values: Iterable[float]) -> Axis:
    """Whole decades round the values."""
    exponents = [math.log10(value) for value in values]
    low, high = math.floor(min(exponents) - 0.1), math.ceil(max(exponents) + 0.1)
    ticks = {10.0**power: tick_label(10.0**power) for power in range(low, high + 1, (high - low) // 7 + 1)}
    return Axis(title, 10.0**low, 10.0**high, ticks, is_log=True)


def spaced(values: Iterable[float], most: int) -> list[float]:
    """Every so many of the values, so that at most `most` are left."""
    listed = list(values)
    return listed[:: -(-len(listed) // most)]


class Chart:
    """Marks are placed by their values on the two axes."""

    def __init__(self, across: Axis, up: Axis, gridded: bool = False, bottom: float = BOTTOM) -> None:
        self.across, self.up, self.bottom = across, up, bottom
        middle = {"text_anchor": "middle"}
        self.marks = [
            tag("text", across.title, x=(LEFT + RIGHT) / 2, y=bottom + 36, class_="axis", **middle),
            tag("text", up.title, x=-(TOP + bottom) / 2, y=12, transform="rotate(-90)", class_="axis", **middle),
            tag("rect", x=LEFT, y=TOP, width=RIGHT - LEFT, height=bottom - TOP, class_="frame"),
        ]
        for value, label in across.ticks.items():
            rule = f"M{self.x(value):.1f} {bottom + 4}V{TOP if gridded else bottom}"
            self.marks += [
                tag("path", d=rule, class_="rule"),
                tag("text", label, x=self.x(value), y=bottom + 16, **middle),
            ]
        for value, label in up.ticks.items():
            rule = f"M{LEFT - 4} {self.y(value):.1f}H{RIGHT if gridded else LEFT}"
            self.marks += [
                tag("path", d=rule, class_="rule"),
                tag("text", label, x=LEFT - 6, y=self.y(value) + 4, text_anchor="end"),
            ]

    def x(self, value: float) -> float:
        return LEFT + self.across.share(value) * (RIGHT - LEFT)

    def y(self, value: float) -> float:
        return self.bottom - self.up.share(value) * (self.bottom - TOP)

    def box(
        self, xs: tuple[float, float], ys: tuple[float, float], fill: str, hint: str, label: str = "", style: str = ""
    ) -> None:
        """`hint` shows under the pointer, and `label` inside if it fits."""
        (left, right), (top, bottom) = sorted(map(self.x, xs)), sorted(map(self.y, ys))
        width, height = max(right - left, 1.0), max(bottom - top, 1.0)
        style = style or "cell" * (min(width, height) > 4)
        self.marks.append(
            tag("rect", tag("title", hint), x=left, y=top, width=width, height=height, fill=fill, class_=style)
        )
        if label and width >= _DIGIT_WIDTH * len(label) and height >= _LINE_HEIGHT:
            self.marks.append(tag("text", label, x=left + width / 2, y=top + height / 2 + 3.5, class_="inside"))

    def line(self, points: Iterable[tuple[float, float]], colour: str, style: str = "") -> None:
        path = " ".join(f"{self.x(x):.1f},{self.y(y):.1f}" for x, y in points)
        self.marks.append(tag("polyline", points=path, stroke=colour, class_=style))

    def dot(self, x: float, y: float, colour: str, hint: str, radius: float = 4, hollow: bool = False) -> None:
        paint = {"fill": "#fff" if hollow else colour, "stroke": colour}
        self.marks.append(tag("circle", tag("title", hint), cx=self.x(x), cy=self.y(y), r=radius, **paint))

    def svg(self, description: str) -> Element:
        size = f"0 0 {WIDTH} {self.bottom + HEIGHT - BOTTOM:g}"
        return tag("svg", *self.marks, viewBox=size, role="img", aria_label=description)
