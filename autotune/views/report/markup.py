"""The pieces that the page is built from. It is a tree of elements, so text is never read as markup."""

from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

PREDICTED, MEASURED, EXACT = "predicted", "measured", "from the tiling"  # where a figure comes from


def tag(name: str, /, *children: Element | str | None, **attributes: object) -> Element:
    """`class_` gives the attribute `class`, and `text_anchor` gives `text-anchor`. None and "" are left out."""
    element = Element(name)
    for key, value in attributes.items():
        if value not in (None, ""):
            text = f"{round(value, 1):g}" if isinstance(value, float) else str(value)
            element.set(key.rstrip("_").replace("_", "-"), text)
    for child in children:
        if isinstance(child, Element):
            element.append(child)
        elif child and len(element):
            element[-1].tail = (element[-1].tail or "") + child
        elif child:
            element.text = (element.text or "") + child
    return element


def number(value: float) -> str:
    """Four digits, as the model's times have, or all that are before the point."""
    return f"{value:,.0f}" if value >= 1000 else f"{value:.4g}"


def microseconds(time_us: float) -> str:
    return f"{number(time_us)} µs"


def badge(source: str) -> Element:
    return tag("span", source, class_=f"badge {source.split()[0]}")


def note(text: str) -> Element:
    return tag("p", text, class_="note")


def card(title: str, sources: Iterable[str], *parts: Element | None) -> Element:
    """One figure, labelled with where its numbers come from."""
    return tag("section", tag("h3", tag("span", title), *map(badge, sources)), *parts, class_="card")


def headline(value: str, meaning: str, source: str) -> Element:
    return tag("div", tag("b", value), badge(source), tag("p", meaning), class_="headline")


class Bar(NamedTuple):
    label: str
    share: float  # of the full length
    value: str
    style: str = ""


def bars(rows: Iterable[Bar]) -> Element:
    cells = []
    for row in rows:
        filled = tag("i", style=f"width:{min(row.share, 1):.1%}", class_=row.style)
        cells += [tag("span", row.label), tag("span", filled, class_="track"), tag("span", row.value, class_="number")]
    return tag("div", *cells, class_="bars")


def legend(*entries: tuple[str, str]) -> Element:
    """Each entry is a CSS background and its meaning."""
    keys = (tag("span", tag("i", style=f"background:{paint}"), meaning) for paint, meaning in entries)
    return tag("p", *keys, class_="legend")


def sortable_table(header: Sequence[str], rows: Iterable[Sequence[str]], numeric: Container[int]) -> Element:
    def cells(name: str, contents: Iterable[Element | str]) -> Element:
        return tag("tr", *(tag(name, each, class_="number" * (at in numeric)) for at, each in enumerate(contents)))

    head = tag("thead", cells("th", (tag("button", title) for title in header)))
    return tag("div", tag("table", head, tag("tbody", *(cells("td", row) for row in rows))), class_="sortable")
